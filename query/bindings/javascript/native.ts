import start from "built:glue";
import { bytesOf } from "./databases.ts";
import { type Failure, SlidetbError } from "./error.ts";
import type { Database, OpenOptions } from "./types.ts";

/** Makes a call of native/calls.cpp. */
export type Native = <Value>(name: string, options: object) => Value;

type Calls = Record<string, (options: object) => { value: never; error?: Failure }>;

/** Each instance has a memory of its own, so there is nothing to close. */
export async function openNative(
  module: WebAssembly.Module,
  databases: readonly Database[],
  { builtIn = true }: OpenOptions,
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
  native("open", { databases: await bytesOf(databases), builtIn });
  return native;
}
