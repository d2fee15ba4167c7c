import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { callerOf, type Grant, isRecord, type Toolbox } from "@asm/core";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { classifyInboundRequest, createMcpHandler, isJsonContentType } from "@modelcontextprotocol/server";
import { createServer } from "../both-generations.ts";
import { Handlers } from "../handlers.ts";
import { RateLimit, readJson } from "./limits.ts";
import { Sessions } from "./sessions.ts";

const DRAIN_POLL_MS = 10;

export interface EndpointOptions {
  /** For each caller, with bursts of ten seconds' worth. Default: 1,000. */
  requestsPerSecond?: number | undefined;
  /** Default: 4 MB. */
  maxBodyBytes?: number | undefined;
  /** How long a session with no request or stream open is kept. Default: 30 minutes. */
  sessionIdleMs?: number | undefined;
}

/** Hands an authenticated request to the transport for its protocol generation. */
export class Endpoint {
  readonly sessions: Sessions;
  readonly #stateless;
  readonly #serveStateless;
  readonly #rate: RateLimit;
  readonly #maxBodyBytes: number;
  #inFlight = 0;

  constructor(
    toolbox: Toolbox,
    { requestsPerSecond = 1000, maxBodyBytes = 4 * 2 ** 20, sessionIdleMs = 1_800_000 }: EndpointOptions,
  ) {
    const handlers = new Handlers(toolbox);
    // The grant is each request's own, also in a session: a renewed JWT may allow less than the one before.
    const create = () => createServer(handlers, ({ http }) => http?.authInfo?.extra?.grant as Grant);
    this.sessions = new Sessions(create, sessionIdleMs);
    this.#stateless = createMcpHandler(create, { legacy: "reject" });
    this.#serveStateless = toNodeHandler(this.#stateless);
    this.#rate = new RateLimit(requestsPerSecond);
    this.#maxBodyBytes = maxBodyBytes;
  }

  async serve(grant: Grant, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const caller = callerOf(grant);
    this.#rate.spend(caller, 1);
    const body = request.method === "POST" ? await readJson(request, this.#maxBodyBytes) : undefined;
    if (Array.isArray(body) && body.length > 1) this.#rate.spend(caller, body.length - 1);

    const auth = { token: "", clientId: caller, scopes: [], extra: { grant } };
    // A stream that only listens never ends by itself, so a stop does not wait for it.
    const work = body === undefined || (isRecord(body) && body.method === "subscriptions/listen") ? 0 : 1;
    this.#inFlight += work;
    try {
      if (isLegacy(request, body)) await this.sessions.serve(auth, request, response, body);
      else await this.#serveStateless(Object.assign(request, { auth }), response, body);
    } finally {
      this.#inFlight -= work;
    }
  }

  async close(graceMs: number): Promise<void> {
    const deadline = performance.now() + graceMs;
    while (this.#inFlight > 0 && performance.now() < deadline) await sleep(DRAIN_POLL_MS);
    await Promise.all([this.sessions.close(), this.#stateless.close()]);
  }
}

/** What is malformed counts as modern, since that handler knows how to refuse it. */
function isLegacy({ method = "GET", headers }: IncomingMessage, body: unknown): boolean {
  if (method === "POST" && !isJsonContentType(headers["content-type"])) return false;
  const protocolVersionHeader = headers["mcp-protocol-version"] as string | undefined;
  return classifyInboundRequest({ httpMethod: method, protocolVersionHeader, body }).kind === "legacy";
}
