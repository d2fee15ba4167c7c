import { codemodeAdapters } from "./hosts/codemode.ts";
import { durableAdapters } from "./hosts/durable.ts";
import { mcpAdapters } from "./hosts/mcp.ts";
import { piAdapters } from "./hosts/pi.ts";

/** Each is a `ContractAdapter` with `open(machine)`, which gives its `ContractHost`. */
export const adapters = [...mcpAdapters, ...durableAdapters, ...codemodeAdapters, ...piAdapters];
