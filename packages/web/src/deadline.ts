import { AsmError } from "@asm/core";

/** Runs an exchange under a time limit. A failure names `who` and never an address, which may hold a key. */
export async function withDeadline<T>(
  who: string,
  timeoutMs: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const timer = AbortSignal.timeout(timeoutMs);
  const signal = outer ? AbortSignal.any([outer, timer]) : timer;
  // A resolver cannot be cancelled, so the wait for it is.
  const aborted = Promise.withResolvers<never>();
  const stop = () => aborted.reject(signal.reason);
  signal.addEventListener("abort", stop);
  try {
    signal.throwIfAborted();
    return await Promise.race([work(signal), aborted.promise]);
  } catch (error) {
    if (outer?.aborted)
      throw outer.reason instanceof AsmError
        ? outer.reason
        : new AsmError("cancelled", `The call to ${who} was cancelled.`);
    if (timer.aborted)
      throw new AsmError("timeout", `${who} did not answer within ${timeoutMs / 1000} s. Try again later.`);
    if (error instanceof AsmError) throw error;
    const code = error instanceof Error && "code" in error ? ` (${error.code})` : "";
    throw new AsmError(
      "upstream_failed",
      `${who} could not be reached, or broke off${code}. Check the address, or try again later.`,
    );
  } finally {
    signal.removeEventListener("abort", stop);
  }
}
