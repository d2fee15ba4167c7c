export { type AsmCliOptions, createAsmCliExtension } from "./extension.ts";
export { createTokenIngress, type IngressFlags, type ResolveIngress } from "./ingress.ts";
export { bootstrapTenantCliSession, type SessionPool, type TenantCliSession } from "./stored-session.ts";
