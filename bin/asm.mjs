#!/usr/bin/env node
// Starts `asm`. An older Node hands over to the project's own, so this file uses nothing that Node 20 lacks.
import module from "node:module";

// Unlike an import, this does not load all that these modules have put off.
const require = module.createRequire(import.meta.url);
const { existsSync } = require("node:fs");
const { fileURLToPath } = require("node:url");

const [major, minor] = process.versions.node.split(".").map(Number);
const main = new URL("../apps/cli/dist/main.js", import.meta.url);

if (major >= 24 || (major === 22 && minor >= 19)) {
  if (!existsSync(main)) stop("asm is not built yet. Run npm start in its folder once.");
  module.enableCompileCache();
  await import(main);
} else {
  await handOver(ownNode(), [fileURLToPath(import.meta.url), ...process.argv.slice(2)]);
}

function stop(message) {
  console.error(message);
  process.exit(1);
}

function ownNode() {
  try {
    return require.resolve(`node/bin/node${process.platform === "win32" ? ".exe" : ""}`);
  } catch {
    stop(
      `asm needs Node 22.19 or later. This is ${process.version}, and its own is not installed: run npm start in its folder once.`,
    );
  }
}

async function handOver(node, args) {
  if (process.execve && process.platform !== "win32") process.execve(node, [node, ...args], process.env);

  const { spawn } = await import("node:child_process");
  const child = spawn(node, args, { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("error", (error) => stop(`asm could not start ${node}: ${error.message}`));
  child.on("exit", (code, signal) => {
    if (!signal) process.exit(code);
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  });
}
