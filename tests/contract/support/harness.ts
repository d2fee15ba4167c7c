import { bindTenant, inheritTenant } from "@asm/adapter-durable";
import { CALLER_KEY } from "@asm/core";
import { BACKGROUND_CONTEXT, withContextValue } from "@earendil-works/chord/context";
import { createModels } from "@earendil-works/pi-ai/models";
import { fauxAssistantMessage, fauxProvider, fauxToolCall } from "@earendil-works/pi-ai/providers/faux";
import { createRegistry, Harness, MemoryStorage } from "@earendil-works/pi-durable";

export const background = BACKGROUND_CONTEXT;
/** Unchecked, so that a test can bind a tenant that does not exist. */
export const contextOf = (caller) => withContextValue(CALLER_KEY, caller, background);
const textOf = ({ content }) => (typeof content === "string" ? content : content.map(({ text = "" }) => text).join(""));

/** Makes the tool calls that the user's message lists as JSON, and then answers with their results. */
export function obedientModel({ messages }) {
  const asked = messages.findLastIndex(({ role }) => role === "user");
  const results = messages.slice(asked).filter(({ role }) => role === "toolResult");
  const calls = JSON.parse(textOf(messages[asked]));
  if (results.length > 0 || calls.length === 0) return fauxAssistantMessage(results.map(textOf).join("\n") || "done");
  const made = calls.map(([name, args = {}], index) => fauxToolCall(name, args, { id: `call-${index}` }));
  return fauxAssistantMessage(made, { stopReason: "toolUse" });
}

/** A real Harness, whose model is the function `respond`. */
export async function openHarness(
  extensions,
  { respond = obedientModel, storage = new MemoryStorage(), registry = createRegistry(), ...options } = {},
) {
  const faux = fauxProvider({ tokenSize: { min: 1e6, max: 1e6 }, models: [{ id: "m", contextWindow: 1e8 }] });
  const step = (request, streamOptions) => {
    faux.appendResponses([step]);
    return respond(request, streamOptions);
  };
  faux.setResponses([step]);
  const models = createModels();
  models.setProvider(faux.provider);
  for (const extension of extensions) registry.install(extension);
  const harness = await Harness.open(
    storage,
    { models, registry, conversationCreated: inheritTenant, ...options },
    background,
  );
  const agent = { model: { provider: faux.getModel().provider, modelId: "m" } };
  async function conversationOf(caller) {
    const conversation = await harness.createConversation({ ownership: { kind: "ownerless" }, agent }, background);
    if (caller) await bindTenant(conversation, contextOf(caller));
    return conversation;
  }
  return { harness, agent, conversationOf, close: () => harness.close(background) };
}

export const submit = (conversation, calls) =>
  conversation.submit({ type: "input", content: JSON.stringify(calls) }, background);

/** What the model was told of its last calls, in their order. */
export async function lastResults(conversation) {
  const { messages } = await conversation.context(background);
  const results = messages
    .slice(messages.findLastIndex(({ role }) => role === "user"))
    .filter(({ role }) => role === "toolResult");
  return results.map((result) => ({ text: textOf(result), isError: result.isError }));
}

export async function ask(conversation, calls) {
  await (await submit(conversation, calls)).wait(background);
  return lastResults(conversation);
}
