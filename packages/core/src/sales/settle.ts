import type { DayLayer, SaleLine, SalesSource } from "./layer.ts";
import { type LiveLines, mergeLayers, spanOf } from "./merge.ts";
import { meetAtMidnight } from "./midnight-cut.ts";
import type { ChannelSales, DaySales, HourSales, ItemSales } from "./ports.ts";
import { addKnown, tidyQuantity, UNNAMED_CHANNEL } from "./sum.ts";

export interface SettledDay {
  /** Undefined when no line is left. */
  sales: DaySales | undefined;
  /** The newest layer has rows without ids that disagree with what is stored for the same hours. */
  disagrees: boolean;
}

/** Rolls a store's day up from its layers, oldest first. Every provider's figures come from here. */
export function settleDay(storeId: string, day: string, layers: readonly DayLayer[]): SettledDay {
  const forTotals: LiveLines[] = [];
  const forMix: LiveLines[] = [];
  let partial = false;
  let disagrees = false;

  for (const own of Map.groupBy(layers, ({ source }) => source.till).values()) {
    const merge = (kind: SalesSource["kind"]) => {
      const ofKind = own.filter(({ source }) => source.kind === kind);
      const merged = mergeLayers(ofKind);
      if (ofKind.at(-1) === layers.at(-1)) disagrees = merged.disagrees;
      return merged.live;
    };
    const [orders, items] = [merge("orders"), merge("items")];
    forTotals.push(...orders, ...outsideOrderFiles(items, orders));
    forMix.push(...withoutVoidedOrders(items, orders));
    const selling = own.filter(({ lines }) => lines.length > 0);
    partial ||= selling.length > 0 && selling.every((layer) => layer.partial) && !meetAtMidnight(selling);
  }

  const counted = forTotals.filter(({ lines }) => lines.length > 0);
  if (counted.length === 0) return { sales: undefined, disagrees };
  const estimated = [...new Set(counted.flatMap(({ layer }) => layer.source.estimated))];
  return {
    sales: { storeId, day, partial, estimated, ...rollUpOrders(counted), items: rollUpItems(forMix) },
    disagrees,
  };
}

const filterLines = (parts: LiveLines[], keep: (line: SaleLine) => boolean): LiveLines[] =>
  parts.map(({ layer, lines }) => ({ layer, lines: lines.filter(keep) }));

/** An item file counts towards the totals only for the orders that no order file has. */
function outsideOrderFiles(items: LiveLines[], orders: LiveLines[]): LiveLines[] {
  if (orders.length === 0) return items;
  const ids = new Set(orders.flatMap(({ lines }) => lines.map(({ orderId }) => orderId)));
  const spans = orders.map(({ layer }) => spanOf(layer));
  return filterLines(items, ({ orderId, second }) => {
    if (orderId !== null && ids.has(orderId)) return false;
    if (orderId !== null && !ids.has(null)) return true;
    return second !== null && !spans.some(({ from, to }) => second >= from && second <= to);
  });
}

function withoutVoidedOrders(items: LiveLines[], orders: LiveLines[]): LiveLines[] {
  if (orders.length === 0) return items;
  const byId = Map.groupBy(
    orders.flatMap(({ lines }) => lines),
    ({ orderId }) => orderId,
  );
  return filterLines(
    items,
    ({ orderId }) => orderId === null || (byId.get(orderId)?.some((line) => line.sold || line.netSales !== 0) ?? true),
  );
}

function rollUpOrders(parts: LiveLines[]) {
  const sum = { netSales: 0, orders: 0, guests: 0, discounts: 0, refunds: 0 };
  const channels = new Map<string, ChannelSales>();
  const hours: HourSales[] = [];

  for (const { lines } of parts) {
    // An order is whole in one layer, because a newer layer replaces all of it.
    const orders = new Map<
      string,
      { guests: number; isCounted: boolean; channel: ChannelSales; hour: HourSales | undefined }
    >();
    for (const line of lines) {
      let order = line.orderId === null ? undefined : orders.get(line.orderId);
      if (!order) {
        const name = line.channel ?? UNNAMED_CHANNEL;
        let channel = channels.get(name);
        if (!channel) {
          channel = { name, netSales: 0, orders: 0 };
          channels.set(name, channel);
        }
        const hour = line.second === null ? undefined : Math.floor(line.second / 3600) % 24;
        if (hour !== undefined) hours[hour] ??= { hour, netSales: 0, orders: 0 };
        order = { guests: 0, isCounted: false, channel, hour: hour === undefined ? undefined : hours[hour] };
        if (line.orderId !== null) orders.set(line.orderId, order);
      }

      const newOrders = line.sold && !order.isCounted ? (line.orders ?? 1) : 0;
      order.isCounted ||= line.sold;
      if (line.sold && line.guests > order.guests) {
        sum.guests += line.guests - order.guests;
        order.guests = line.guests;
      }
      sum.orders += newOrders;
      sum.netSales += line.netSales;
      sum.discounts += line.discounts;
      sum.refunds += line.refunds;
      order.channel.orders += newOrders;
      order.channel.netSales += line.netSales;
      if (order.hour) {
        order.hour.orders += newOrders;
        order.hour.netSales += line.netSales;
      }
    }
  }

  const held = (measure: keyof SalesSource["holds"]) =>
    parts.every(({ layer }) => layer.source.holds[measure]) ? sum[measure] : null;
  const isUsed = ({ orders, netSales }: ChannelSales | HourSales) => orders > 0 || netSales !== 0;
  return {
    netSales: held("netSales"),
    orders: sum.orders,
    guests: held("guests"),
    discounts: held("discounts"),
    refunds: parts.some(({ layer }) => layer.source.holds.refunds) ? sum.refunds : null,
    channels: [...channels.values()].filter(isUsed),
    hours: hours.filter(isUsed),
  };
}

function rollUpItems(parts: LiveLines[]): ItemSales[] {
  const items = new Map<string, ItemSales>();
  for (const { layer, lines } of parts) {
    const hasAmounts = layer.source.holds.netSales && !layer.source.unpricedItems;
    for (const { item: name, quantity, itemSales } of lines) {
      if (name === null || (quantity === 0 && itemSales === 0)) continue;
      const item = items.get(name);
      if (item) {
        item.quantity += quantity;
        item.netSales = addKnown(item.netSales, hasAmounts ? itemSales : null);
      } else items.set(name, { name, netSales: hasAmounts ? itemSales : null, quantity });
    }
  }
  return Array.from(items.values(), tidyQuantity);
}
