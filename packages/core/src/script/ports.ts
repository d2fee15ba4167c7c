/** A function that a script may call as `await tools.name(args)`. */
export interface ScriptTool {
  name: string;
  /** A rejection reaches the script as an `Error` with the same message, and its `code` if it has one. */
  execute(args: unknown, options: { signal: AbortSignal }): unknown;
}

export interface ScriptOptions {
  tools: readonly ScriptTool[];
  timeoutMs: number;
  signal?: AbortSignal | undefined;
  /** Whose script this is. A sandbox shares its workers fairly, so that one owner's runaways hold up no other. */
  owner?: string | undefined;
}

export type ScriptResult = { output: string[] } & (
  | { ok: true; value: unknown }
  | { ok: false; error: { kind: "script" | "timeout" | "aborted" | "sandbox"; message: string } }
);

/** Runs untrusted JavaScript with fresh state, and with nothing to reach but the tools that it is given. */
export interface ScriptSandbox {
  /**
   * `code` is the body of an async function. What it returns is `value`, through JSON.
   * Each `console.log` or `text` call adds a line to `output`. Never rejects.
   */
  run(code: string, options: ScriptOptions): Promise<ScriptResult>;
}
