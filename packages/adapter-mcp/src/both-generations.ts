import type { Grant } from "@asm/core";
import { Server, type ServerContext } from "@modelcontextprotocol/server";
import { type Handlers, SERVER_OPTIONS } from "./handlers.ts";
import { IMPLEMENTATION } from "./wire.ts";

/** A server on the SDK that speaks the 2026 protocol as well as the earlier ones. */
export function createServer(handlers: Handlers, grantOf: (context: ServerContext) => Grant): Server {
  const server = new Server(IMPLEMENTATION, SERVER_OPTIONS);
  for (const method of handlers.methods) {
    server.setRequestHandler(method, ({ params }, context) => {
      const { signal, notify } = context.mcpReq;
      return handlers.handle(method, params, { grant: grantOf(context), signal, notify });
    });
  }
  return server;
}
