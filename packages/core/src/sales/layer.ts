import type { Money } from "./money.ts";

/** One row of an export, understood. A figure that the row lacks is 0; `SalesSource.holds` tells that from unknown. */
export interface SaleLine {
  /**
   * Seconds by the clock since the midnight that begins the business day's date, so 01:00 on the next date is 90,000.
   * Null when the row has no time.
   */
  second: number | null;
  /** Null when there is none, or a spreadsheet ruined it. Such a row is an order of its own. */
  orderId: string | null;
  /** Not void, not a refund, and with a quantity above 0. A void row stays, with no amounts, to replace what it voids. */
  sold: boolean;
  /** For a row without an id that sums several orders, such as a day's: how many. */
  orders?: number;
  channel: string | null;
  /** The order's guests, on any or all of its lines. */
  guests: number;
  /** What this row adds to the totals, after discounts and refunds. */
  netSales: Money;
  discounts: Money;
  refunds: Money;
  item: string | null;
  quantity: number;
  /** What this row adds to its item. It differs from `netSales` where an order's total stands on its first row. */
  itemSales: Money;
}

/** What is true of a whole export. */
export interface SalesSource {
  /** The till, such as `toast`. Orders from different tills never replace each other. */
  till: string;
  /** Where a till has both kinds of file, `orders` gives the totals and `items` the product mix. */
  kind: "orders" | "items";
  holds: { netSales: boolean; guests: boolean; discounts: boolean; refunds: boolean };
  /** The totals that are estimates, such as `refunds`. */
  estimated: readonly string[];
  /** Only whole orders have amounts, so what each item brought in is unknown. */
  unpricedItems?: boolean;
}

/**
 * What one import says about one store's day. Layers never change: a day's sales are a function of its layers,
 * so undoing an import is removing its layers.
 */
export interface DayLayer {
  source: SalesSource;
  lines: readonly SaleLine[];
  /** The export also holds sales of this store from an earlier, or a later, day; so it covers that end of this one. */
  coversStart: boolean;
  coversEnd: boolean;
  /** The export is known to cover only a part of this day. */
  partial: boolean;
  /** The user's answer for rows without ids that disagree with what is stored for the same hours. */
  overlap: "replace" | "append" | null;
  /** Orders that earlier layers put on this day, and that this export puts on another. */
  movedOrderIds: readonly string[];
}
