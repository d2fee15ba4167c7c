export { QuickJsSandbox, type QuickJsSandboxOptions } from "./sandbox.ts";
