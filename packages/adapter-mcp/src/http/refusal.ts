import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import { AsmError, type FailureCode, failureText } from "@asm/core";

const STATUS: Partial<Record<FailureCode, number>> = {
  invalid_arguments: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  budget_exceeded: 429,
  upstream_failed: 503,
};

export class TooLargeError extends AsmError {
  constructor(maxBytes: number) {
    super("invalid_arguments", `A request may have at most ${maxBytes} bytes. Send less.`);
  }
}

export function sendJson(
  response: ServerResponse,
  status: number,
  body: object,
  headers: OutgoingHttpHeaders = {},
): void {
  response.writeHead(status, { "content-type": "application/json", "cache-control": "no-store", ...headers });
  response.end(JSON.stringify(body));
}

/** Turns away a request that never reached MCP, with the same `<code>: ` text that a failed call has. */
export function refuse(response: ServerResponse, error: AsmError, challenge: string): void {
  const status = error instanceof TooLargeError ? 413 : (STATUS[error.code] ?? 500);
  const headers = { 401: { "www-authenticate": challenge }, 429: { "retry-after": "1" } }[status];
  sendJson(
    response,
    status,
    { jsonrpc: "2.0", id: null, error: { code: -32000, message: failureText(error) } },
    headers,
  );
}
