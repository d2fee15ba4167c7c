import type { Runtime } from "../runtime/runtime.ts";

const IDLE_MS = 60_000;
const LONGEST_MS = 600_000;

/** Names runs for callers whose host does not: a run ends after a minute without a call, or after ten minutes. */
export class RunNamer {
  readonly #runtime: Runtime;
  readonly #runs = new Map<string, { id: string; startedAt: number; lastCallAt: number }>();
  #nextSweep = 0;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  runOf(caller: string): string {
    const now = this.#runtime.now();
    if (now >= this.#nextSweep) {
      this.#nextSweep = now + IDLE_MS;
      for (const [key, run] of this.#runs) if (now - run.lastCallAt >= IDLE_MS) this.#runs.delete(key);
    }
    let run = this.#runs.get(caller);
    if (!run || now - run.lastCallAt >= IDLE_MS || now - run.startedAt >= LONGEST_MS) {
      run = { id: this.#runtime.randomId(), startedAt: now, lastCallAt: now };
      this.#runs.set(caller, run);
    }
    run.lastCallAt = now;
    return run.id;
  }
}
