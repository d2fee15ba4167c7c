import {
  AsmError,
  changedSalesSettings,
  checkId,
  clip,
  findStore,
  parseStore,
  type Store,
  type StoreGroup,
  type Tenant,
} from "@asm/core";
import type { Database, Run } from "./database/database.ts";
import { tenantIdsIn } from "./database/query.ts";
import { findProfile, type Profile, readProfile, writeProfile } from "./profile.ts";
import { salesData } from "./sales/days.ts";

const selectIds = tenantIdsIn("asm_tenant");

/** Creates and changes tenants, their stores and their groups. Each change is one transaction. */
export class Tenants {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async ids(): Promise<string[]> {
    return (await this.#database.of(null).run(selectIds, {})).map(({ tenant_id }) => tenant_id);
  }

  get(tenantId: string): Promise<Profile> {
    return readProfile(this.#database.of(tenantId).run, tenantId);
  }

  /** Creates the tenant, if it is new, and a store in it. Doing exactly the same again changes nothing. */
  async create({ id, name }: Pick<Tenant, "id" | "name">, settings: unknown): Promise<Store> {
    const store = parseStore(settings);
    return this.#database.of(checkId(id, "tenant")).write(async (run) => {
      const profile = (await findProfile(run)) ?? { id, name, frozen: false, stores: [], groups: [], locations: [] };
      if (profile.stores.some((other) => JSON.stringify(other) === JSON.stringify(store))) return store;
      if (
        [...profile.stores, ...profile.groups].some((other) => other.id === store.id) ||
        findStore(profile.stores, store.name)
      ) {
        const advice = "Change it with asm store set, or choose another name and id.";
        throw new AsmError(
          "invalid_arguments",
          `The tenant "${id}" already has "${store.name}" (${store.id}). ${advice}`,
        );
      }
      await writeProfile(run, { ...profile, stores: [...profile.stores, store] });
      return store;
    });
  }

  async setFrozen(tenantId: string, frozen: boolean): Promise<void> {
    await this.#change(tenantId, async (profile) => ({ ...profile, frozen }));
  }

  async changeStore(
    tenantId: string,
    idOrName: string,
    settings: Partial<Record<Exclude<keyof Store, "id">, unknown>>,
  ): Promise<Store> {
    let changed: Store | undefined;
    await this.#change(tenantId, async (profile, run) => {
      const before = storeIn(profile, idOrName);
      const after = parseStore({ ...before, ...settings, id: before.id });
      const fixed = changedSalesSettings(before, after);
      if (fixed.length > 0 && (await salesData(run).salesExtent([before.id]))) {
        const advice =
          "Undo its imports (asm import list, asm import undo), change the setting, and import the files again.";
        throw new AsmError(
          "invalid_arguments",
          `The stored sales of ${before.id} were read with its present ${fixed.join(" and ")}. ${advice}`,
        );
      }
      changed = after;
      return { ...profile, stores: profile.stores.map((store) => (store === before ? after : store)) };
    });
    return changed as Store;
  }

  /** Only a store without sales can go. */
  async removeStore(tenantId: string, idOrName: string): Promise<void> {
    await this.#change(tenantId, async (profile, run) => {
      const { id } = storeIn(profile, idOrName);
      if (await salesData(run).salesExtent([id])) {
        throw new AsmError(
          "invalid_arguments",
          `The store ${id} has sales. Undo its imports first (asm import list, asm import undo).`,
        );
      }
      return {
        ...profile,
        stores: profile.stores.filter((store) => store.id !== id),
        groups: profile.groups.map((group) => ({
          ...group,
          storeIds: group.storeIds.filter((member) => member !== id),
        })),
        locations: profile.locations.filter(({ storeId }) => storeId !== id),
      };
    });
  }

  /** Creates the group, or replaces its members. */
  async setGroup(tenantId: string, { id, storeIds }: StoreGroup): Promise<void> {
    await this.#change(tenantId, async (profile) => {
      if (profile.stores.some((store) => store.id === id)) {
        throw new AsmError("invalid_arguments", `"${id}" is a store's id. Choose another for the group.`);
      }
      const group = {
        id: checkId(id, "group"),
        storeIds: [...new Set(storeIds.map((member) => storeIn(profile, member).id))],
      };
      return { ...profile, groups: [...profile.groups.filter((other) => other.id !== id), group] };
    });
  }

  async removeGroup(tenantId: string, id: string): Promise<void> {
    await this.#change(tenantId, async (profile) => {
      const groups = profile.groups.filter((group) => group.id !== id);
      if (groups.length < profile.groups.length) return { ...profile, groups };
      throw new AsmError("not_found", `There is no group "${clip(id, 80)}". See asm store list.`);
    });
  }

  #change(tenantId: string, change: (profile: Profile, run: Run) => Promise<Profile>): Promise<void> {
    return this.#database
      .of(tenantId)
      .write(async (run) => writeProfile(run, await change(await readProfile(run, tenantId), run)));
  }
}

function storeIn({ stores }: Tenant, idOrName: string): Store {
  const store = findStore(stores, idOrName);
  if (store) return store;
  throw new AsmError("not_found", `There is no store "${clip(idOrName, 80)}". See asm store list.`);
}
