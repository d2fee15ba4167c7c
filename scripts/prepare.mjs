// Builds the command when npm installs this repository from a git URL. Any other install has nothing to do here.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";

// npm sets this only while it prepares a git dependency.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_user_agent?.startsWith("npm/")) {
  rmSync("node_modules", { recursive: true, force: true });
  execFileSync(process.execPath, ["scripts/pnpm.mjs", "bundle"], { stdio: "inherit" });
}
