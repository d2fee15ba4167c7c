import { join } from "node:path";
import { createAsmMcpExtension } from "@asm/adapter-durable";
import { createToolbox, generateAsmMultitenantSeed, InMemoryAsmDataProvider, Mandate } from "@asm/core";
import { answerQuestion, createExtraTools, createExtraToolsExtension, pendingQuestions } from "@asm/extra-tools";
import { openNodeSqliteStorage } from "@earendil-works/pi-durable/storage/sqlite/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { ask, background, contextOf, lastResults, obedientModel, openHarness, submit } from "./support/harness.ts";
import { remove, temporaryFolder } from "./support/machine.ts";
import { remoteClientOf } from "./support/remote.ts";

const seed = generateAsmMultitenantSeed();
const { owner, otherOwner, frozenOwner, operator } = seed.identities;
const { skills } = seed;
const NOTE = ["save_note", { title: "Milk", text: "Order more." }];
const QUESTION = ["ask_user", { question: "Reorder?", choices: ["yes", "no"] }];
const toolboxWith = (options) => createToolbox({ provider: new InMemoryAsmDataProvider(seed), ...options });

async function setUp(extensions, options) {
  const host = await openHarness(extensions, options);
  onTestFinished(host.close);
  const codes = async (caller, ...calls) =>
    (await ask(await host.conversationOf(caller), calls)).map(({ text, isError }) =>
      isError ? text.split(":")[0] : "ok",
    );
  return { ...host, codes };
}

test.each([
  ["an ASM extension beside it", (toolbox) => [createExtraToolsExtension({ skills }), createAsmMcpExtension(toolbox)]],
  ["a toolbox handed to it", (toolbox) => [createExtraToolsExtension({ skills, toolbox })]],
])("the extension meets the rules of %s", async (_, extensionsOf) => {
  const toolbox = toolboxWith({
    mandate: new Mandate({ vetoes: [{ name: "noodles", when: "caller.tenantId == 'noodles'" }] }),
  });
  const { codes } = await setUp(extensionsOf(toolbox));
  expect(await codes(owner, NOTE, ["current_date"], ["load_skill", { name: "broth-planning" }])).toEqual([
    "ok",
    "ok",
    "not_found",
  ]);
  expect(await codes({ ...owner, readOnly: true }, NOTE, ["list_notes"])).toEqual(["read_only", "ok"]);
  expect(await codes(frozenOwner, ["list_skills"], QUESTION)).toEqual(["tenant_frozen", "tenant_frozen"]);
  expect(await codes(operator, ["list_skills"])).toEqual(["forbidden"]);
  expect(await codes(undefined, ["list_skills"])).toEqual(["unauthenticated"]);
  expect(await codes(otherOwner, NOTE)).toEqual(["vetoed"]);
  expect(await toolbox.state.listAudit("noodles", { limit: 9 })).toMatchObject([
    { tool: "save_note", outcome: "vetoed" },
  ]);
  expect(toolbox.tools).toHaveLength(8);
});

test.each([
  ["ok", createExtraTools()],
  ["not_configured", []],
])("beside a remote server, a note is %s", async (expected, tools) => {
  const client = await remoteClientOf(toolboxWith({ tools }));
  onTestFinished(client.close);
  const { codes } = await setUp([createAsmMcpExtension(client), createExtraToolsExtension({ skills })]);
  expect(await codes(owner, NOTE, ["load_skill", { name: "refund-check" }])).toEqual([expected, "ok"]);
  expect(await codes(frozenOwner, ["list_skills"])).toEqual(["forbidden"]);
});

test("a prompt lists only the tenant's skills, and a conversation with none gets the shared ones", async () => {
  const respond = vi.fn(obedientModel);
  const { codes } = await setUp([createExtraToolsExtension({ skills, multiTenant: false })], { respond });
  const shown = () => skills.map(({ description }) => JSON.stringify(respond.mock.lastCall[0]).includes(description));
  await codes(otherOwner);
  expect(shown()).toEqual([true, false, true]);
  expect(await codes(undefined, ["list_skills"], ["load_skill", { name: "refund-check" }])).toEqual([
    "ok",
    "not_found",
  ]);
  expect(shown()).toEqual([true, false, false]);
});

test("a question outlasts a restart, and only its own tenant can see or answer it", async () => {
  const folder = temporaryFolder();
  onTestFinished(() => remove(folder));
  const open = async () =>
    setUp([createAsmMcpExtension(toolboxWith()), createExtraToolsExtension()], {
      storage: await openNodeSqliteStorage(join(folder, "harness.sqlite")),
    });
  const first = await open();
  const conversation = await first.conversationOf(owner);
  const { id } = await submit(conversation, [QUESTION]);
  await vi.waitUntil(
    async () => (await pendingQuestions(first.harness, conversation.id, contextOf(owner))).length,
    20_000,
  );
  await first.close();

  const { harness } = await open();
  const [question] = await pendingQuestions(harness, conversation.id, contextOf(owner));
  expect(question).toMatchObject(QUESTION[1]);
  await expect(answerQuestion(harness, question, "no", contextOf(otherOwner))).rejects.toMatchObject({
    code: "forbidden",
  });
  await answerQuestion(harness, question, "yes", contextOf(owner));
  await (await harness.submission(id, background)).wait(background);
  expect(await lastResults(await harness.conversation(conversation.id, background))).toEqual([
    { text: '{"answer":"yes"}', isError: false },
  ]);
  await expect(answerQuestion(harness, question, "no", contextOf(owner))).rejects.toMatchObject({ code: "not_found" });
});

test("a question that nobody answers times out", async () => {
  const { codes } = await setUp([createExtraToolsExtension({ answerTimeoutMs: 20 })]);
  expect(await codes(owner, QUESTION)).toEqual(["timeout"]);
});
