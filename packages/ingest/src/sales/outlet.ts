import type { SaleLine, SalesSink, Store } from "@asm/core";
import { DAY_SECONDS } from "../files/dates.ts";
import type { Numbers } from "./cells.ts";
import { dayText, StoreClock } from "./moments.ts";

/** Lines with one id on both sides of the cut-off, and no further apart than this, are one order. */
const LONGEST_ORDER_SECONDS = 3 * 3600;

/** A chain has hundreds of thousands, and most need none of the collections, so those are made when they are used. */
interface Day {
  text: string;
  sheet: string | undefined;
  /** When each order near the day's end was last seen. */
  lateOrders: Map<string, number> | undefined;
  /** Lines near the day's start. They wait, because their order may turn out to have begun the day before. */
  earlyLines: SaleLine[] | undefined;
  /** For files that repeat an order's totals: the orders whose totals have been counted. */
  counted: Set<string> | undefined;
}

/** One store's share of an export, on its way to the sink. */
export class Outlet {
  readonly clock: StoreClock;
  readonly numbers: Numbers;
  readonly days = new Map<number, Day>();
  readonly #storeId: string;
  readonly #sink: SalesSink;
  readonly #joinsOrders: boolean;

  constructor(store: Store, numbers: Numbers, sink: SalesSink, joinsOrders: boolean) {
    this.clock = new StoreClock(store);
    this.numbers = numbers;
    this.#storeId = store.id;
    this.#sink = sink;
    this.#joinsOrders = joinsOrders;
  }

  day(number: number, sheet: string | undefined): Day {
    let day = this.days.get(number);
    if (!day) {
      day = { text: dayText(number), sheet, lateOrders: undefined, earlyLines: undefined, counted: undefined };
      this.days.set(number, day);
    }
    return day;
  }

  add(day: Day, line: SaleLine): void {
    if (this.#joinsOrders && line.orderId !== null && line.second !== null) {
      const sinceStart = line.second - this.clock.dayStart;
      if (sinceStart < LONGEST_ORDER_SECONDS && line.netSales >= 0) {
        day.earlyLines ??= [];
        day.earlyLines.push(line);
        return;
      }
      if (sinceStart >= DAY_SECONDS - LONGEST_ORDER_SECONDS) {
        day.lateOrders ??= new Map();
        day.lateOrders.set(line.orderId, line.second);
      }
    }
    this.#sink.add(this.#storeId, day.text, line);
  }

  /** Sends on the lines that waited. */
  async finish(): Promise<void> {
    for (const [number, day] of this.days) {
      if (!day.earlyLines) continue;
      const before = this.days.get(number - 1);
      for (const line of day.earlyLines.splice(0)) {
        const second = (line.second ?? 0) + DAY_SECONDS;
        const lastSeen = before?.lateOrders?.get(line.orderId ?? "");
        if (before && lastSeen !== undefined && second - lastSeen <= LONGEST_ORDER_SECONDS)
          this.#sink.add(this.#storeId, before.text, { ...line, second });
        else this.#sink.add(this.#storeId, day.text, line);
      }
      await this.#sink.drain();
    }
  }
}
