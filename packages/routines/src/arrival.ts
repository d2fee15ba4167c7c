import { addDays, type DayRange, daysOf, type SalesData, type Store, weekdayOf } from "@asm/core";
import { digest } from "./track.ts";

const HABIT_DAYS = 28;
/** With less history than this, a store is not known to close on any weekday. */
const HABIT_KNOWN_DAYS = 14;
const DAYS_AFTER = 7;

export interface Arrival {
  /** A digest of the period's stored sales. Undefined when there are none. */
  sales: string | undefined;
  /** The stores whose data has not all come. */
  lacking: Store[];
  /** The stores have no data before the period's end, as when they have just been added. */
  isBeforeData: boolean;
}

/** How much of a period's data is there. A store is not waited for on a weekday when it is always closed. */
export async function arrivalOf(data: SalesData, stores: readonly Store[], range: DayRange): Promise<Arrival> {
  const { from, to } = range;
  const days = await data.salesDays({ from, to, storeIds: stores.map(({ id }) => id), detail: true });
  const partial = new Set(days.filter((day) => day.partial).map(({ storeId }) => storeId));
  const finished = new Set(days.filter(({ day }) => day === to).map(({ storeId }) => storeId));
  const storeIds = stores.map(({ id }) => id).filter((id) => !finished.has(id));
  const around = { from: addDays(from, -HABIT_DAYS), to: addDays(to, DAYS_AFTER) };
  const history = storeIds.length > 0 ? await data.salesDays({ ...around, storeIds, detail: false }) : [];
  const byStore = Map.groupBy(history, ({ storeId }) => storeId);

  const isLate = ({ id }: Store) => {
    const traded = (byStore.get(id) ?? []).map(({ day }) => day);
    const [first, last] = [traded[0], traded.at(-1)];
    // A store that has been silent for weeks does not hold up a report on the others.
    if (first === undefined || last === undefined) return days.length === 0;
    const isKnown = first <= addDays(from, -HABIT_KNOWN_DAYS);
    const weekdays = new Set(traded.map(weekdayOf));
    const expected = daysOf(range).filter((day) => !isKnown || weekdays.has(weekdayOf(day)));
    // A gap with later data after it is taken for a holiday, and the report names it.
    return expected.some((day) => days.length === 0 || day > last);
  };
  return {
    sales: days.length > 0 ? digest(days.map(digest)) : undefined,
    lacking: stores.filter((store) => partial.has(store.id) || (!finished.has(store.id) && isLate(store))),
    isBeforeData: days.length === 0 && !history.some(({ day }) => day <= to),
  };
}
