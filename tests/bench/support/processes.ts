import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const PEAK = join(import.meta.dirname, "peak.cjs");

/** The path of a program or module in the folder that has the peers' packages. */
export const peer = (name) => join(import.meta.dirname, "../peers", name);

/** Nothing else is inherited, so no key or database of the developer's is ever used. */
export const bareEnvironment = { PATH: process.env.PATH };

const megabytes = (status) => Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024 || undefined;

/** The most memory that a running process has held. Only Linux tells. */
export const peakOf = (pid) =>
  existsSync(`/proc/${pid}/status`) ? megabytes(readFileSync(`/proc/${pid}/status`, "utf8")) : undefined;

/** Runs Node to its end, and throws unless the exit code is `code`. */
export async function runNode(args, { env = bareEnvironment, code: expected = 0 } = {}) {
  const start = performance.now();
  const child = spawn(process.execPath, ["--require", PEAK, ...args], {
    env,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const [[code], stdout, stderr, status] = await Promise.all([once(child, "exit"), ...child.stdio.slice(1).map(text)]);
  if (code !== expected) throw new Error(`${args.join(" ").slice(0, 300)} exited ${code}: ${stderr}${stdout}`);
  return { ms: performance.now() - start, peakMb: megabytes(status), stdout };
}

const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill();
});

/** A server, which ends with the benchmark at the latest. */
export function startNode(args, env = bareEnvironment) {
  const child = spawn(process.execPath, args, { env });
  running.add(child);
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (chunk) => (stderr += chunk));
  const exited = once(child, "close").then(() => running.delete(child));
  return {
    child,
    /** Rejects when the process ends. */
    died: exited.then(() => Promise.reject(new Error(`${args.join(" ")} ended: ${stderr}`))),
    close() {
      child.kill();
      return exited;
    },
  };
}
