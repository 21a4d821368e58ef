import type { Database } from "./types.ts";

/** One database, or several. */
export type Databases = Database | Iterable<Database>;

function isDatabase(given: unknown): given is Database {
  return given instanceof Blob || given instanceof ArrayBuffer || ArrayBuffer.isView(given);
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
        : new Uint8Array(database instanceof Blob ? await database.arrayBuffer() : database),
    ),
  );
}
