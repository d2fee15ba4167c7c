/** For ASM to offer. */
export const EMPTY_TOOL = {
  name: "nothing",
  description: "Does nothing.",
  input: { type: "object", properties: {} },
  permission: "search",
  effect: "none",
  replay: "safe",
  execute: () => ({}),
};

/** For a host to offer itself. */
export const HOST_TOOL = {
  name: "empty",
  description: "Does nothing.",
  parameters: { type: "object", properties: {} },
};
