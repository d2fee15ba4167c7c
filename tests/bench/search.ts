// Mixed Latin and Chinese passages, against minisearch with ASM's tokeniser.
import { join } from "node:path";
import { sizes } from "./support/home.ts";
import { cost, sideBySide, speed } from "./support/measure.ts";
import { runNode } from "./support/processes.ts";

const ENGINE = join(import.meta.dirname, "support/search-engine.ts");

export default async function ({ quick }) {
  const count = sizes(quick).large.passages;
  const turnOf = (engine) => async () => {
    const { stdout, peakMb } = await runNode(["--expose-gc", ENGINE, engine, String(count)], { env: process.env });
    return { ...JSON.parse(stdout), peakMb };
  };
  const { asm, minisearch } = await sideBySide(
    { asm: turnOf("asm"), minisearch: turnOf("minisearch") },
    { rounds: quick ? 1 : 3, warmUps: 0 },
  );
  const of = (key, measure) => ({
    subject: "search",
    measure,
    ours: asm[key],
    peer: minisearch[key],
    peerName: "minisearch",
  });
  return [
    speed({ ...of("index", `indexing ${count.toLocaleString("en")} passages`), atLeast: 3, peakMb: asm.peakMb }),
    speed({ ...of("short", "two words"), atLeast: 2 }),
    speed({ ...of("long", "a question of 30 words"), atLeast: 2 }),
    cost({ ...of("addedMb", "memory added by all that"), unit: "MB", atMost: 0.2 }),
  ];
}
