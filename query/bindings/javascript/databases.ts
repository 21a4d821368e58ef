import type { Database } from "./types.ts";

/** One database, or several. */
export type Databases = Database | Iterable<Database>;

/** By its tag, since `instanceof` fails for one that comes from another frame or context. */
function kindOf(given: unknown): string {
  return Object.prototype.toString.call(given).slice("[object ".length, -1);
}

function isBlob(given: unknown): given is Blob {
  return ["Blob", "File"].includes(kindOf(given));
}

function isDatabase(given: unknown): given is Database {
  const isBuffer = ["ArrayBuffer", "SharedArrayBuffer"].includes(kindOf(given));
  return isBuffer || isBlob(given) || ArrayBuffer.isView(given);
}

export function listOf(databases: Databases): Database[] {
  const list =
    isDatabase(databases) || !(Symbol.iterator in Object(databases)) ? [databases] : [...databases];
  if (list.every(isDatabase)) return list;
  throw new TypeError("a database is a Blob or bytes, not a path, a URL or a response");
}

export function bytesOf(databases: Databases): Promise<Uint8Array[]> {
  return Promise.all(
    listOf(databases).map(async (database) =>
      ArrayBuffer.isView(database)
        ? new Uint8Array(database.buffer, database.byteOffset, database.byteLength)
        : new Uint8Array(isBlob(database) ? await database.arrayBuffer() : database),
    ),
  );
}
