import { existsSync, readlinkSync } from "node:fs";
import { basename } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { newQuickJSWASMModuleFromVariant, newVariant, RELEASE_SYNC } from "quickjs-emscripten";
import { Machine } from "./machine.ts";
import type { Ending, FromWorker, ToWorker, WorkerSettings } from "./messages.ts";

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer } };

const PAGES_PER_MB = 16;
const INITIAL_MB = 16;

const { memoryLimitMb } = workerData as WorkerSettings;
const post = (message: FromWorker) => parentPort?.postMessage(message);

// QuickJS takes its time zone from this method. A script's dates must not depend on the machine's zone.
Date.prototype.getTimezoneOffset = () => 0;

// QuickJS's own memory limit misses buffers and strings in this build, so the WebAssembly memory is capped instead.
const wasmMemory = new WebAssembly.Memory({
  initial: INITIAL_MB * PAGES_PER_MB,
  maximum: memoryLimitMb * PAGES_PER_MB,
});
const engine = await newQuickJSWASMModuleFromVariant(newVariant(RELEASE_SYNC, { wasmMemory }));
const usedMb = () => wasmMemory.buffer.byteLength / 2 ** 20;

if (existsSync("/proc/thread-self")) post({ type: "thread", id: Number(basename(readlinkSync("/proc/thread-self"))) });

let machine = new Machine(engine, post);
let running = false;

parentPort?.on("message", (message: ToWorker) => {
  // An answer can cross the end of its script on the way here.
  if (message.type === "answer" && !running) return;
  running = true;
  try {
    if (message.type === "run") machine.start(message.code, message.tools);
    else machine.answer(message);
    if (!machine.ending) return;
    // WebAssembly memory never shrinks, so a worker that grew is replaced, not cleaned.
    const reusable = usedMb() === INITIAL_MB;
    if (reusable) machine.dispose();
    end(machine.ending, reusable);
  } catch (error) {
    end(machine.ending ?? { ok: false, message: String(error) }, false);
  }
});

function end(ending: Ending, reusable: boolean): void {
  running = false;
  // With no memory left, QuickJS cannot even make its error, and throws null or nothing.
  if (!ending.ok && !reusable && /out of memory|out of bounds|^(null)?$/.test(ending.message)) {
    ending = {
      ok: false,
      message: `The script ran out of memory: its limit is ${memoryLimitMb} MB. Hold less at once.`,
    };
  }
  post({ type: "end", ending, reusable });
  if (reusable) machine = new Machine(engine, post);
}
