// Shops, set up through the built `asm` as a user would.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@asm/store";
import { hasPostgres, postgresUrl } from "../../support/postgres.ts";
import { CENTRE, jsonLines, passages, places, priceSeries, statute, writeInput, writeSales } from "./data.ts";
import { listening, overHttp, overStdio } from "./mcp.ts";
import { bareEnvironment, runNode } from "./processes.ts";

const LAUNCHER = join(import.meta.dirname, "../../../bin/asm.mjs");

/** Shared by a run's subjects, and removed after it. */
export const scratch = (name) => join(process.env.ASM_BENCH_FOLDER, name);

export const DATABASES = hasPostgres() ? ["SQLite", "PostgreSQL"] : ["SQLite"];
export const OWNER = { tenantId: "shop", scopeId: "all", roles: ["owner", "operator"] };
export const STORE_FLAGS = ["--timezone", "UTC", "--currency", "USD"];

/** `large` is ten times what a small chain usually brings. A quick run cuts it to the usual. */
export const sizes = (quick) => ({
  small: { lines: 20_000, passages: 200, articles: 50, places: 50, months: 36 },
  large: quick
    ? { lines: 200_000, passages: 5000, articles: 500, places: 500, months: 60 }
    : { lines: 2_000_000, passages: 50_000, articles: 5000, places: 5000, months: 600 },
});

export function salesFile(shape) {
  const path = scratch(`sales-${Object.entries(shape).flat().join("-")}.csv`);
  return existsSync(path) ? path : writeSales(path, shape);
}

export class Home {
  constructor(folder, url) {
    this.folder = folder;
    this.url = url;
    this.env = { ...bareEnvironment, ASM_HOME: folder, ASM_TENANT: OWNER.tenantId, ASM_DATABASE_URL: url };
  }

  static blank(database = "SQLite") {
    return new Home(mkdtempSync(scratch("home-")), database === "SQLite" ? undefined : postgresUrl());
  }

  /** With a tenant and one store, to which an import adds the others. */
  static async create(database) {
    const home = Home.blank(database);
    await home.addTenant(OWNER.tenantId);
    // Far above the default, which would refuse the benchmark's floods.
    home.configure({ http: { requestsPerSecond: 1e6 } });
    return home;
  }

  /** With data of every kind. It is made once in a run. */
  static async stocked(database, size) {
    const note = scratch(`${database}-${size.lines}.json`);
    if (existsSync(note)) return new Home(...JSON.parse(readFileSync(note, "utf8")));
    const home = await Home.create(database);
    for (const args of Object.values(home.imports(size))) await home.asm(...args);
    writeInput(note, [home.folder, home.url ?? ""]);
    return home;
  }

  /** By kind, the command that imports an input of this size. */
  imports(size) {
    return {
      sales: ["import", "sales", salesFile({ lines: size.lines })],
      knowledge: ["import", "knowledge", this.write("handbook.jsonl", jsonLines(passages(size.passages)))],
      law: ["import", "law", this.write("act.md", statute(size.articles))],
      macro: ["import", "macro", this.write("prices.csv", priceSeries(size.months)), "--category", "market_cpi"],
      places: ["import", "places", this.write("places.json", places(size.places))],
    };
  }

  addTenant(id) {
    const location = Object.values(CENTRE).join();
    return this.asm("init", "--tenant", id, "--name", "Store 1", "--location", location, ...STORE_FLAGS);
  }

  write(name, content) {
    const path = join(this.folder, name);
    mkdirSync(join(path, ".."), { recursive: true });
    return writeInput(path, content);
  }

  configure(settings) {
    const path = join(this.folder, "config.json");
    writeInput(path, { ...(existsSync(path) && JSON.parse(readFileSync(path, "utf8"))), ...settings });
  }

  /** The same data under default settings. */
  withDefaults() {
    const home = new Home(mkdtempSync(scratch("home-")), this.url);
    symlinkSync(join(this.folder, "database"), join(home.folder, "database"));
    return home;
  }

  asm(...args) {
    return runNode([LAUNCHER, ...args], { env: this.env });
  }

  async json(...args) {
    return JSON.parse((await this.asm(...args, "--json")).stdout);
  }

  async token(...flags) {
    return (await this.json("token", "create", "--role", OWNER.roles.join(), ...flags)).text;
  }

  stdio(...flags) {
    return overStdio([LAUNCHER, "serve", ...flags], this.env);
  }

  listen(...flags) {
    return listening([LAUNCHER, "serve", "--http", "0", ...flags], this.env);
  }

  async http(...flags) {
    return overHttp([LAUNCHER, "serve", "--http", "0", ...flags], this.env, await this.token());
  }

  openStore() {
    return openStore(this.url ? { url: this.url } : { folder: join(this.folder, "database") });
  }
}
