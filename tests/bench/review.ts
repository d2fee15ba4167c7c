// A whole report_review call, against Recognizers-Text merely finding the numbers in the same draft.
import assert from "node:assert/strict";
import { createToolbox, generateAsmMultitenantSeed, InMemoryAsmDataProvider, runReport } from "@asm/core";
import { recognizers } from "./peers/libraries.mjs";
import { cost, sideBySide, speed, timedEach } from "./support/measure.ts";
import { peakOf } from "./support/processes.ts";

const subject = "review";
const LENGTH = 4000;

export default async function ({ quick }) {
  const seed = generateAsmMultitenantSeed();
  const toolbox = createToolbox({ provider: new InMemoryAsmDataProvider(seed) });
  const metadata = { tenantContext: seed.identities.owner, execution: { runId: "1", callId: "1", mode: "direct" } };
  const request = { period: "weekly", targetDate: seed.targetDate };
  const { text } = await runReport(request, { registry: toolbox.sections, metadata });

  const repeated = `${text}\n\n`.repeat(Math.ceil(LENGTH / text.length) + 1);
  const draft = repeated.slice(0, repeated.indexOf("\n", LENGTH) + 1);
  const review = (copies) => async () => {
    const { value } = await toolbox.callTool("report_review", { ...request, draft: draft.repeat(copies) }, metadata);
    assert.ok(value.passed && value.checked > 50 * copies);
  };
  // The model is built once, as a server would.
  const model = new (await recognizers()).NumberRecognizer("en-us").getNumberModel();
  const { once, tenfold, found } = await sideBySide(
    {
      once: timedEach(review(1), 20),
      tenfold: timedEach(review(10), 2),
      found: timedEach(() => assert.ok(model.parse(draft).length > 50), 2),
    },
    { rounds: quick ? 5 : 15, warmUps: 5 },
  );
  const peakMb = peakOf(process.pid);
  return [
    speed({
      subject,
      measure: "4,000 characters",
      ours: once,
      peer: found,
      peerName: "Recognizers-Text",
      atLeast: 10,
      peakMb,
    }),
    cost({
      subject,
      measure: "40,000 characters",
      ours: tenfold,
      peer: once,
      peerName: "a tenth of the text",
      atMost: 12,
    }),
  ];
}
