import type { Tablebase } from "slidetb";
import { hasSize, type Size } from "../boards.ts";
import { allow, element, onClick, revealBoard, SizeField } from "../dom.ts";
import { Draft, textOf } from "../draft.ts";
import type { Picture } from "../picture/picture.ts";
import type { Match } from "../picture/pieces.ts";
import type { Setup } from "../puzzle.ts";
import { type Entered, read } from "../reading.ts";
import { causeOf, sentence } from "../words.ts";
import { Cells } from "./cells.ts";
import { frame } from "./paint.ts";

export interface Request extends Partial<Pick<Setup, "picture" | "alike">> {
  title: string;
  draft: Draft;
  take: (entered: Entered) => void;
  /** If the person may go on without entering a board. */
  shuffle?: () => void;
}

/** The cells and the text both show this. */
interface State {
  draft: Draft;
  /** As it was typed. Without it, the text is the draft's own. */
  text?: string;
  /** What the text says, if it is a whole board; or why the cells cannot show it. */
  entered?: Entered;
  fault?: string;
  doubts?: Setup["doubts"];
}

/** The dialog in which a board is tapped, typed or pasted. */
export class Editor {
  readonly #tablebase: Tablebase;
  readonly #dialog = element<HTMLDialogElement>("editor");
  readonly #size = new SizeField("editor", () => this.#resize());
  readonly #text = element<HTMLTextAreaElement>("editor-text");
  readonly #cells = new Cells((draft) => this.#go({ draft, doubts: this.#now.doubts }));
  #request: Request = { title: "", draft: new Draft([2, 2]), take: () => {} };
  #now: State = { draft: this.#request.draft };
  #past: State[] = [];

  constructor(tablebase: Tablebase) {
    this.#tablebase = tablebase;
    this.#text.addEventListener("input", (event) => {
      const typing = /^(insert(Text|LineBreak|Composition)|delete)/.test(
        (event as InputEvent).inputType ?? "",
      );
      this.#read(this.#text.value, this.size, typing);
    });
    document.addEventListener("paste", (event) => this.#dialog.open && this.#paste(event));
    onClick("clear", () => this.#replace({ draft: new Draft(this.size) }));
    onClick("editor-undo", () => this.#undo());
    onClick("cancel", () => this.#dialog.close());
    onClick("shuffle", () => this.#close(() => this.#request.shuffle?.()));
    element("editor-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#finish();
    });
  }

  get size(): Size {
    return this.#now.draft.size;
  }
  get isOpen(): boolean {
    return this.#dialog.open;
  }
  /** Unless it is cut for another size. */
  get picture(): Picture | undefined {
    const { picture } = this.#request;
    return picture && hasSize(picture.homes, this.size) ? picture : undefined;
  }
  get alike(): Setup["alike"] {
    return this.#request.alike ?? [];
  }

  open(request: Request): void {
    element("editor-title").textContent = request.title;
    element("shuffle").hidden = !request.shuffle;
    [this.#request, this.#now, this.#past] = [request, { draft: request.draft }, []];
    this.#cells.restart();
    this.#draw(false);
    this.#dialog.showModal();
    // On a touch screen, focusing a cell would cover the tiles with a keyboard.
    if (matchMedia("(pointer: coarse)").matches) element("editor-title").focus();
    else this.#cells.focus(0);
  }

  /** The dialog stays open only if the text is no board. */
  submit(text: string): void {
    this.#read(text, this.size, false);
    this.#finish();
  }

  showMatch({ tiles, unsure, doubts }: Match): void {
    this.#replace({ draft: new Draft(this.size, tiles.map(textOf), { unsure }), doubts });
  }

  refuse(error: unknown): void {
    this.#say(sentence(causeOf(error)));
  }

  #go(state: State): void {
    if (state.draft !== this.#now.draft || state.text !== undefined) {
      this.#past.push(this.#now);
      this.#now = state;
    }
    this.#draw(false);
  }

  #replace(state: State): void {
    this.#cells.restart();
    this.#go(state);
  }

  #undo(): void {
    this.#now = this.#past.pop() ?? this.#now;
    this.#cells.restart();
    this.#draw(false);
  }

  /** What was entered stays, in reading order. */
  #resize(): void {
    const { draft, text, fault } = this.#now;
    if (fault && text)
      this.#read(text, this.#size.value, false, new Draft(this.#size.value, draft.texts));
    else
      this.#replace({ draft: new Draft(this.#size.value, draft.texts, { gap: draft.marks.gap }) });
  }

  #read(text: string, size: Size, typing: boolean, otherwise = this.#now.draft): void {
    const { draft = otherwise, ...said } = read(text, size, typing, this.#tablebase);
    this.#replace({ draft, text, ...said });
  }

  /** A whole board may be pasted anywhere, and takes the place of the last. */
  #paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.trim().length <= 3 || (event.target === this.#text && this.#now.text !== undefined))
      return;
    event.preventDefault();
    this.#read(text, this.size, false);
    this.#text.focus();
  }

  #draw(finished: boolean): void {
    const { draft, text = draft.text, fault } = this.#now;
    const { picture } = this;
    this.#size.value = draft.size;
    if (this.#text.value !== text.replace(/\r\n?/g, "\n")) this.#text.value = text;
    this.#text.ariaInvalid = String(fault !== undefined);
    frame(this.#dialog, picture);
    element("screenshot").hidden = !picture;
    allow("editor-undo", this.#past.length > 0);
    const ofCells = this.#cells.draw(draft, picture, finished && !fault);
    this.#say(fault ?? ofCells);
  }

  /** Beside the field that is in use, since a phone shows little else. */
  #say(fault: string): void {
    const places = [element("cells-fault"), element("text-fault")];
    const [here, other] = this.#now.text === undefined ? places : places.reverse();
    other?.replaceChildren();
    here?.replaceChildren(fault);
    if (fault) here?.scrollIntoView({ block: "nearest" });
  }

  #close(then: () => void): void {
    this.#dialog.close();
    then();
    revealBoard();
  }

  #finish(): void {
    const { draft, text, entered, fault, doubts } = this.#now;
    const board = fault ? undefined : (entered?.board ?? draft.board);
    if (board) {
      this.#close(() => this.#request.take({ ...entered, board, doubts }));
      return;
    }
    if (text === undefined) this.#cells.focus(draft.faulty[0] ?? 0);
    else this.#text.focus();
    this.#draw(true);
  }
}
