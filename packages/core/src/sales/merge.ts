import type { DayLayer, SaleLine } from "./layer.ts";

/** The lines of one layer that no later one has replaced. */
export interface LiveLines {
  layer: DayLayer;
  lines: readonly SaleLine[];
}

/** Applies the layers of one till and kind, oldest first. `disagrees` is about the last of them. */
export function mergeLayers(layers: readonly DayLayer[]): { live: LiveLines[]; disagrees: boolean } {
  let live: LiveLines[] = [];
  let disagrees = false;
  for (const [index, layer] of layers.entries()) {
    if (live.length === 0) live = [{ layer, lines: layer.lines }];
    else ({ live, disagrees } = applyLayer(live, layer, layers.slice(0, index)));
  }
  return { live, disagrees };
}

/** The seconds of the day that a layer speaks for. */
export function spanOf({ lines, coversStart, coversEnd }: DayLayer): { from: number; to: number } {
  let [from, to] = [Infinity, -Infinity];
  for (const { second } of lines) {
    if (second === null) return { from: -Infinity, to: Infinity };
    from = Math.min(from, second);
    to = Math.max(to, second);
  }
  return { from: coversStart ? -Infinity : from, to: coversEnd ? Infinity : to };
}

function applyLayer(before: LiveLines[], layer: DayLayer, earlier: readonly DayLayer[]) {
  const replacedIds = new Set<string | null>(layer.movedOrderIds);
  const refunds = new Set<string>();
  for (const line of layer.lines) {
    if (line.orderId === null) continue;
    if (isRefund(line)) refunds.add(refundOf(line));
    else replacedIds.add(line.orderId);
  }

  // An export that begins after a sale may hold only its refund. That adds to the order, and does not replace it.
  const isReplaced = (line: SaleLine) =>
    replacedIds.has(line.orderId) || (isRefund(line) && refunds.has(refundOf(line)));
  const stored = before.flatMap(({ lines }) => lines);
  const kept = stored.filter((line) => !isReplaced(line));
  const dropped = new Set(stored.filter(isReplaced));
  let incoming = layer.lines;
  let disagrees = false;

  const layerLacksIds = layer.lines.some(lacksId);
  if (layerLacksIds || kept.some(lacksId)) {
    const { pairs, onlyStored, onlyIncoming } = matchByContent(kept, layer.lines);
    const isRepeat = !onlyIncoming.some(lacksId) && earlier.some((other) => sameContent(other.lines, layer.lines));
    const span = spanOf(layer);
    const contradicted = onlyStored.filter(
      (line) =>
        (layerLacksIds || lacksId(line)) &&
        (line.second === null || (line.second >= span.from && line.second <= span.to)),
    );

    if (layer.overlap !== "append" || isRepeat) {
      // Of two copies of a sale, the one with an id knows its order.
      const copies = new Set<SaleLine>();
      for (const [old, fresh] of pairs) {
        if (layer.overlap === "append" && !lacksId(fresh)) continue;
        if (lacksId(old)) dropped.add(old);
        else copies.add(fresh);
      }
      incoming = layer.lines.filter((line) => !copies.has(line));
    }
    if (layer.overlap === "replace") for (const line of contradicted) dropped.add(line);
    if (layer.overlap === null && !isRepeat) {
      // An export can begin or end between two sales of one instant, so there only a different row is a disagreement.
      const newTimes = new Set(onlyIncoming.map(({ second }) => second));
      disagrees = contradicted.some(({ second }) =>
        second === null || newTimes.has(null)
          ? newTimes.size > 0
          : newTimes.has(second) || (second > span.from && second < span.to),
      );
    }
  }

  const live = before.map((part) => ({ layer: part.layer, lines: part.lines.filter((line) => !dropped.has(line)) }));
  return { live: [...live, { layer, lines: incoming }], disagrees };
}

const isRefund = ({ sold, netSales, quantity }: SaleLine) => !sold && (netSales < 0 || quantity < 0);
const refundOf = ({ orderId, second }: SaleLine) => `${orderId}|${second === null ? "" : Math.floor(second / 60)}`;
const lacksId = (line: SaleLine) => line.orderId === null;

/** Spreadsheets drop the seconds when they save a time, so content is matched to the minute. */
const contentOf = ({ second, sold, orders = 1, item, quantity, netSales }: SaleLine) =>
  `${second === null ? "" : Math.floor(second / 60)}|${sold && orders}|${quantity}|${netSales}|${item ?? ""}`;

const sameContent = (a: readonly SaleLine[], b: readonly SaleLine[]) =>
  a.length === b.length && a.map(contentOf).sort().join("\n") === b.map(contentOf).sort().join("\n");

/** Pairs equal rows one to one, so that repeats count. Two rows that both have ids are never the same sale. */
function matchByContent(stored: readonly SaleLine[], incoming: readonly SaleLine[]) {
  const withoutIds = Map.groupBy(stored.filter(lacksId), contentOf);
  const withIds = Map.groupBy(
    stored.filter((line) => !lacksId(line)),
    contentOf,
  );
  const pairs: [SaleLine, SaleLine][] = [];
  const onlyIncoming: SaleLine[] = [];
  for (const line of incoming) {
    const content = contentOf(line);
    const twin = withoutIds.get(content)?.pop() ?? (lacksId(line) ? withIds.get(content)?.pop() : undefined);
    if (twin) pairs.push([twin, line]);
    else onlyIncoming.push(line);
  }
  return { pairs, onlyIncoming, onlyStored: [...withoutIds.values(), ...withIds.values()].flat() };
}
