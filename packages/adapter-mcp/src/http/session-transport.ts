import type { ServerResponse } from "node:http";
import { AsmError, failureText } from "@asm/core";
import type {
  AuthInfo,
  JSONRPCMessage,
  RequestId,
  Transport,
  TransportSendOptions,
} from "@modelcontextprotocol/server";

/** Below the time that proxies let a response stay silent. */
const KEEP_ALIVE_MS = 15_000;

/**
 * One session of Streamable HTTP, written straight to Node's responses. The SDK's own transport goes through web
 * streams, which doubles the cost of a call, and it never lets go of a call that was cancelled.
 */
export class SessionTransport implements Transport {
  readonly sessionId: string;
  onmessage: Transport["onmessage"];
  onclose: Transport["onclose"];
  readonly #replies = new Map<RequestId, Reply>();
  #listener: Reply | undefined;

  constructor(sessionId: string) {
    this.sessionId = sessionId;
  }

  async start(): Promise<void> {}

  /** A POST. A batch is answered on a stream, one answer at a time. */
  receive(messages: JSONRPCMessage[], isBatch: boolean, authInfo: AuthInfo, response: ServerResponse): void {
    const ids = messages.flatMap((message) => ("method" in message && "id" in message ? [message.id] : []));
    if (ids.some((id, index) => this.#replies.has(id) || ids.indexOf(id) < index)) {
      throw new AsmError("invalid_arguments", "A request with this id is still running in this session. Use a new id.");
    }
    if (ids.length === 0) response.writeHead(202).end();
    else {
      const reply = new Reply(response, ids.length);
      if (isBatch) reply.stream();
      for (const id of ids) this.#replies.set(id, reply);
    }
    for (const message of messages) {
      this.onmessage?.(message, { authInfo });
      // A cancelled request is never answered.
      const isCancellation = "method" in message && message.method === "notifications/cancelled";
      if (isCancellation) this.#settle(message.params?.requestId as RequestId);
    }
  }

  /** A GET. The server never speaks first, but the open stream shows that an idle client is still there. */
  listen(response: ServerResponse): void {
    this.#listener?.settle();
    this.#listener = new Reply(response, 1);
    this.#listener.stream();
  }

  async send(message: JSONRPCMessage, { relatedRequestId }: TransportSendOptions = {}): Promise<void> {
    if (!("method" in message)) this.#settle(message.id as RequestId, message);
    else (relatedRequestId === undefined ? this.#listener : this.#replies.get(relatedRequestId))?.write(message);
  }

  async close(): Promise<void> {
    const message = failureText({
      code: "upstream_failed",
      message: "The session ended during the call. Connect again.",
    });
    for (const id of this.#replies.keys()) this.#settle(id, { jsonrpc: "2.0", id, error: { code: -32000, message } });
    this.#listener?.settle();
    this.onclose?.();
  }

  #settle(id: RequestId, answer?: JSONRPCMessage): void {
    this.#replies.get(id)?.settle(answer);
    this.#replies.delete(id);
  }
}

/** Plain JSON when the answer is the first thing to say, and otherwise a stream of events. */
class Reply {
  readonly #response: ServerResponse;
  #unanswered: number;

  constructor(response: ServerResponse, requests: number) {
    this.#response = response;
    this.#unanswered = requests;
    if (response.closed) return;
    const keepAlive = setInterval(() => this.#emit(": waiting\n\n"), KEEP_ALIVE_MS);
    response.on("close", () => clearInterval(keepAlive));
  }

  stream(): void {
    if (this.#response.headersSent) return;
    const headers = { "content-type": "text/event-stream", "cache-control": "no-store", "x-accel-buffering": "no" };
    this.#response.writeHead(200, headers).flushHeaders();
  }

  write(message: JSONRPCMessage): void {
    this.#emit(`event: message\ndata: ${JSON.stringify(message)}\n\n`);
  }

  settle(answer?: JSONRPCMessage): void {
    const response = this.#response;
    if (answer && !response.headersSent) {
      response.setHeader("content-type", "application/json").end(JSON.stringify(answer));
      return;
    }
    if (answer) this.write(answer);
    else this.stream();
    if (--this.#unanswered === 0) response.end();
  }

  #emit(text: string): void {
    if (this.#response.writableEnded) return;
    this.stream();
    this.#response.write(text);
  }
}
