import type { TableInfo } from "slidetb";
import { element, make, onFiles } from "../dom.ts";
import { notify } from "../notices.ts";
import type { Searcher } from "../searcher.ts";

/** A table serves a size and its transpose, and does not record which was asked for. */
function nameOf({ size, metric }: TableInfo): string {
  const sides = size.split("x").sort((a, b) => Number(a) - Number(b));
  const names = new Set([sides.join("×"), sides.reverse().join("×")]);
  return [...names].join(" or ") + (metric === "mtm" ? " by lines" : "");
}

export function offerDatabases(searcher: Searcher): void {
  searcher.watch(() => {
    const lines = searcher.databases.map(({ name, info }) =>
      make("p", {}, `Using ${name}: ${[...new Set(info.tables.map(nameOf))].join(", ")}.`),
    );
    const faults = searcher.faults.map((fault) => make("p", { className: "fault" }, fault));
    element("databases").replaceChildren(...lines, ...faults);
  });

  onFiles("database", async (files) => {
    notify("Opening…");
    await searcher.add(files);
    if (searcher.faults.length === 0) notify("Opened.");
  });
}
