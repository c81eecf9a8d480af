// A small value in localStorage, behind a version. Each change starts from what is stored at that moment,
// so two tabs do not undo each other. Where it cannot be stored, it lasts for this visit.

import { showAlert, showToast } from "../ui/notices.ts";

export class Stored<Value extends object> {
  #value: Value;
  #detached = false;

  /** `name` is both the key's ending and the word for it in messages. */
  constructor(
    private readonly name: string,
    private readonly version: number,
    private readonly initial: Value,
  ) {
    this.#value = initial;
  }

  get #key(): string {
    return `cubcast.${this.name}`;
  }

  read(): Value {
    if (this.#detached) return this.#value;
    try {
      const { version, ...value } = JSON.parse(localStorage.getItem(this.#key) ?? "{}");
      if (version > this.version) {
        this.#detached = true;
        showAlert(
          `A newer cubcast saved your ${this.name}. That is left untouched, and changes will last only for this visit.`,
        );
      } else this.#value = { ...this.initial, ...value };
    } catch {
      // Blocked or damaged: what is in memory stands in, and the next change says if it cannot be kept.
    }
    return this.#value;
  }

  update(change: (value: Value) => Partial<Value>): void {
    const value = this.read();
    this.#value = { ...value, ...change(value) };
    if (this.#detached) return;
    try {
      localStorage.setItem(this.#key, JSON.stringify({ version: this.version, ...this.#value }));
    } catch {
      this.#detached = true;
      showToast(
        `This browser's storage is full or blocked, so it will forget your ${this.name} after this visit.`,
      );
    }
  }
}
