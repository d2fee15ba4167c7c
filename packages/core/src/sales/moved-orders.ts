// A till whose ids last can move an order to another day, as when a tab is closed the next morning.
// The newer export then has to take the order away from the day that an older one gave it.
import { addDays, type DayRange } from "./calendar.ts";
import type { DayLayer, SaleLine, SalesSource } from "./layer.ts";
import { mergeLayers } from "./merge.ts";

const FURTHEST_MOVE_DAYS = 31;

/** The days to or from which an order of these days may have moved. */
export const moveWindow = ({ from, to }: DayRange): DayRange => ({
  from: addDays(from, -FURTHEST_MOVE_DAYS),
  to: addDays(to, FURTHEST_MOVE_DAYS),
});

/** The orders that a new export sells on a day, and that the day's older layers do not. */
export function arrivedOrders(older: readonly DayLayer[], source: SalesSource, lines: readonly SaleLine[]): string[] {
  const stored = storedOrders(older, source);
  return [...soldOrders(lines)].filter((id) => !stored.has(id));
}

/** The orders that a day's older layers sell, and that have arrived on another day. */
export function movedOrders(older: readonly DayLayer[], source: SalesSource, arrived: ReadonlySet<string>): string[] {
  return [...storedOrders(older, source)].filter((id) => arrived.has(id));
}

function storedOrders(older: readonly DayLayer[], { till, kind }: SalesSource): Set<string> {
  const { live } = mergeLayers(older.filter(({ source }) => source.till === till && source.kind === kind));
  return soldOrders(live.flatMap(({ lines }) => lines));
}

function soldOrders(lines: readonly SaleLine[]): Set<string> {
  const ids = new Set<string>();
  for (const { orderId, sold } of lines) if (sold && orderId !== null) ids.add(orderId);
  return ids;
}
