import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { settleDay, toMajorUnits } from "@asm/core";
import { readSales } from "../src/index.ts";

const folder = mkdtempSync(join(tmpdir(), "asm-ingest-"));
let files = 0;

export const removeFiles = () => rmSync(folder, { recursive: true, force: true });

/** Writes a file in a folder of its own. */
export function write(name, content, parent = join(folder, String(files++))) {
  const path = join(parent, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Imports exports into layers, and rolls them up as every provider does. */
export class Shop {
  layers = new Map();
  locations = new Set();

  constructor(settings = {}) {
    this.store = { id: "main", timezone: "America/New_York", currency: "USD", dayStarts: "00:00", ...settings };
  }

  async importFile(path, options) {
    const days = new Map();
    const sink = {
      storeFor: (location) => this.locations.add(location) && { ...this.store, id: location ?? "main" },
      add(storeId, day, line) {
        const key = `${day} ${storeId}`;
        if (!days.has(key)) days.set(key, []);
        days.get(key).push(line);
      },
      drain: async () => {},
    };
    const reading = await readSales(path, sink, options);
    for (const [key, lines] of days) {
      const layer = {
        source: reading.source,
        lines,
        coversStart: false,
        coversEnd: false,
        partial: false,
        overlap: null,
        movedOrderIds: [],
      };
      this.layers.set(key, [...(this.layers.get(key) ?? []), layer]);
    }
    return reading;
  }

  import(content, options) {
    return this.importFile(write("sales.csv", content), options);
  }

  days(prefix = "") {
    return [...this.layers]
      .filter(([key]) => key.startsWith(prefix))
      .flatMap(([key, layers]) => settleDay(key.slice(11), key.slice(0, 10), layers).sales ?? []);
  }

  /** The totals of the days that begin with `prefix`, in major units. */
  totals(prefix) {
    const days = this.days(prefix);
    const sum = (measure) =>
      days.some((day) => day[measure] === null) ? null : days.reduce((total, day) => total + day[measure], 0);
    const money = (measure) => (sum(measure) === null ? null : toMajorUnits(sum(measure), this.store.currency));
    return {
      netSales: money("netSales"),
      orders: sum("orders"),
      guests: sum("guests"),
      discounts: money("discounts"),
      refunds: money("refunds"),
    };
  }
}

export const csv = (...lines) => `${lines.join("\n")}\n`;
export const D = "2026-03-13";

export async function totalsOf(lines, { options, ...store } = {}) {
  const shop = new Shop(store);
  await shop.import(csv(...lines), options);
  return shop.totals(D);
}
