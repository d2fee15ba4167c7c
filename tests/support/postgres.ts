// A throwaway PostgreSQL for the whole test run, reached through a socket in a temporary folder. No port is opened.
// This file is vitest's global setup; tests call `postgresUrl`.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const NOBODY = 65534;

function findPrograms() {
  try {
    const folder = execFileSync("pg_config", ["--bindir"], { encoding: "utf8" }).trim();
    return existsSync(join(folder, "initdb")) ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** Whether this run has a PostgreSQL. */
export const hasPostgres = () => process.env.ASM_TEST_POSTGRES !== undefined;

/** Runs statements as the superuser, and gives what they print. */
export function superuser(...statements: string[]) {
  const { programs, socket } = JSON.parse(process.env.ASM_TEST_POSTGRES ?? "{}");
  const args = ["-XAtq", "-h", socket, "-U", "admin", "-d", "postgres", "-v", "ON_ERROR_STOP=1"];
  return execFileSync(join(programs, "psql"), [...args, ...statements.flatMap((text) => ["-c", text])], {
    encoding: "utf8",
  });
}

/** The address of a new, empty database. Its owner is an ordinary role, so row-level security applies. */
export function postgresUrl() {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  superuser(`create database ${name} owner shop`);
  return `postgresql://shop@/${name}?host=${JSON.parse(process.env.ASM_TEST_POSTGRES ?? "{}").socket}`;
}

export function setup() {
  const programs = findPrograms();
  if (!programs) {
    if (process.env.CI) throw new Error("PostgreSQL is not installed, and CI must not leave its tests out.");
    console.warn("PostgreSQL is not installed, so the tests that need it were left out.");
    return undefined;
  }
  const socket = mkdtempSync(join(tmpdir(), "asm-pg-"));
  // initdb refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(socket, NOBODY, NOBODY);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(programs, program), args, { cwd: socket, stdio: "pipe", ...user });

  run("initdb", "-D", "data", "-U", "admin", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  run(
    "pg_ctl",
    "-D",
    "data",
    "-l",
    "log",
    "-w",
    "-o",
    `-c listen_addresses='' -k ${socket} -c fsync=off -c max_connections=300`,
    "start",
  );
  process.env.ASM_TEST_POSTGRES = JSON.stringify({ programs, socket });
  superuser("create role shop login");
  return () => {
    run("pg_ctl", "-D", "data", "-m", "immediate", "stop");
    rmSync(socket, { recursive: true, force: true });
  };
}
