interface Ticket {
  owner: string;
  start(): void;
}

/** Admits a limited number of jobs at once. The owner with the fewest running goes next, and none can take every place. */
export class FairQueue {
  readonly #places: number;
  readonly #placesPerOwner: number;
  readonly #running = new Map<string, number>();
  /** By owner. An owner moves to the back when served, so that equals take turns. */
  readonly #waiting = new Map<string, Set<Ticket>>();
  #taken = 0;

  constructor(places: number, placesPerOwner: number) {
    this.#places = places;
    this.#placesPerOwner = placesPerOwner;
  }

  /** Calls `start` later, when a place is free. The returned function gives up the place, or the wait for one. */
  enter(owner: string, start: () => void): () => void {
    const ticket = { owner, start };
    this.#waiting.set(owner, (this.#waiting.get(owner) ?? new Set<Ticket>()).add(ticket));
    queueMicrotask(() => this.#admit());
    return () => {
      if (!this.#stopWaiting(ticket)) this.#count(owner, -1);
      queueMicrotask(() => this.#admit());
    };
  }

  #admit(): void {
    for (let ticket = this.#next(); ticket; ticket = this.#next()) {
      this.#stopWaiting(ticket);
      const rest = this.#waiting.get(ticket.owner);
      if (rest && this.#waiting.delete(ticket.owner)) this.#waiting.set(ticket.owner, rest);
      this.#count(ticket.owner, 1);
      ticket.start();
    }
  }

  #next(): Ticket | undefined {
    if (this.#taken >= this.#places) return undefined;
    let next: Ticket | undefined;
    let fewest = this.#placesPerOwner;
    for (const [owner, [first]] of this.#waiting) {
      const running = this.#running.get(owner) ?? 0;
      if (running < fewest) [next, fewest] = [first, running];
    }
    return next;
  }

  #stopWaiting(ticket: Ticket): boolean {
    const tickets = this.#waiting.get(ticket.owner);
    const waited = tickets?.delete(ticket) ?? false;
    if (tickets?.size === 0) this.#waiting.delete(ticket.owner);
    return waited;
  }

  #count(owner: string, change: number): void {
    const running = (this.#running.get(owner) ?? 0) + change;
    this.#taken += change;
    if (running > 0) this.#running.set(owner, running);
    else this.#running.delete(owner);
  }
}
