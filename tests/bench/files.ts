// Imports of other kinds of file, each against a library that only reads it, and imports that pile up.
import assert from "node:assert/strict";
import { pdf, workbook } from "../../packages/ingest/test/office.ts";
import { passages, prose, salesRows } from "./support/data.ts";
import { Home, OWNER } from "./support/home.ts";
import { cost, median, sideBySide, timed } from "./support/measure.ts";
import { peer, runNode } from "./support/processes.ts";

const subject = "files";

async function againstReader({ measure, kind, file, reader, peerName, count }, rounds) {
  const { ours, theirs } = await sideBySide(
    {
      ours: async () => (await Home.create()).asm("import", kind, file),
      async theirs() {
        const run = await runNode([peer(reader), file]);
        assert.equal(Number(run.stdout), count);
        return run;
      },
    },
    { rounds, warmUps: 0 },
  );
  return cost({ subject, measure, ours: ours.ms, peer: theirs.ms, peerName, peakMb: ours.peakMb });
}

async function oneAtATime(count) {
  const store = await (await Home.create()).openStore();
  const times = [];
  for (const { id, text } of passages(count)) {
    const document = {
      id,
      title: id,
      source: id,
      date: null,
      url: null,
      passages: [{ text, heading: null, page: null }],
    };
    const audience = { storeId: null, managersOnly: false };
    times.push(await timed(() => store.importDocuments(OWNER.tenantId, "knowledge", [document], audience))());
  }
  await store.close();
  const [ours, first] = [times.slice(-count / 10), times.slice(0, count / 10)].map(median);
  return cost({ subject, measure: `last of ${count} one-document imports`, ours, peer: first, peerName: "the first" });
}

export default async function ({ quick }) {
  const [lines, pages, imports, rounds] = quick ? [10_000, 100, 100, 1] : [100_000, 1000, 1000, 3];
  const inputs = Home.blank();
  const write = prose(6);
  const manual = Array.from({ length: pages }, () => [
    [18, write(3)],
    ...Array.from({ length: 20 }, () => [10, write(12)]),
  ]);
  const sheet = {
    measure: `xlsx, ${lines.toLocaleString("en")} lines`,
    kind: "sales",
    file: inputs.write("sales.xlsx", workbook({ Sales: [...salesRows({ lines })] })),
    reader: "xlsx-read.mjs",
    peerName: "read-excel-file",
    count: lines + 1,
  };
  const document = {
    measure: `PDF, ${pages} pages`,
    kind: "knowledge",
    file: inputs.write("manual.pdf", pdf(manual)),
    reader: "pdf-read.mjs",
    peerName: "unpdf",
    count: pages,
  };
  return [await againstReader(sheet, rounds), await againstReader(document, rounds), await oneAtATime(imports)];
}
