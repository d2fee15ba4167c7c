// Sales questions over stdio.
import assert from "node:assert/strict";
import { DAY, MONTH } from "./support/data.ts";
import { DATABASES, Home, salesFile, scratch, sizes } from "./support/home.ts";
import { overStdio } from "./support/mcp.ts";
import { cost, sideBySide, speed, timedEach } from "./support/measure.ts";
import { peer, runNode } from "./support/processes.ts";

const subject = "query";
const store = "Store 2";

const figuresOf = ({ channels }) =>
  channels.map(({ netSales, orders }) => [netSales, orders]).sort(([a], [b]) => a - b);

export default async function ({ quick }) {
  const { large } = sizes(quick);
  await runNode([peer("duckdb-import.mjs"), scratch("query.duckdb"), salesFile({ lines: large.lines })]);
  const duckDb = await overStdio([peer("duckdb-server.mjs"), scratch("query.duckdb")]);
  const minimal = await overStdio([peer("sdk-server.mjs")]);
  const theirMonth = () => duckDb.call("month", { store, month: MONTH });

  const rows = [];
  for (const database of DATABASES) {
    const asm = await (await Home.stocked(database, large)).stdio();
    const ourMonth = () => asm.call("pos_query_report", { period: "monthly", dateOrMonth: MONTH, store });
    assert.deepEqual(figuresOf(await ourMonth()), figuresOf(await theirMonth()));
    const { month, duck, day, empty } = await sideBySide(
      {
        month: timedEach(ourMonth, 100),
        duck: timedEach(theirMonth, 20),
        day: timedEach(() => asm.call("pos_query_report", { period: "daily", dateOrMonth: DAY }), 200),
        empty: timedEach(() => minimal.call("empty"), 200),
      },
      { rounds: quick ? 5 : 15, warmUps: 5 },
    );
    const shared = { subject, peakMb: asm.peakMb() };
    rows.push(
      speed({
        ...shared,
        measure: `a store's month, ${database}`,
        ours: month,
        peer: duck,
        peerName: "SDK server on DuckDB",
        atLeast: 4,
      }),
      cost({
        ...shared,
        measure: `four stores' day, ${database}`,
        ours: day,
        peer: empty,
        peerName: "empty SDK call",
        atMost: 10,
      }),
    );
    await asm.close();
  }
  return rows;
}
