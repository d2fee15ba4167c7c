import { arrivedOrders, type DayRange, movedOrders, moveWindow, type SalesSource } from "@asm/core";
import type { Run } from "../database/database.ts";
import { layerRefs, readLayers, selectLayerDays, withoutRepeats } from "./layers.ts";
import type { Baseline } from "./publish.ts";
import { type Spool, type StoreDay, widen } from "./spool.ts";

/** For each store and day, the orders that an export takes away from it. */
export type Moves = Map<string, Map<string, string[]>>;

export async function findMoves(run: Run, spool: Spool, source: SalesSource, baseline: Baseline): Promise<Moves> {
  if (![...baseline.values()].some((stored) => stored?.extent)) return new Map();
  const older = async (day: StoreDay) => readLayers(run, withoutRepeats(await layerRefs(run, day)));
  const reach = new Map(
    [...baseline].map(([storeId, stored]) => [storeId, stored?.extent && moveWindow(stored.extent)]),
  );
  const isNearStoredSales = ({ storeId, day }: StoreDay) => {
    const window = reach.get(storeId);
    return window !== undefined && day >= window.from && day <= window.to;
  };

  const arrivals = new Map<string, { days: DayRange; ids: Set<string> }>();
  for (const { storeId, day, lines } of spool.days()) {
    if (!isNearStoredSales({ storeId, day })) continue;
    const ids = arrivedOrders(await older({ storeId, day }), source, lines);
    if (ids.length === 0) continue;
    const own = arrivals.get(storeId) ?? { days: undefined, ids: new Set<string>() };
    for (const id of ids) own.ids.add(id);
    arrivals.set(storeId, { days: widen(own.days, day), ids: own.ids });
  }

  const moves: Moves = new Map();
  for (const [storeId, arrived] of arrivals) {
    for (const { day } of await run(selectLayerDays, { storeId, ...moveWindow(arrived.days) })) {
      const ids = movedOrders(await older({ storeId, day }), source, arrived.ids);
      if (ids.length > 0) moves.set(storeId, (moves.get(storeId) ?? new Map()).set(day, ids));
    }
  }
  return moves;
}
