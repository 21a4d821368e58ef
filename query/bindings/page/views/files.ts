import { BackgroundTablebase } from "slidetb";
import type { Analysis } from "../analysis.ts";
import { element, onClick } from "../dom.ts";
import { complain, notify } from "../notices.ts";

function onChosen(id: string, take: (files: File[]) => Promise<void>): HTMLInputElement {
  const input = element<HTMLInputElement>(id);
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // or the same file could not be chosen twice
    const names = files.map((file) => file.name).join(", ");
    if (files.length > 0) take(files).catch((error) => complain(error, `Cannot use ${names}: `));
  });
  return input;
}

export function offerPicture(): void {
  const board = element("board");
  let picture: HTMLImageElement | undefined;

  function show(next?: HTMLImageElement): void {
    if (picture) URL.revokeObjectURL(picture.src);
    picture = next;
    board.classList.toggle("pictured", next !== undefined);
    board.style.setProperty("--picture", next ? `url(${next.src})` : "none");
    board.style.setProperty("--aspect", next ? String(next.width / next.height) : "1");
    element("picture").textContent = next ? "Remove the picture" : "Use a picture";
  }

  const input = onChosen("picture-file", async ([file]) => {
    const image = new Image();
    image.src = URL.createObjectURL(file as File);
    await image.decode().catch(() => {
      URL.revokeObjectURL(image.src);
      throw new Error("it is not a picture that this browser can show");
    });
    show(image);
  });
  onClick("picture", () => (picture ? show() : input.click()));
}

export function offerDatabase(analysis: Analysis): void {
  const input = onChosen("database-file", async (files) => {
    notify("Opening…");
    const searcher = await BackgroundTablebase.open(files, { builtIn: true });
    const databases = await searcher.info();
    const lines = files.map((file, i) => {
      const sizes = databases[i]?.tables.map(
        ({ size, metric }) => size.replace("x", "×") + (metric === "mtm" ? " by lines" : ""),
      );
      return `${file.name} (${[...new Set(sizes)].join(", ")})`;
    });
    element("databases").textContent = `Using ${lines.join(" and ")}.`;
    element("databases").hidden = false;
    notify("Opened.");
    analysis.useSearcher(searcher);
  });
  onClick("database", () => input.click());
}
