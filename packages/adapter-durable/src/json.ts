/** The Harness stores strict JSON, and refuses the `undefined` that an optional field may hold. */
export const toJson = <T = never>(value: unknown): T => JSON.parse(JSON.stringify(value));
