import start from "built:glue";
import { type Failure, SlidetbError } from "./error.ts";
import type { Database, OpenOptions } from "./types.ts";

/** Makes a call of native/calls.cpp. */
export type Native = <Value>(name: string, options: object) => Value;

type Calls = Record<string, (options: object) => { value: never; error?: Failure }>;

async function bytesOf(database: Database): Promise<Uint8Array> {
  if (database instanceof Blob) return new Uint8Array(await database.arrayBuffer());
  if (ArrayBuffer.isView(database)) {
    return new Uint8Array(database.buffer, database.byteOffset, database.byteLength);
  }
  if (typeof database === "string") throw new TypeError("a database is bytes, not a path");
  return new Uint8Array(database);
}

/** Each instance has a memory of its own, so there is nothing to close. */
export async function openNative(
  module: WebAssembly.Module,
  databases: readonly Database[],
  { builtIn = databases.length === 0 }: OpenOptions,
): Promise<Native> {
  const calls = await new Promise<Calls>((resolve, reject) => {
    start<Calls>({
      instantiateWasm: (imports, receive) =>
        WebAssembly.instantiate(module, imports).then(receive, reject),
    }).then(resolve, reject);
  });

  const native: Native = (name, options) => {
    const result = calls[name]?.(options);
    if (!result) throw new TypeError(`there is no call ${name}`);
    if (result.error) throw new SlidetbError(result.error);
    return result.value;
  };
  native("open", { databases: await Promise.all(databases.map(bytesOf)), builtIn });
  return native;
}
