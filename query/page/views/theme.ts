import { element, onClick } from "../dom.ts";
import { keep, recall } from "../storage.ts";

/** The system's, until the button is pressed. */
export function offerTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall<boolean>("dark");
  const isDark = () => chosen ?? system.matches;
  const show = () => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    element("theme").ariaPressed = String(isDark());
  };
  show();
  system.addEventListener("change", show);
  onClick("theme", () => {
    chosen = !isDark();
    keep("dark", chosen);
    show();
  });
}
