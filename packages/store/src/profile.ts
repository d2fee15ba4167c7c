import { AsmError, clip, type LocationName, type Tenant } from "@asm/core";
import type { Run } from "./database/database.ts";
import { query } from "./database/query.ts";
import { insertRows } from "./database/rows.ts";

/** A tenant as it is stored: with what the tills call its stores. */
export interface Profile extends Tenant {
  locations: readonly LocationName[];
}

export const selectProfile = query((tables) => tables.from("asm_tenant").select(["version", "profile"]));

export async function findProfile(run: Run): Promise<Profile | undefined> {
  const [row] = await run(selectProfile, {});
  return row && JSON.parse(row.profile);
}

export async function readProfile(run: Run, tenantId: string): Promise<Profile> {
  const profile = await findProfile(run);
  if (profile) return profile;
  throw new AsmError(
    "not_found",
    `There is no tenant "${clip(tenantId, 80)}". See asm tenant list, or create it with asm init.`,
  );
}

/** Nothing is imported for a frozen tenant, or taken from it. */
export async function readActiveProfile(run: Run, tenantId: string): Promise<Profile> {
  const profile = await readProfile(run, tenantId);
  if (!profile.frozen) return profile;
  throw new AsmError(
    "tenant_frozen",
    `The tenant "${tenantId}" is frozen, so its data cannot change. See asm tenant unfreeze.`,
  );
}

export const newId = (): string => crypto.randomUUID().replaceAll("-", "").slice(0, 12);

/** The version is random, not counted, so a tenant that is deleted and made again never meets an old cache. */
export const writeProfile = (run: Run, profile: Profile): Promise<void> =>
  insertRows(run, "asm_tenant", [{ version: newId(), profile: JSON.stringify(profile) }], "replace");
