import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { AsmError, clip } from "@asm/core";
import {
  type AuthInfo,
  isInitializeRequest,
  type JSONRPCMessage,
  parseJSONRPCMessage,
  type Server,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import { SessionTransport } from "./session-transport.ts";

const SESSIONS_PER_CALLER = 256;
const LARGEST_BATCH = 100;

interface Session {
  transport: SessionTransport;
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

  /** Resolves when the response has ended. */
  async serve(
    auth: AuthInfo,
    { method, headers }: IncomingMessage,
    response: ServerResponse,
    body: unknown,
  ): Promise<void> {
    const messages = method === "POST" ? parseMessages(body) : [];
    const session = await this.#sessionOf(auth.clientId, headers, body);
    const { transport } = session;
    response.setHeader("mcp-session-id", transport.sessionId);

    if (method === "POST") transport.receive(messages, Array.isArray(body), auth, response);
    else if (method === "GET") transport.listen(response);
    else if (method === "DELETE") await transport.close().then(() => response.end());
    else response.writeHead(405, { allow: "GET, POST, DELETE" }).end();

    session.open++;
    if (!response.closed) await new Promise((resolve) => response.on("close", resolve));
    session.open--;
    session.expiry.refresh();
  }

  async close(): Promise<void> {
    const sessions = [...this.#byCaller.values()].flatMap((own) => [...own.values()]);
    await Promise.all(sessions.map(({ transport }) => transport.close()));
  }

  async #sessionOf(caller: string, headers: IncomingMessage["headers"], body: unknown): Promise<Session> {
    const { "mcp-session-id": id, "mcp-protocol-version": version } = headers;
    if (typeof id !== "string") {
      if (isInitializeRequest(body)) return this.#start(caller);
      throw new AsmError("invalid_arguments", "This request has no Mcp-Session-Id. Send initialize first.");
    }
    if (typeof version === "string" && !SUPPORTED_PROTOCOL_VERSIONS.includes(version)) {
      throw new AsmError(
        "invalid_arguments",
        `A session cannot use protocol ${clip(version, 40)}. Send the one agreed on.`,
      );
    }
    const own = this.#byCaller.get(caller);
    const session = own?.get(id);
    if (!own || !session)
      throw new AsmError("not_found", "This session has ended, or is not this caller's. Initialize again.");
    own.delete(id);
    own.set(id, session);
    return session;
  }

  async #start(caller: string): Promise<Session> {
    const transport = new SessionTransport(randomUUID());
    const expiry = setTimeout(() => session.open === 0 && transport.close(), this.#idleMs).unref();
    const session: Session = { transport, open: 0, expiry };

    const own = this.#byCaller.get(caller) ?? new Map<string, Session>();
    const evicted =
      own.size < SESSIONS_PER_CALLER
        ? undefined
        : (own.values().find(({ open }) => open === 0) ?? own.values().next().value);
    this.#byCaller.set(caller, own.set(transport.sessionId, session));

    const server = this.#createServer();
    server.onclose = () => {
      clearTimeout(expiry);
      if (own.delete(transport.sessionId) && own.size === 0) this.#byCaller.delete(caller);
    };
    await Promise.all([server.connect(transport), evicted?.transport.close()]);
    return session;
  }
}

function parseMessages(body: unknown): JSONRPCMessage[] {
  const given: unknown[] = Array.isArray(body) ? body : [body];
  if (given.length > LARGEST_BATCH)
    throw new AsmError("invalid_arguments", `A batch may have at most ${LARGEST_BATCH} messages.`);
  try {
    return given.map((message) => parseJSONRPCMessage(message));
  } catch (cause) {
    throw new AsmError("invalid_arguments", "The request's body is not a JSON-RPC message.", { cause });
  }
}
