import {
  type AgentTool,
  type AsmClient,
  type CallMetadata,
  type CallOptions,
  createToolbox,
  type Grant,
  type TenantContext,
  Toolbox,
} from "@asm/core";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { Handlers } from "./handlers.ts";

type FullToolbox = ReturnType<typeof createToolbox>;

/** A toolbox that can be put on an MCP transport. Other adapters take it as it is, and call it in process. */
export class AsmMcpServer implements AsmClient {
  readonly toolbox: FullToolbox;
  readonly #handlers: Handlers;

  constructor(source: FullToolbox | Parameters<typeof createToolbox>[0] = {}) {
    this.toolbox = source instanceof Toolbox ? source : createToolbox(source);
    this.#handlers = new Handlers(this.toolbox);
  }

  get sections(): FullToolbox["sections"] {
    return this.toolbox.sections;
  }

  get tools() {
    return this.toolbox.tools;
  }

  registerTool<Input = Record<string, unknown>, Output = unknown>(tool: AgentTool<Input, Output>): this {
    this.toolbox.registerTool(tool);
    return this;
  }

  listTools(tenantContext: TenantContext) {
    return this.toolbox.listTools(tenantContext);
  }

  callTool(name: string, args: unknown, metadata: CallMetadata, options?: CallOptions) {
    return this.toolbox.callTool(name, args, metadata, options);
  }

  /**
   * Serves one client, and resolves to a function that closes the connection. On a pipe, the identity in `_meta` is
   * believed: give a `grant` when the other end is not the host's own. Over HTTP, each request needs a token.
   */
  async connect(transport: Transport, { grant }: { grant?: Grant | undefined } = {}): Promise<() => Promise<void>> {
    const { connect } = await import("./connect.ts");
    return connect(this.toolbox, this.#handlers, transport, grant);
  }
}
