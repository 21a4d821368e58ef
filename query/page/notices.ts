import { element } from "./dom.ts";
import { causeOf, sentence } from "./words.ts";

let hiding: ReturnType<typeof setTimeout> | undefined;

/** Shows a message for a while. */
export function notify(message: string, kind: "news" | "fault" = "news"): void {
  const notice = element("notice");
  notice.textContent = message;
  notice.className = kind;
  clearTimeout(hiding);
  hiding = setTimeout(() => notice.replaceChildren(), kind === "news" ? 2500 : 10_000);
}

export function complain(error: unknown): void {
  notify(sentence(causeOf(error)), "fault");
}

/** For screen readers alone. */
export function speak(message: string): void {
  element("spoken").textContent = message;
}

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`);
  } catch {
    // Browsers keep the clipboard from pages that are not served securely.
    prompt(`${what}, to copy:`, text);
  }
}
