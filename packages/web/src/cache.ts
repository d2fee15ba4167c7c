const MAX_ENTRIES = 50;

/** Keeps a service's answers in memory for a while. Failures are not kept. */
export class Cache<T> {
  readonly #entries = new Map<string, { value: T; expires: number }>();
  readonly #lifeMs: number;

  constructor(hours: number) {
    this.#lifeMs = hours * 3_600_000;
  }

  async get(key: string, load: () => Promise<T>): Promise<T> {
    const entry = this.#entries.get(key);
    if (entry && entry.expires > Date.now()) return entry.value;
    const value = await load();
    this.#entries.delete(key);
    this.#entries.set(key, { value, expires: Date.now() + this.#lifeMs });
    const [oldest] = this.#entries.keys();
    if (this.#entries.size > MAX_ENTRIES && oldest !== undefined) this.#entries.delete(oldest);
    return value;
  }
}
