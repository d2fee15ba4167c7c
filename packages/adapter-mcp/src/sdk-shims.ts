// For a bundler to put in place of `@modelcontextprotocol/server/_shims`. The SDK checks only elicited answers with
// this validator, and ASM elicits none, so its light one spares each start the loading of Ajv.
export { default as process } from "node:process";
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from "@modelcontextprotocol/server/validators/cf-worker";
