import { hash } from "node:crypto";
import { AsmError, businessDayAt, midnightCuts, type SaleLine, settleDay } from "@asm/core";
import type { Job, TenantWork } from "../job.ts";
import { encodeLines } from "./codec.ts";
import type { ReadExport } from "./import.ts";
import { layerRefs, readLayers, STAGED, selectLayerDays, type Traits, withoutRepeats } from "./layers.ts";
import { findMoves, type Moves } from "./moves.ts";
import { type Baseline, stageDay } from "./publish.ts";
import type { Spool, StoreDay } from "./spool.ts";

/** Makes each day's layer, and settles the day with it. Without a job it only finds out what would happen. */
export async function stageLayers(
  { database: { run }, runtime }: TenantWork,
  job: Job | undefined,
  read: ReadExport,
  baseline: Baseline,
) {
  const { spool, plan, reading, options } = read;
  const moves: Moves = reading.lastingIds ? await findMoves(run, spool, reading.source, baseline) : new Map();
  const today = new Map([...plan.met.values()].map((store) => [store.id, businessDayAt(runtime.now(), store)]));
  const partialDays = new Set(reading.partialDays);
  const storedDays = new Map<string, Set<string>>();
  for (const [storeId, extent] of spool.extents) {
    const rows = baseline.get(storeId) ? await run(selectLayerDays, { storeId, ...extent }) : [];
    storedDays.set(storeId, new Set(rows.map(({ day }) => day)));
  }

  let [changesSales, movedOrders] = [false, 0];
  const disagreements: StoreDay[] = [];
  const leftPartial = new Set(partialDays);
  const isCutAtMidnight = midnightCuts();
  for (const { storeId, day, lines } of touchedDays(spool, moves)) {
    const { from = day, to = day } = (lines.length > 0 && spool.extents.get(storeId)) || {};
    const covers = { coversStart: from < day, coversEnd: to > day };
    const isCut = isCutAtMidnight(day, { lines, ...covers });
    const traits: Traits = {
      source: reading.source,
      ids: lines.every(hasId) ? "all" : lines.some(hasId) ? "some" : "none",
      ...covers,
      partial: lines.length > 0 && (isCut || partialDays.has(day) || day === today.get(storeId)),
      overlap: options.overlap ?? null,
      movedOrderIds: moves.get(storeId)?.get(day) ?? [],
    };
    movedOrders += traits.movedOrderIds.length;
    const bytes = encodeLines(lines);
    const digest = hash("sha256", bytes, "base64url").slice(0, 24);
    const layer = { store_id: storeId, day, import_id: job?.id ?? "", traits: JSON.stringify(traits), digest };
    const older = lines.length === 0 || storedDays.get(storeId)?.has(day) ? await layerRefs(run, { storeId, day }) : [];

    // The layer goes first: lines that no layer names would never be cleaned up.
    await job?.stage("asm_sales_layer", { ...layer, sequence: STAGED });
    await job?.stage("asm_sales_lines", { store_id: storeId, day, digest, bytes }, bytes.length);
    const needed = withoutRepeats([...older, layer]);
    if (needed.pop() !== layer) continue;

    changesSales = true;
    const { sales, disagrees } = settleDay(storeId, day, [...(await readLayers(run, needed)), { ...traits, lines }]);
    if (traits.partial && sales?.partial) leftPartial.add(day);
    if (disagrees) disagreements.push({ storeId, day });
    else if (job) await stageDay(job, { storeId, day }, sales);
  }
  if (disagreements.length > 0) throw disagreement(options.file, disagreements);
  return { changesSales, movedOrders, partialDays: [...leftPartial].sort() };
}

const hasId = ({ orderId }: SaleLine) => orderId !== null;

/** The export's own days, and then those that it only takes orders from. */
function* touchedDays(spool: Spool, moves: Moves): Generator<StoreDay & { lines: SaleLine[] }> {
  yield* spool.days();
  for (const [storeId, days] of moves) {
    for (const day of days.keys()) if (!spool.has({ storeId, day })) yield { storeId, day, lines: [] };
  }
}

function disagreement(file: string, days: StoreDay[]): AsmError {
  const { storeId, day } = days.reduce((first, other) => (other.day < first.day ? other : first));
  const more = days.length > 1 ? ` and on ${days.length - 1} more ${days.length > 2 ? "days" : "day"}` : "";
  return new AsmError(
    "invalid_arguments",
    `${file} disagrees with the stored sales of ${storeId} for the same hours on ${day}${more}, and the rows have no order ids to tell why. ` +
      "Nothing was stored. Use --replace if this file corrects them, or --append if it holds further sales, such as another till's.",
  );
}
