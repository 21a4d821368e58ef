import type { Size } from "./boards.ts";

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as Kind;
}

/** Strings go in as text, never as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function onClick(id: string, act: () => unknown): void {
  element(id).addEventListener("click", act);
}

/** Unlike `disabled`, this leaves the focus where it is. */
export function allow(id: string, allowed: boolean): void {
  element(id).ariaDisabled = String(!allowed);
}

/** Replaces a list's items. If one of its buttons had the focus, the one in its place gets it. */
export function refill(list: HTMLElement, items: HTMLElement[]): void {
  const buttons = () => [...list.querySelectorAll("button")];
  const focused = buttons().indexOf(document.activeElement as HTMLButtonElement);
  list.replaceChildren(...items);
  if (focused < 0) return;
  (buttons()[focused] ?? buttons().at(-1) ?? element("board")).focus({ preventScroll: true });
}

/** On a phone, the board may be off the screen. */
export function revealBoard(): void {
  element("board").scrollIntoView({ block: "nearest" });
}

export function setProperties(target: HTMLElement, properties: Record<string, number>): void {
  for (const [name, value] of Object.entries(properties)) {
    target.style.setProperty(`--${name}`, String(value));
  }
}

/** The button `id` chooses files for the input `id-file`. */
export function onFiles(id: string, take: (files: File[]) => unknown): void {
  const input = element<HTMLInputElement>(`${id}-file`);
  onClick(id, () => input.click());
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // or the same file could not be chosen twice
    take(files);
  });
}

/** The selects `id-rows` and `id-columns`. */
export class SizeField {
  readonly #sides: HTMLSelectElement[];

  constructor(id: string, changed: () => void) {
    this.#sides = [element(`${id}-rows`), element(`${id}-columns`)];
    for (const select of this.#sides) {
      for (let side = 2; side <= 16; ++side) select.append(make("option", {}, String(side)));
      select.addEventListener("change", changed);
    }
  }

  get value(): Size {
    return this.#sides.map((select) => Number(select.value)) as Size;
  }
  set value(size: Size) {
    for (const [i, select] of this.#sides.entries()) select.value = String(size[i]);
  }
}
