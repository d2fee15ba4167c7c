import { AsmError } from "@asm/core";
import { type Compilable, type Kysely, sql } from "kysely";
import type { Database, Run } from "./database.ts";
import { MIGRATIONS, Schema } from "./migrations.ts";
import { builderFor, Query } from "./query.ts";
import type { Part } from "./tables.ts";

type FormatTable = Kysely<{ asm_format: { part: string; version: number } }>;

const statement = <Row>(build: (db: FormatTable) => Compilable<Row>) =>
  new Query<unknown, Row>((dialect) => build(builderFor(dialect)));

const findFormatTable = new Query<unknown, unknown>((dialect) => {
  const text =
    dialect === "sqlite"
      ? sql`select 1 from sqlite_schema where name = 'asm_format'`
      : sql`select 1 where to_regclass('asm_format') is not null`;
  return { compile: () => text.compile(builderFor(dialect)) };
});

const createFormatTable = statement((db) =>
  db.schema
    .createTable("asm_format")
    .ifNotExists()
    .addColumn("part", "text", (column) => column.primaryKey())
    .addColumn("version", "integer"),
);

async function versionOf(run: Run, part: Part): Promise<number> {
  const [row] = await run(
    statement((db) => db.selectFrom("asm_format").select("version").where("part", "=", part)),
    {},
  );
  const [version, known] = [row?.version ?? 0, MIGRATIONS[part].length];
  if (version <= known) return version;
  throw new AsmError(
    "not_configured",
    `A newer ASM wrote this database (${part} format ${version}; this one knows ${known}). Upgrade ASM.`,
  );
}

/** Brings a database up to date in one transaction. Of two processes that start together, the second finds it done. */
export async function migrate(database: Database, part: Part): Promise<void> {
  const { run, write } = database.of(null);
  const version = MIGRATIONS[part].length;
  if ((await run(findFormatTable, {})).length > 0 && (await versionOf(run, part)) === version) return;

  await write(async (run) => {
    await run(createFormatTable, {});
    for (const migration of MIGRATIONS[part].slice(await versionOf(run, part))) {
      for (const step of migration(new Schema(database.dialect))) await run(new Query(() => step), {});
    }
    const record = statement((db) =>
      db
        .insertInto("asm_format")
        .values({ part, version })
        .onConflict((conflict) => conflict.column("part").doUpdateSet({ version })),
    );
    await run(record, {});
  });
}
