import { InMemoryAsmDataProvider, MemoryAsmStateStore } from "@asm/core";
import { providerCases, stateCases } from "@asm/core/testing";
import { describe, test } from "vitest";
import { ENGINES, open, reader } from "./support.ts";

async function load(store, { tenant, sales = [], shelves = [], macro = {}, places = [] }) {
  for (const settings of tenant.stores) await store.tenants.create(tenant, settings);
  for (const group of tenant.groups) await store.tenants.setGroup(tenant.id, group);
  for (const { storeId, day, layers } of sales) {
    for (const { lines, source } of layers()) {
      await store.importSales(
        tenant.id,
        { file: "seed", storeId },
        reader(
          lines.map((line) => [day, line]),
          { source },
        ),
      );
    }
  }
  for (const { collection, documents, audience } of shelves)
    await store.importDocuments(tenant.id, collection, documents, audience);
  for (const [category, series] of Object.entries(macro)) await store.importMacroSeries(tenant.id, category, series);
  await store.importPlaces(tenant.id, places);
}

describe("in memory", () => {
  for (const { name, run } of providerCases)
    test(name, () => run(async (tenants) => new InMemoryAsmDataProvider({ tenants })));
  for (const { name, run } of stateCases)
    test(name, () => run(async (runtime) => new MemoryAsmStateStore({ runtime })));
});

describe.each(ENGINES)("%s", (_, locate) => {
  const location = locate();
  const openLoaded = async (tenants) => {
    const store = await open(location);
    for (const seed of tenants) await load(store, seed);
    return store;
  };
  for (const { name, run } of providerCases) test(name, () => run(openLoaded));
  for (const { name, run } of stateCases)
    test(name, () => run(async (runtime) => (await open(location, { runtime })).state));
});
