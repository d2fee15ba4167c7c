import { findStore, idFromName, type Store, type StoreGroup } from "../policy/tenant.ts";
import { AsmError, clip } from "../toolbox/failure.ts";

const NEW_STORES_LIMIT = 5_000;
const NAME_LIMIT = 200;

/** What a till calls one of the tenant's stores. */
export interface LocationName {
  name: string;
  storeId: string;
}

export interface LocationDirectory {
  stores: readonly Store[];
  /** A new store must not take a group's id, since a scope names either. */
  groups: readonly StoreGroup[];
  locations: readonly LocationName[];
}

/** Letter case, width and spacing differ between a till's own exports. */
export const locationKey = (name: string): string => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/**
 * Decides which store each location of one export is. A remembered name goes to its store, and so does a store's own
 * name. The first unknown one goes to the chosen store, or to an only store that has no name yet. Any other is a new store.
 */
export class LocationPlan {
  readonly newStores: Store[] = [];
  readonly newLocations: LocationName[] = [];
  /** Each location that was asked for, as the file spells it, in the order met. */
  readonly met = new Map<string | null, Store>();
  readonly #stores: readonly Store[];
  readonly #takenIds: string[];
  readonly #remembered: Set<string>;
  readonly #chosen: Store | undefined;
  readonly #known = new Map<string, Store>();
  /** Takes the first unknown name. */
  #vacant: Store | undefined;

  /**
   * `expected` holds the export's locations, once they are known: a store that a later row names is then not given
   * to an earlier, unknown name.
   */
  constructor(
    { stores, groups, locations }: LocationDirectory,
    chosen: string | undefined,
    expected: Iterable<string | null> = [],
  ) {
    this.#stores = stores;
    this.#takenIds = [...stores, ...groups].map(({ id }) => id);
    this.#remembered = new Set(locations.map(({ name }) => locationKey(name)));
    this.#chosen = chosen === undefined ? undefined : findStore(stores, chosen);
    if (chosen !== undefined && !this.#chosen) {
      throw new AsmError("not_found", `There is no store "${clip(chosen, 80)}". See asm store list.`);
    }
    const byId = new Map(stores.map((store) => [store.id, store]));
    for (const store of stores.toReversed()) this.#known.set(locationKey(store.name), store);
    for (const { name, storeId } of locations) {
      const store = byId.get(storeId);
      if (store) this.#known.set(locationKey(name), store);
    }
    this.#vacant = this.#chosen ?? (stores.length === 1 && locations.length === 0 ? stores[0] : undefined);
    for (const name of expected) {
      if (name !== null && this.#known.get(locationKey(name)) === this.#vacant) this.#vacant = undefined;
    }
  }

  storeFor(location: string | null): Store {
    let store = this.met.get(location);
    if (!store) {
      store = location?.trim() ? this.#named(location.trim()) : this.#unnamed();
      this.met.set(location, store);
    }
    return store;
  }

  /** Whether another plan reads every location met here as the same store, with the same day and currency. */
  agreesWith(other: LocationPlan): boolean {
    return [...this.met].every(([location, store]) => {
      const theirs = other.storeFor(location);
      return theirs.id === store.id && changedSalesSettings(store, theirs).length === 0;
    });
  }

  #unnamed(): Store {
    const store = this.#chosen ?? (this.#stores.length === 1 ? this.#stores[0] : undefined);
    if (store) return store;
    const ids = clip(this.#stores.map(({ id }) => id).join(", "), 500);
    throw new AsmError(
      "invalid_arguments",
      `Rows in this file name no location. Say whose they are with --store, one of: ${ids}.`,
    );
  }

  #named(name: string): Store {
    const key = locationKey(name);
    const store = this.#known.get(key) ?? this.#vacant ?? this.#newStore(name);
    if (store === this.#vacant) this.#vacant = undefined;
    this.#known.set(key, store);
    if (!this.#remembered.has(key)) this.newLocations.push({ name, storeId: store.id });
    this.#remembered.add(key);
    return store;
  }

  #newStore(name: string): Store {
    const model = this.#chosen ?? this.#stores[0];
    if (!model) throw new AsmError("not_configured", "This tenant has no store yet. Add one with asm store add.");
    if (this.newStores.length === NEW_STORES_LIMIT) {
      const advice = "If that column does not hold stores, name the right one with --map location=Column.";
      throw new AsmError("invalid_arguments", `This file names more than ${NEW_STORES_LIMIT} new locations. ${advice}`);
    }
    const store = {
      ...model,
      id: idFromName(name, this.#takenIds),
      name: clip(name, NAME_LIMIT),
      location: null,
      monthlyTarget: null,
    };
    this.newStores.push(store);
    this.#takenIds.push(store.id);
    return store;
  }
}

/** Stored sales were read under these settings, so they cannot change while a store has any. */
export const changedSalesSettings = (before: Store, after: Store) =>
  (["currency", "timezone", "dayStarts"] as const).filter((setting) => before[setting] !== after[setting]);
