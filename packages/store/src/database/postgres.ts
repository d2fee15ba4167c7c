import { AsmError, messageOf } from "@asm/core";
import pg from "pg";
import type { Database, Run, TenantDatabase } from "./database.ts";

const CONNECTIONS = 10;
const CONNECT_TIMEOUT_MS = 10_000;
/** SQLSTATE classes that are about the server, not the query: connection, login, database, resources, shutdown, I/O. */
const SERVER_TROUBLE = /^(08|28|3D|3F|53|57|58|25006|42501)/;
const UNSTORABLE_TEXT = ["22021", "22P05"];

export class PostgresDatabase implements Database {
  readonly dialect = "postgres";
  readonly #pool: pg.Pool;
  /** Whom each connection's row-level security is set to. */
  readonly #settings = new WeakMap<pg.PoolClient, string>();
  readonly #statementNames = new Map<string, string>();

  constructor(url: string) {
    this.#pool = new pg.Pool({
      connectionString: url,
      max: CONNECTIONS,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      keepAlive: true,
      allowExitOnIdle: true,
      application_name: "asm",
    });
    // The pool drops a broken connection, and a query on one rejects. Unheard, these events would end the process.
    this.#pool.on("error", () => {});
    this.#pool.on("connect", (client) => client.on("error", () => {}));
  }

  of(tenantId: string | null): TenantDatabase {
    const setting = tenantId === null ? "ids" : `tenant:${tenantId}`;
    const runOn =
      (client: pg.PoolClient): Run =>
      async (query, parameters) => {
        const { sql, values } = query.statement("postgres");
        return send(client, { name: this.#nameOf(sql), text: sql, values: values(tenantId, parameters) });
      };
    const transaction = <T>(begin: string, work: (run: Run) => Promise<T>) =>
      this.#withClient(setting, async (client) => {
        await send(client, { text: begin });
        const result = await work(runOn(client));
        await send(client, { text: "commit" });
        return result;
      });
    const lock = "select pg_advisory_xact_lock(hashtextextended('asm ' || current_setting('asm.access'), 0))";
    return {
      run: (query, parameters) => this.#withClient(setting, (client) => runOn(client)(query, parameters)),
      read: (work) => transaction("begin isolation level repeatable read read only", work),
      write: (work) => transaction(`begin isolation level read committed; ${lock}`, work),
    };
  }

  async bypassesRowSecurity(): Promise<boolean> {
    const text = "select 1 where not row_security_active('asm_tenant')";
    return (await this.#withClient("ids", (client) => send(client, { text }))).length > 0;
  }

  async close(): Promise<void> {
    if (!this.#pool.ending) await this.#pool.end();
  }

  async #withClient<T>(setting: string, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    let client: pg.PoolClient;
    try {
      client = await this.#pool.connect();
    } catch (error) {
      throw unavailable(error);
    }
    let isBroken = false;
    try {
      if (this.#settings.get(client) !== setting) {
        await send(client, { name: "access", text: "select set_config('asm.access', $1, false)", values: [setting] });
        this.#settings.set(client, setting);
      }
      return await work(client);
    } catch (error) {
      isBroken = await client.query("rollback").then(
        () => false,
        () => true,
      );
      throw error;
    } finally {
      client.release(isBroken);
    }
  }

  #nameOf(sql: string): string {
    if (!this.#statementNames.has(sql)) this.#statementNames.set(sql, `q${this.#statementNames.size}`);
    return this.#statementNames.get(sql) as string;
  }
}

async function send<Row>(client: pg.PoolClient, statement: pg.QueryConfig): Promise<Row[]> {
  try {
    return (await client.query(statement)).rows;
  } catch (error) {
    const state = error instanceof pg.DatabaseError ? (error.code ?? "") : undefined;
    if (state === undefined || SERVER_TROUBLE.test(state)) throw unavailable(error);
    if (!UNSTORABLE_TEXT.includes(state)) throw error;
    throw new AsmError(
      "invalid_arguments",
      "A name or id holds a character that PostgreSQL cannot store, such as NUL. Remove it.",
    );
  }
}

function unavailable(error: unknown): AsmError {
  const cause = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  return new AsmError(
    "upstream_failed",
    `PostgreSQL is not available (${cause}). Try again, or check ASM_DATABASE_URL and the server.`,
    { cause: error },
  );
}
