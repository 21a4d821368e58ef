// What scripts/bundle.mts puts into the package.

declare module "built:wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "built:lookup" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "built:glue" {
  export default function start<Exports>(hooks: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Exports>;
}

declare module "built:worker" {
  const source: string;
  export default source;
}
