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

/** A `select` of the lengths that a board's side can have. */
export function sideSelect(id: string): HTMLSelectElement {
  const select = element<HTMLSelectElement>(id);
  for (let side = 2; side <= 16; ++side) select.append(make("option", {}, String(side)));
  return select;
}
