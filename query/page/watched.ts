/** State that views draw. */
export class Watched {
  readonly #listeners: (() => void)[] = [];

  /** Calls `listener` now, and after each change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  protected changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
