export { type AsmRemoteClient, connectAsmClient, type RemoteAddress } from "./client.ts";
export { AsmMcpServer } from "./server.ts";
