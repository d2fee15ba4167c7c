// Importing this on demand keeps the expression language out of the chunk that every command loads.
export { Mandate } from "@asm/core";
