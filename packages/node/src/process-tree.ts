import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

const GRACE_MS = 1_000;
const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const living = new Set<ProcessTree>();

/** A started program, which leads its own process group, and all that it has started. None outlives the host. */
export class ProcessTree {
  readonly #pid: number;
  readonly #groups: Set<number>;
  #rootExited = false;
  #stopping = false;

  constructor(pid: number) {
    this.#pid = pid;
    this.#groups = new Set([pid]);
    if (living.size === 0) watchHost();
    living.add(this);
  }

  /** From now on the system may give the id to a stranger. */
  noteRootExit(): void {
    this.#rootExited = true;
  }

  stop(): void {
    if (this.#stopping) return;
    this.#stopping = true;
    if (this.#signal("SIGTERM")) setTimeout(() => this.kill(), GRACE_MS).unref();
    else this.#forget();
  }

  kill(): void {
    this.#signal("SIGKILL");
    this.#forget();
  }

  #forget(): void {
    if (living.delete(this) && living.size === 0) unwatchHost();
  }

  /** Whether anything was there to receive it. */
  #signal(signal: NodeJS.Signals): boolean {
    if (process.platform === "win32") {
      if (!this.#rootExited) spawnSync("taskkill", ["/pid", String(this.#pid), "/t", "/f"], { windowsHide: true });
      return false;
    }
    if (!this.#rootExited) for (const group of groupsBelow(this.#pid)) this.#groups.add(group);
    for (const group of this.#groups) {
      try {
        process.kill(-group, signal);
      } catch {
        this.#groups.delete(group);
      }
    }
    return this.#groups.size > 0;
  }
}

/** Test runners and build tools put their workers in groups of their own, which a signal to the first group misses. */
function groupsBelow(root: number): number[] {
  const children = Map.groupBy(processTable(), ({ parent }) => parent);
  const family = [{ pid: root, group: root }];
  for (const { pid } of family) family.push(...(children.get(pid) ?? []));
  return family.map(({ group }) => group).filter((group) => group > 1);
}

function processTable(): { pid: number; parent: number; group: number }[] {
  const rows =
    process.platform === "linux"
      ? readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? linuxRow(name) : []))
      : (spawnSync("ps", ["-A", "-o", "pid=,ppid=,pgid="], { encoding: "utf8" }).stdout ?? "").split("\n");
  return rows.map((row) => {
    const [pid = 0, parent = 0, group = 0] = row.trim().split(/\s+/, 3).map(Number);
    return { pid, parent, group };
  });
}

/** Slim containers have no `ps`. The line is `pid (name) state ppid pgid ...`, and the name may hold anything. */
function linuxRow(pid: string): string[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    return [`${pid} ${stat.slice(stat.lastIndexOf(")") + 4)}`];
  } catch {
    return [];
  }
}

function killAll(): void {
  for (const tree of living) tree.kill();
}

function onFatalSignal(signal: NodeJS.Signals): void {
  killAll();
  // Listening took away the signal's default effect. Give it back, unless the host handles the signal itself.
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function watchHost(): void {
  process.on("exit", killAll);
  for (const signal of FATAL_SIGNALS) process.prependListener(signal, onFatalSignal);
}

function unwatchHost(): void {
  process.off("exit", killAll);
  for (const signal of FATAL_SIGNALS) process.off(signal, onFatalSignal);
}
