import assert from "node:assert/strict";
import { createAsmMcpExtension } from "@asm/adapter-durable";
import { ask, background, openHarness } from "../../contract/support/harness.ts";
import { HOST_TOOL } from "./empty-tools.ts";
import { timed } from "./measure.ts";

/** A Durable Harness with ASM's tools and its own `empty`. `turn` reports the time of a turn that calls one of them. */
export async function durableHost(client, caller) {
  const empty = { ...HOST_TOOL, replay: "safe", execute: async () => ({ output: [{ type: "text", text: "{}" }] }) };
  const { conversationOf, close } = await openHarness([createAsmMcpExtension(client), { name: "own", tools: [empty] }]);
  const conversation = await conversationOf(caller);
  const turn =
    (name, args = {}) =>
    async () => {
      await conversation.reset(undefined, background);
      return timed(async () => {
        const [{ isError, text }] = await ask(conversation, [[name, args]]);
        assert.ok(!isError, text);
      })();
    };
  return { turn, close };
}
