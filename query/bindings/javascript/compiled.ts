import bytes from "built:wasm";

let module: Promise<WebAssembly.Module> | undefined;

/** Compiled once, for all tablebases and their workers. */
export function compiled(): Promise<WebAssembly.Module> {
  module ??= WebAssembly.compile(bytes);
  return module;
}
