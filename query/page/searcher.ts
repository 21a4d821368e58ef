import { BackgroundTablebase, type DatabaseInfo, SlidetbError } from "slidetb";
import { complain } from "./notices.ts";
import { Watched } from "./watched.ts";

/** A copy, since the file on the disk may change while it is in use. */
interface DatabaseFile {
  name: string;
  bytes: Blob;
}

const refusals: Partial<Record<SlidetbError["code"], string>> = {
  damaged: "it is damaged. slidetb-gen can write a new one",
  unsupported: "it is not a slidetb database, or is from a newer version",
};

/** The other thread, with the player's databases. */
export class Searcher extends Watched {
  /** One after the other, or each would drop the other's files. */
  #adding = Promise.resolve();
  tablebase: BackgroundTablebase;
  databases: readonly (DatabaseFile & { info: DatabaseInfo })[] = [];
  /** Why files are not in use. */
  faults: string[] = [];

  constructor(tablebase: BackgroundTablebase) {
    super();
    this.tablebase = tablebase;
  }

  /** A file that is refused leaves the others as they were. */
  add(files: readonly File[]): Promise<void> {
    this.#adding = this.#adding.then(() => this.#add(files));
    return this.#adding;
  }

  async #add(files: readonly File[]): Promise<void> {
    this.faults = [];
    for (const file of files) {
      const { name } = file;
      const others = this.databases.filter((database) => database.name !== name);
      try {
        await this.#use([...others, { name, bytes: new Blob([await file.arrayBuffer()]) }]);
      } catch (error) {
        const refusal = error instanceof SlidetbError && refusals[error.code];
        this.#report(`Cannot use ${name}: ${refusal || "it cannot be read, or is too large"}.`);
      }
    }
  }

  /** A table is checked as it is read, so damage can show long after a file was opened. */
  async dropDamaged({ message }: SlidetbError): Promise<void> {
    const named = this.databases.filter(({ info }) => RegExp(`^${info.path}\\b`).test(message));
    const damaged = named.length > 0 ? named : this.databases;
    await this.#use(this.databases.filter((database) => !damaged.includes(database)));
    for (const { name } of damaged) this.#report(`Going on without ${name}: it is damaged.`);
  }

  #report(fault: string): void {
    this.faults.push(fault);
    complain(fault);
    this.changed();
  }

  async #use(files: readonly DatabaseFile[]): Promise<void> {
    const blobs = files.map(({ bytes }) => bytes);
    const tablebase = await BackgroundTablebase.open(blobs, { builtIn: true });
    const infos = await tablebase.info().catch((error) => {
      tablebase.close();
      throw error;
    });
    const old = this.tablebase;
    this.tablebase = tablebase;
    this.databases = files.map((file, i) => ({ ...file, info: infos[i] as DatabaseInfo }));
    this.changed();
    old.close();
  }
}
