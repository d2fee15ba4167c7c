import { sql } from "kysely";
import type { Run } from "./database.ts";
import { onKey, type Query, query } from "./query.ts";
import { TABLES, type TableName, type Tables } from "./tables.ts";

/** Rows go in statements of these sizes, so that each table needs only a few prepared ones. */
const BATCH_SIZES = [64, 8, 1];

type Conflict = "refuse" | "keep" | "replace";

const inserts = new Map<string, Query<unknown[], unknown>>();

/** Inserts many rows. `conflict` says what becomes of a stored row with the same key. */
export async function insertRows<Name extends TableName>(
  run: Run,
  table: Name,
  rows: readonly Tables[Name][],
  conflict: Conflict = "refuse",
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Tables[Name] & string)[];
  let done = 0;
  for (const size of BATCH_SIZES) {
    for (; done + size <= rows.length; done += size) {
      const values: unknown[] = [];
      for (const row of rows.slice(done, done + size)) for (const column of columns) values.push(row[column]);
      await run(insertOf(table, columns, size, conflict), values);
    }
  }
}

function insertOf(table: TableName, columns: string[], size: number, conflict: Conflict): Query<unknown[], unknown> {
  const name = `${table} ${columns} ${size} ${conflict}`;
  let insert = inserts.get(name);
  insert ??= query((tables, values: unknown[]) => {
    const row = (index: number) =>
      Object.fromEntries(columns.map((column, offset) => [column, values[index * columns.length + offset]]));
    const builder = tables.insert(table, ...(Array.from({ length: size }, (_, index) => row(index)) as never[]));
    if (conflict === "refuse") return builder;
    const changed = columns.filter((column) => !(TABLES[table].key as string[]).includes(column));
    const fresh = Object.fromEntries(changed.map((column) => [column, sql.ref(`excluded.${column}`)]));
    return builder.onConflict((on) =>
      conflict === "keep" ? onKey(table, on).doNothing() : onKey(table, on).doUpdateSet(fresh),
    );
  });
  inserts.set(name, insert);
  return insert;
}

const PAGE_ROWS = 256;

/** All of a tenant's rows in a table, a page at a time, in the order of their keys. */
export async function* readRows<Name extends TableName>(run: Run, table: Name): AsyncGenerator<Tables[Name][]> {
  const key: string[] = TABLES[table].key;
  const page = (isFirst: boolean) =>
    query((tables, last: Record<string, unknown>) => {
      let rows = tables.from<TableName>(table).selectAll().limit(PAGE_ROWS);
      for (const column of key) rows = rows.orderBy(sql.ref(column));
      if (isFirst) return rows;
      return rows.where(
        sql<boolean>`(${sql.join(key.map(sql.ref))}) > (${sql.join(key.map((column) => last[column]))})`,
      );
    });
  const next = page(false);
  for (let rows: Record<string, unknown>[] = await run(page(true), {}); rows.length > 0; ) {
    yield rows.map(({ tenant_id: _, ...row }) => row as Tables[Name]);
    rows = rows.length < PAGE_ROWS ? [] : await run(next, rows.at(-1) ?? {});
  }
}

export const deleteRows = (run: Run, table: TableName) =>
  run(
    query((tables) => tables.delete(table)),
    {},
  );
