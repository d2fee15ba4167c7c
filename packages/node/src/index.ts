export { type CommandHostOptions, createCommandHost } from "./command-host.ts";
export { nodeFiles } from "./files.ts";
export { builtInSensors } from "./sensors.ts";
