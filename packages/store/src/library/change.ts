import {
  AsmError,
  type Audience,
  buildSegment,
  type Collection,
  clip,
  findStore,
  type LibraryDocument,
} from "@asm/core";
import { query } from "../database/query.ts";
import { Job, type TenantWork } from "../job.ts";
import { newId, readActiveProfile } from "../profile.ts";
import { deleteSegment, keyOf, readSegmentDocuments, segmentOf, selectSegments } from "./segments.ts";

/** Larger segments answer faster, and smaller ones are rebuilt faster and in less memory. */
const SEGMENT_PASSAGES = 4_000;
const SEGMENT_CHARACTERS = 2_000_000;
const SMALL_SEGMENT_PASSAGES = 500;

const selectHolders = query((tables, { ids }: { ids: string }) =>
  tables.from("asm_document").select(["key", "id"]).where("id", "in", tables.list(ids)),
);
const showSegments = query((tables, { id }: { id: string }) =>
  tables.update("asm_segment").set({ job_id: null }).where("job_id", "=", id),
);

interface Change {
  collection: Collection;
  /** Ids that leave their segments: to be removed, or replaced by an added document. */
  leaving: Set<string>;
  added?: { audience: string; documents: LibraryDocument[] };
}

export async function importDocuments(
  work: TenantWork,
  collection: Collection,
  documents: readonly LibraryDocument[],
  audience: Audience,
) {
  const { stores } = await readActiveProfile(work.database.run, work.tenantId);
  const storeId = audience.storeId === null ? null : findStore(stores, audience.storeId)?.id;
  if (storeId === undefined)
    throw new AsmError("not_found", `There is no store "${clip(audience.storeId ?? "", 80)}". See asm store list.`);
  const latest = new Map(documents.map((document) => [document.id, document]));
  const added = {
    audience: JSON.stringify({ storeId, managersOnly: audience.managersOnly }),
    documents: [...latest.values()],
  };
  const replaced = await apply(work, { collection, leaving: new Set(latest.keys()), added });
  return {
    documents: latest.size,
    passages: added.documents.reduce((sum, { passages }) => sum + passages.length, 0),
    replaced,
  };
}

export async function removeDocuments(work: TenantWork, collection: Collection, ids: readonly string[]): Promise<void> {
  await apply(work, { collection, leaving: new Set(ids) });
}

/** Resolves to the number of documents that left. It starts again when another process changed the collection first. */
async function apply(work: TenantWork, change: Change): Promise<number> {
  for (;;) {
    const left = await Job.run(work, (job) => attempt(work, job, change));
    if (left !== undefined) return left;
  }
}

async function attempt(
  { database }: TenantWork,
  job: Job,
  { collection, leaving, added }: Change,
): Promise<number | undefined> {
  const { segments, holders } = await database.read(async (run) => {
    const segments = await run(selectSegments, { collection });
    const ids = new Set(segments.map(({ id }) => id));
    const holders = await run(selectHolders, { ids: JSON.stringify([...leaving]) });
    return { segments, holders: holders.filter(({ key }) => ids.has(segmentOf(key))) };
  });
  const found = new Set(holders.map(({ id }) => id));
  const missing = added ? undefined : [...leaving].find((id) => !found.has(id));
  if (missing !== undefined)
    throw new AsmError("not_found", `There is no document "${clip(missing, 200)}". See asm document list.`);

  const touched = new Set(holders.map(({ key }) => segmentOf(key)));
  const rebuilt = segments.filter(
    ({ id, audience, passages }) =>
      touched.has(id) || (audience === added?.audience && passages < SMALL_SEGMENT_PASSAGES),
  );
  const writer = new SegmentWriter(job, collection, (segments.at(-1)?.sequence ?? 0) + 1);
  for (const { id, audience } of rebuilt) {
    for (const document of await readSegmentDocuments(database.run, id))
      if (!leaving.has(document.id)) await writer.add(audience, document);
  }
  if (added) for (const document of added.documents) await writer.add(added.audience, document);
  await writer.finish();

  return job.publish(async (run) => {
    const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id).join();
    if (idsOf(await run(selectSegments, { collection })) !== idsOf(segments)) return undefined;
    for (const { id } of rebuilt) await deleteSegment(run, id);
    await run(showSegments, job);
    return found.size;
  });
}

/** Packs whole documents into segments, each for one audience, and stages them. */
class SegmentWriter {
  readonly #job: Job;
  readonly #collection: Collection;
  readonly #open = new Map<string, { documents: LibraryDocument[]; passages: number; characters: number }>();
  #sequence: number;

  constructor(job: Job, collection: Collection, sequence: number) {
    this.#job = job;
    this.#collection = collection;
    this.#sequence = sequence;
  }

  async add(audience: string, document: LibraryDocument): Promise<void> {
    const open = this.#open.get(audience) ?? { documents: [], passages: 0, characters: 0 };
    this.#open.set(audience, open);
    open.documents.push(document);
    open.passages += document.passages.length;
    for (const { text } of document.passages) open.characters += text.length;
    if (open.passages < SEGMENT_PASSAGES && open.characters < SEGMENT_CHARACTERS) return;
    this.#open.delete(audience);
    await this.#stage(audience, open);
  }

  async finish(): Promise<void> {
    for (const [audience, open] of this.#open) await this.#stage(audience, open);
  }

  async #stage(
    audience: string,
    { documents, passages }: { documents: LibraryDocument[]; passages: number },
  ): Promise<void> {
    const [job, id, { head, pages }] = [this.#job, newId(), buildSegment(documents)];
    await job.stage("asm_segment", {
      id,
      collection: this.#collection,
      job_id: job.id,
      sequence: this.#sequence++,
      audience,
      passages,
      head,
    });
    for (const [number, bytes] of pages.entries())
      await job.stage("asm_page", { key: keyOf(id, number), bytes }, bytes.length);
    let position = 0;
    for (const [number, { passages: own, ...info }] of documents.entries()) {
      const key = keyOf(id, number);
      await job.stage("asm_document", { key, id: info.id, passages: own.length, info: JSON.stringify(info) });
      for (const passage of own) {
        await job.stage(
          "asm_passage",
          { key: keyOf(id, position++), document_key: key, passage: JSON.stringify(passage) },
          passage.text.length,
        );
      }
    }
  }
}
