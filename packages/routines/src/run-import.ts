import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ALL_STORES, AsmError, messageOf, type SalesSink } from "@asm/core";
import { badFileNotice } from "./delivery/message.ts";
import { post } from "./delivery/outbox.ts";
import type { Routine } from "./routine.ts";
import type { Visit } from "./visit.ts";

/** A file is taken once it has been left alone this long. */
const QUIET_MS = 10_000;
const SAVE_EVERY_MS = 1000;
const MOST_FILES = 20_000;
/** Leaves out hidden files, Excel's lock files, and downloads such as `sales.csv.part`. */
const EXPORT_NAME = /^(?!\.|~\$).*\.(csv|tsv|txt|xlsx)$/is;

type Source = NonNullable<Routine["importFrom"]>;
type File = { name: string; signature: string; changedAt: number };

async function look(folder: string, name: string): Promise<File | undefined> {
  const stats = await stat(join(folder, name)).catch(() => undefined);
  return stats && { name, signature: `${stats.size} ${stats.mtimeMs}`, changedAt: stats.mtimeMs };
}

/** Oldest first, so that a later export has the last word. */
async function exportsIn(folder: string): Promise<File[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
    throw new AsmError(
      "not_found",
      `The import folder cannot be read (${messageOf(error)}). Check it on this machine.`,
    );
  });
  const names = entries.filter((entry) => entry.isFile() && EXPORT_NAME.test(entry.name)).map(({ name }) => name);
  if (names.length > MOST_FILES)
    throw new AsmError("invalid_arguments", `${folder} holds more than ${MOST_FILES} exports. Move the old ones away.`);
  const files = await Promise.all(names.map((name) => look(folder, name)));
  return files.filter((file) => file !== undefined).sort((a, b) => a.changedAt - b.changedAt);
}

/** Imports the folder's new and changed files. They are never moved or altered. */
export async function runImport(visit: Visit, source: Source): Promise<void> {
  const { hold, byHand, signal } = visit;
  const files = await exportsIn(source.folder);
  const signatures = new Map(files.map(({ name, signature }) => [name, signature]));
  // A run by hand gives refused files another try.
  const done = (hold.track.files ?? []).filter(
    ([name, signature, error]) => signatures.get(name) === signature && !(byHand && error),
  );
  hold.track.files = done;
  const known = new Set(done.map(([name]) => name));
  const fresh = files.filter(({ name }) => !known.has(name));

  const youngest = fresh.at(-1)?.changedAt ?? 0;
  const wait = Math.min(youngest + QUIET_MS - Date.now(), QUIET_MS);
  if (wait > 0) await sleep(wait, undefined, { signal });

  let saveAt = 0;
  for (const file of fresh) {
    signal?.throwIfAborted();
    const isUnchanged = async () => (await look(source.folder, file.name))?.signature === file.signature;
    if (!(await isUnchanged())) continue;
    try {
      const { outcome } = await importFile(visit, source, file.name, isUnchanged);
      done.push([file.name, file.signature]);
      visit.conclude("imported", `${file.name}: ${outcome}`);
    } catch (error) {
      if (!(await isUnchanged())) continue;
      // These are no fault of the file's, which is tried again.
      if (error instanceof AsmError && ["upstream_failed", "tenant_frozen"].includes(error.code)) throw error;
      done.push([file.name, file.signature, messageOf(error)]);
      post(visit, badFileNotice(visit, file, messageOf(error)));
      visit.conclude("failed", `${file.name} was not imported: ${messageOf(error)}`);
    }
    // The list may be long, and a file that is read again after a crash changes nothing.
    if (Date.now() < saveAt) continue;
    await hold.save();
    saveAt = Date.now() + SAVE_EVERY_MS;
  }
}

function importFile({ host, access }: Visit, source: Source, name: string, isUnchanged: () => Promise<boolean>) {
  const { tenantId, scopeId } = access.context;
  const inScope = new Set(access.stores.map(({ id }) => id));
  const within = (sink: SalesSink): SalesSink => ({
    ...sink,
    storeFor(location) {
      const store = sink.storeFor(location);
      if (scopeId === ALL_STORES || inScope.has(store.id)) return store;
      throw new AsmError("forbidden", `It has sales of "${store.name}", which is outside this routine's scope.`);
    },
  });
  const options = { file: name, storeId: inScope.has(scopeId) ? scopeId : undefined };
  return host.store.importSales(tenantId, options, async (sink) => {
    const reading = await host.readSales(join(source.folder, name), within(sink), source.options);
    if (await isUnchanged()) return reading;
    throw new Error("It changed while it was read.");
  });
}
