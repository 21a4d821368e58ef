import { element, onClick } from "../dom.ts";

/** The system's, until the button is pressed. */
export function offerTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const set = (dark: boolean) => {
    root.dataset.theme = dark ? "dark" : "light";
    element("theme").ariaPressed = String(dark);
  };
  set(system.matches);
  system.addEventListener("change", () => set(system.matches));
  onClick("theme", () => set(root.dataset.theme !== "dark"));
}
