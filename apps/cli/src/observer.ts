import type { Observer } from "@asm/core";
import { toJson } from "./terminal.ts";

/** Where an OpenTelemetry SDK registers itself. Without one a span goes nowhere, so the API is not even loaded. */
const TRACING = Symbol.for("opentelemetry.js.api.1");

export function log(level: "info" | "error", message: string, fields: object): void {
  process.stderr.write(`${toJson({ time: new Date().toISOString(), level, message, ...fields })}\n`);
}

export function logError(error: unknown, during: string): void {
  const describe = (cause: unknown) => (cause instanceof Error ? cause.stack : cause && String(cause));
  log("error", "unexpected error", {
    during,
    error: describe(error),
    cause: error instanceof Error ? describe(error.cause) : undefined,
  });
}

/** Logs unexpected errors as lines of JSON on stderr and, with `ASM_LOG=info`, every call. */
export async function createObserver(): Promise<Observer> {
  const observer: Observer = { onError: logError };
  if (process.env.ASM_LOG === "info") observer.onCall = ({ at: _, ...record }) => log("info", "call", record);
  if (!(TRACING in globalThis)) return observer;

  const { trace, SpanStatusCode } = await import("@opentelemetry/api");
  const tracer = trace.getTracer("asm");
  observer.span = (name, attributes, work) =>
    tracer.startActiveSpan(name, async (span) => {
      let hasFailed = true;
      try {
        const result = await work();
        hasFailed = (attributes.outcome ?? "ok") !== "ok";
        return result;
      } finally {
        for (const [key, value] of Object.entries(attributes)) span.setAttribute(`asm.${key}`, value);
        if (hasFailed) span.setStatus({ code: SpanStatusCode.ERROR });
        span.end();
      }
    });
  return observer;
}
