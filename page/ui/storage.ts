// All that the page keeps in the browser. A browser may refuse any of it, and the page then works without.

const PREFIX = "homeroom-";

class Shelf {
  constructor(private readonly storage: () => Storage) {}

  get(key: string): unknown {
    try {
      return JSON.parse(this.storage().getItem(PREFIX + key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Null forgets it. So does a value that does not fit, lest an older one come back. */
  set(key: string, value: unknown): void {
    try {
      this.storage().removeItem(PREFIX + key);
      if (value !== null) this.storage().setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      // The page still has it.
    }
  }

  clear(): void {
    try {
      for (const key of Object.keys(this.storage())) if (key.startsWith(PREFIX)) this.storage().removeItem(key);
    } catch {
      // Nothing was stored.
    }
  }
}

/** Who is using the page, the class and the language. Never a child's name or mark. */
export const lasting = new Shelf(() => localStorage);

/** What is on the screen and not yet saved, until the tab is closed. */
export const forTab = new Shelf(() => sessionStorage);
