import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { beforeAll, expect, test } from "vitest";
import { Home } from "./asm.ts";

const RIGHT = "Net sales were {{netSales}}, from {{orders}} orders.";
const WRONG = "Net sales were $987.65, from {{orders}} orders.";
const NEVER = Symbol("no answer");

const home = new Home({ ASM_MODEL_API_KEY: "own-key", OPENAI_API_KEY: "another-key" });
beforeAll(() => home.shop("2026-03-13,09:00,1,Tea,1,3.50", "2026-03-13,10:00,2,Cake,1,20.00"));

/** Writes a report with a model that gives these answers in turn, in the chunks that OpenAI's API streams. */
async function reportWith(answers, ...flags) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const answer =
      answers[requests.push({ path: request.url, key: request.headers.authorization, ...(await json(request)) }) - 1];
    if (answer === NEVER) return;
    if (typeof answer === "number") return response.writeHead(answer).end('{"error":{"message":"no such model"}}');
    const chunks = [
      { choices: [{ index: 0, delta: { role: "assistant", content: answer } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: "stop" }] },
      { choices: [], usage: { prompt_tokens: 100, completion_tokens: 10 } },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(
      [...chunks.map((chunk) => JSON.stringify(chunk)), "[DONE]"].map((data) => `data: ${data}\n\n`).join(""),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const url = `http://127.0.0.1:${server.address().port}/v1`;
    return {
      requests,
      report: await home.json("report", "daily", "--model", "local/org/tiny", "--model-url", url, ...flags),
    };
  } finally {
    server.close().closeAllConnections();
  }
}

test.concurrent("a right draft is verified, and the server gets only its own key", async () => {
  const { report, requests } = await reportWith([RIGHT]);
  expect(report).toMatchObject({
    status: "verified",
    text: "Net sales were $23.50, from 2 orders.",
    usage: { inputTokens: 100, outputTokens: 10 },
  });
  expect(requests).toMatchObject([{ path: "/v1/chat/completions", model: "org/tiny", key: "Bearer own-key" }]);
});

test.concurrent("a wrong draft is revised once", async () => {
  const { report, requests } = await reportWith([WRONG, RIGHT]);
  expect([report.status, report.reviews.map(({ passed }) => passed)]).toEqual(["verified", [false, true]]);
  expect(JSON.stringify(requests[1].messages)).toContain("987.65");
});

test.concurrent.each([
  ["wrong twice", [WRONG, WRONG, RIGHT], /both failed/, []],
  ["silent", [""], /nothing/, []],
  ["slow", [NEVER], /timed out/, ["--model-timeout", "0.5"]],
  ["refusing", [404], /no such model/, []],
])("a model that is %s leaves the facts alone", async (_, answers, reason, flags) => {
  const { report } = await reportWith(answers, ...flags);
  expect(report).toMatchObject({
    status: "degraded_facts_only",
    reason: expect.stringMatching(reason),
    text: expect.stringContaining("$23.50"),
  });
  expect(report.text).not.toContain("987");
});
