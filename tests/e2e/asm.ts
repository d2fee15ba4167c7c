// Drives the built `asm` as a user would: through its launcher, in a home of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const LAUNCHER = fileURLToPath(new URL("../../bin/asm.mjs", import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "asm-e2e-"));
const children = new Set();
afterAll(() => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true });
});

export const salesCsv = (...rows) => `Date,Time,Order ID,Item,Quantity,Net Sales\n${rows.join("\n")}\n`;

export class Home {
  folder = mkdtempSync(join(scratch, "home-"));
  /** Nothing is inherited, so no key or database of the developer's is ever used. */
  env = { PATH: process.env.PATH, ASM_HOME: this.folder };

  constructor(env = {}) {
    Object.assign(this.env, env);
  }

  write(name, content) {
    const path = join(this.folder, name);
    writeFileSync(
      path,
      typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
    return path;
  }

  start(...args) {
    const child = spawn(process.execPath, [LAUNCHER, ...args], { env: this.env, cwd: scratch });
    children.add(child);
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"])
      child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
    return { child, output, ended: once(child, "close").then(([code, signal]) => ({ code, signal, ...output })) };
  }

  attempt(...args) {
    const { child, ended } = this.start(...args);
    child.stdin.end();
    return ended;
  }

  async run(...args) {
    const { code, stdout, stderr } = await this.attempt(...args);
    if (code !== 0) throw new Error(`asm ${args.join(" ")} exited ${code}: ${stderr}${stdout}`);
    return stdout;
  }

  async json(...args) {
    return JSON.parse(await this.run(...args, "--json"));
  }

  async call(tool, args, ...flags) {
    return JSON.parse((await this.attempt("call", tool, JSON.stringify(args), ...flags)).stdout);
  }

  /** March's net sales, or the failure's code. */
  async march(...flags) {
    const { totals, error } = await this.call(
      "pos_query_report",
      { period: "monthly", dateOrMonth: "2026-03" },
      ...flags,
    );
    return totals?.netSales ?? error.code;
  }

  /** Creates the shop, and imports these rows. */
  async shop(...rows) {
    await this.run("init", "--name", "Shop", "--timezone", "UTC", "--currency", "USD");
    if (rows.length > 0) await this.run("import", "sales", this.write("sales.csv", salesCsv(...rows)));
    return this;
  }
}
