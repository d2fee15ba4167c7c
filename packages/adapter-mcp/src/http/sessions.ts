import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { AsmError, isRecord } from "@asm/core";
import { NodeStreamableHTTPServerTransport } from "@modelcontextprotocol/node";
import type { RequestId, Server } from "@modelcontextprotocol/server";

const SESSIONS_PER_CALLER = 256;

interface Session {
  transport: NodeStreamableHTTPServerTransport;
  /** Requests and streams that are open now. */
  open: number;
  expiry: NodeJS.Timeout;
}

/** Clients of the 2025 protocols cancel a call in a later request, which only a session can connect with it. */
export class Sessions {
  readonly #createServer: () => Server;
  readonly #idleMs: number;
  /** By caller and then id, so that an id is worthless to anyone else. The least recently used comes first. */
  readonly #byCaller = new Map<string, Map<string, Session>>();

  constructor(createServer: () => Server, idleMs: number) {
    this.#createServer = createServer;
    this.#idleMs = idleMs;
  }

  get size(): number {
    return this.#byCaller.values().reduce((sum, { size }) => sum + size, 0);
  }

  async serve(caller: string, request: IncomingMessage, response: ServerResponse, body: unknown): Promise<void> {
    const id = request.headers["mcp-session-id"];
    const session = id === undefined ? await this.#start(caller) : this.#resume(caller, String(id));
    const { transport } = session;
    session.open++;
    try {
      await transport.handleRequest(request, response, body);
    } finally {
      session.open--;
      session.expiry.refresh();
    }
    // The first request was not an `initialize`, and has been refused.
    if (transport.sessionId === undefined) await transport.close();
    // A cancelled call is never answered, so its stream would stay open for as long as the session.
    if (isRecord(body) && body.method === "notifications/cancelled" && isRecord(body.params)) {
      transport.closeSSEStream(body.params.requestId as RequestId);
    }
  }

  async close(): Promise<void> {
    const sessions = [...this.#byCaller.values()].flatMap((own) => [...own.values()]);
    await Promise.all(sessions.map(({ transport }) => transport.close()));
  }

  #resume(caller: string, id: string): Session {
    const own = this.#byCaller.get(caller);
    const session = own?.get(id);
    if (!own || !session)
      throw new AsmError("not_found", "This session has ended, or is not this caller's. Initialize again.");
    own.delete(id);
    own.set(id, session);
    return session;
  }

  async #start(caller: string): Promise<Session> {
    const id = randomUUID();
    const transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: () => id,
      onsessioninitialized: () => this.#keep(caller, id, session),
    });
    const expiry = setTimeout(() => session.open === 0 && transport.close(), this.#idleMs).unref();
    const session: Session = { transport, open: 0, expiry };

    const server = this.#createServer();
    server.onclose = () => {
      clearTimeout(expiry);
      const own = this.#byCaller.get(caller);
      if (own?.delete(id) && own.size === 0) this.#byCaller.delete(caller);
    };
    await server.connect(transport);
    return session;
  }

  async #keep(caller: string, id: string, session: Session): Promise<void> {
    const own = (this.#byCaller.get(caller) ?? new Map<string, Session>()).set(id, session);
    this.#byCaller.set(caller, own);
    if (own.size <= SESSIONS_PER_CALLER) return;
    const evicted = own.values().find(({ open }) => open === 0) ?? own.values().next().value;
    await evicted?.transport.close();
  }
}
