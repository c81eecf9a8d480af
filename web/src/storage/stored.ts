// A small value in localStorage, behind a version. Each change starts from what is stored at that moment,
// so two tabs do not undo each other. Where it cannot be stored, it lasts for this visit.

/** What the stores need of their surroundings. */
export interface StorageHost {
  /** In place of “cubcast” at the start of each name, which keeps a published game's storage apart. */
  prefix?: string;
  /** The hard mode has saved games of its own. */
  isHard?(): boolean;
  /** It may throw where storage is blocked. */
  storage(): { getItem(key: string): string | null; setItem(key: string, value: string): void };
  /** For what the user must hear of, and for what they should. */
  alert(message: string): unknown;
  warn(message: string): unknown;
}

export class Stored<Value extends object> {
  readonly key: string;
  private value: Value;
  private detached = false;

  /** `name` is both the key's ending and the word for it in messages. */
  constructor(
    private readonly host: StorageHost,
    private readonly name: string,
    private readonly version: number,
    private readonly initial: Value,
  ) {
    this.key = `${host.prefix ?? "cubcast"}.${name}`;
    this.value = initial;
  }

  read(): Value {
    if (this.detached) return this.value;
    try {
      const { version, ...value } = JSON.parse(this.host.storage().getItem(this.key) ?? "{}");
      if (version > this.version) {
        this.detached = true;
        this.host.alert(
          `A newer cubcast saved your ${this.name}. That is left untouched, and changes will last only for this visit.`,
        );
      } else this.value = { ...this.initial, ...value };
    } catch {
      // Blocked or damaged: what is in memory stands in, and the next change says if it cannot be kept.
    }
    return this.value;
  }

  update(change: (value: Value) => Partial<Value>): void {
    const value = this.read();
    this.value = { ...value, ...change(value) };
    if (this.detached) return;
    try {
      this.host.storage().setItem(this.key, JSON.stringify({ version: this.version, ...this.value }));
    } catch {
      this.detached = true;
      this.host.warn(
        `This browser's storage is full or blocked, so it will forget your ${this.name} after this visit.`,
      );
    }
  }
}
