import { AsmError, clip, completionWriter } from "@asm/core";
import { type Api, createModels, createProvider, type Model, type Models } from "@earendil-works/pi-ai";
import { registerLazyBedrockProvider } from "@earendil-works/pi-ai/lazy-bedrock-provider";

interface ModelChoice {
  /** `PROVIDER/ID`, or any name that the server at `url` knows. */
  name: string;
  url?: string | undefined;
}

/** A model of one of pi-ai's providers, or at an OpenAI-compatible address. */
export async function createWriter({ name, url }: ModelChoice) {
  const slash = name.indexOf("/");
  const [provider, id] = [name.slice(0, Math.max(slash, 0)), name.slice(slash + 1)];
  const { models, model } = url ? await servedAt(url, id) : await builtIn(provider, id);
  return completionWriter(name, (request, options) => models.completeSimple(model, request, options));
}

async function builtIn(provider: string, id: string): Promise<{ models: Models; model: Model<Api> }> {
  // Without this, pi-ai would look for Bedrock's code outside the bundle.
  registerLazyBedrockProvider();
  const models = (await import("@earendil-works/pi-ai/providers/all")).builtinModels();
  const model = models.getModel(provider, id);
  if (!model) {
    const own = models.getProvider(provider) ? models.getModels(provider) : models.getProviders();
    const choices = clip(own.map((one) => one.id).join(", "), 700);
    throw new AsmError(
      "not_configured",
      `There is no model "${provider}/${id}". Give PROVIDER/ID, choosing from: ${choices}. For your own server, add --model-url.`,
    );
  }
  if (await models.getAuth(model)) return { models, model };
  throw new AsmError(
    "not_configured",
    `There is no key for ${provider}. Set it in the environment, as OPENAI_API_KEY is for openai.`,
  );
}

async function servedAt(baseUrl: string, id: string): Promise<{ models: Models; model: Model<Api> }> {
  const { openAICompletionsApi } = await import("@earendil-works/pi-ai/api/openai-completions.lazy");
  const model: Model<"openai-completions"> = {
    id,
    name: id,
    api: "openai-completions",
    provider: "own",
    baseUrl,
    reasoning: false,
    input: ["text"],
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
    contextWindow: 128_000,
    maxTokens: 4_096,
  };
  // No provider's key goes to an address of the user's choosing. The client wants one even where the server does not.
  const auth = {
    apiKey: {
      name: "ASM_MODEL_API_KEY",
      resolve: async () => ({ auth: { apiKey: process.env.ASM_MODEL_API_KEY || "none" } }),
    },
  };
  const models = createModels();
  models.setProvider(createProvider({ id: "own", baseUrl, auth, models: [model], api: openAICompletionsApi() }));
  return { models, model };
}
