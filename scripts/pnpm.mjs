// Lets `npm start` and `npm test` work with nothing but npm: installs with the pinned pnpm, then runs a script.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", npm_config_global: "false" };

function pnpm(args, stdio) {
  const npx = [process.env.npm_execpath, "exec", "--yes", "--", packageManager];
  const { status } = spawnSync(process.execPath, [...npx, ...args], { stdio, env });
  if (status !== 0) process.exit(status ?? 1);
}

// Set-up talks on stderr, so that stdout holds only what the script prints.
pnpm(["install", "--frozen-lockfile"], ["ignore", 2, 2]);
pnpm(["run", ...process.argv.slice(2)], "inherit");
