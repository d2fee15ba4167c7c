import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from "quickjs-emscripten";
import type { Answer, Ending, FromWorker } from "./messages.ts";
import { PRELUDE, SCRIPT_FILE } from "./prelude.ts";

const STACK_BYTES = 1 << 20;
const CALLS_AT_ONCE = 16;
const JOBS_BETWEEN_CHECKS = 64;

const LIMITS = {
  "tool calls": 10_000,
  "characters of tool arguments": 16_000_000,
  "lines of output": 10_000,
  "characters of output": 1_000_000,
  "characters of result": 8_000_000,
};

/** One script's QuickJS runtime. It is made before the script arrives, and never runs a second one. */
export class Machine {
  /** Set once, when the script's outcome is known. */
  ending: Ending | undefined;
  readonly #vm: QuickJSContext;
  readonly #prelude: QuickJSHandle;
  readonly #post: (message: FromWorker) => void;
  readonly #left = { ...LIMITS };
  readonly #heldCalls: FromWorker[] = [];
  #calls = 0;
  #callsInFlight = 0;

  constructor(engine: QuickJSWASMModule, post: (message: FromWorker) => void) {
    const vm = engine.newContext();
    this.#vm = vm;
    this.#post = post;
    vm.runtime.setMaxStackSize(STACK_BYTES);
    vm.runtime.setInterruptHandler(() => this.ending !== undefined);

    const bridge = [
      vm.newFunction("call", (name, json) => vm.newNumber(this.#call(vm.getString(name), this.#text(json)))),
      vm.newFunction("print", (json) => this.#print(String(JSON.parse(vm.getString(json))))),
      vm.newFunction("end", (ok, text) => this.#end(vm.dump(ok) === true, this.#text(text))),
    ];
    const setUp = vm.unwrapResult(vm.evalCode(PRELUDE, "prelude", { type: "global" }));
    this.#prelude = vm.unwrapResult(vm.callFunction(setUp, vm.undefined, bridge));
    for (const handle of [setUp, ...bridge]) handle.dispose();
  }

  start(code: string, tools: string[]): void {
    // The wrapper shares the script's first line, so that line numbers stay true.
    const script = this.#vm.evalCode(`(async () => {${code}\n})`, SCRIPT_FILE, { type: "global" });
    if (script.error) this.#enter("fail", [script.error]);
    else this.#enter("start", [script.value, this.#vm.newString(JSON.stringify(tools))]);
  }

  answer({ id, ok, json }: Answer): void {
    const vm = this.#vm;
    this.#callsInFlight--;
    this.#enter("answer", [vm.newNumber(id), ok ? vm.true : vm.false, json ? vm.newString(json) : vm.undefined]);
  }

  dispose(): void {
    this.#prelude.dispose();
    this.#vm.dispose();
  }

  /** Calls into the prelude, then runs the script until it ends or can only wait. */
  #enter(method: string, args: QuickJSHandle[]): void {
    const { runtime } = this.#vm;
    this.#settle(this.#vm.callMethod(this.#prelude, method, args));
    for (const handle of args) handle.dispose();
    while (!this.ending && runtime.hasPendingJob()) this.#settle(runtime.executePendingJobs(JOBS_BETWEEN_CHECKS));

    this.#sendCalls();
    if (this.#callsInFlight === 0) this.#end(false, "The script waits for a promise that nothing can settle.");
  }

  #settle(result: { error?: QuickJSHandle | undefined; dispose(): void }): void {
    if (result.error && !this.ending) this.#end(false, this.#vm.getString(result.error));
    result.dispose();
  }

  #call(name: string, json: string | undefined): number {
    const id = ++this.#calls;
    if (this.#spend("tool calls", 1) && this.#spend("characters of tool arguments", json?.length ?? 0)) {
      this.#heldCalls.push({ type: "call", id, name, json });
      this.#sendCalls();
    }
    return id;
  }

  #sendCalls(): void {
    if (this.ending) return;
    for (const call of this.#heldCalls.splice(0, CALLS_AT_ONCE - this.#callsInFlight)) {
      this.#callsInFlight++;
      this.#post(call);
    }
  }

  #print(line: string): void {
    if (this.#spend("lines of output", 1) && this.#spend("characters of output", line.length)) {
      this.#post({ type: "output", line });
    }
  }

  #end(ok: boolean, text: string | undefined): void {
    if (!this.#spend("characters of result", text?.length ?? 0)) return;
    this.ending = ok ? { ok, json: text } : { ok, message: text ?? "" };
  }

  /** Whether the script may go on. Passing a limit ends it in a way that it cannot catch. */
  #spend(what: keyof typeof LIMITS, amount: number): boolean {
    this.#left[what] -= amount;
    if (this.#left[what] < 0 && !this.ending) {
      this.ending = { ok: false, message: `The script passed its limit of ${LIMITS[what]} ${what}. Ask for less.` };
      // QuickJS may not poll for the interrupt for a long while, so the host is told now, and ends this worker.
      this.#post({ type: "end", ending: this.ending, reusable: false });
    }
    return !this.ending;
  }

  #text(handle: QuickJSHandle | undefined): string | undefined {
    return handle && this.#vm.typeof(handle) === "string" ? this.#vm.getString(handle) : undefined;
  }
}
