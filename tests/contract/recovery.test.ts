import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { remove, temporaryFolder } from "./support/machine.ts";

const script = fileURLToPath(new URL("./support/report-process.ts", import.meta.url));

test("a Durable report killed in every phase repeats no committed step, and is charged once", () => {
  const [folder, undisturbed] = [temporaryFolder(), temporaryFolder()];
  onTestFinished(() => [folder, undisturbed].forEach(remove));
  const run = (where, steps) => spawnSync(process.execPath, [script, where, String(steps)], { encoding: "utf8" });

  for (const steps of [0, 1, 1, 1, 1, 1]) expect(run(folder, steps).signal).toBe("SIGKILL");
  const resumed = JSON.parse(run(folder, Infinity).stdout);

  const phases = ["collect", "write", "review", "write", "review", "archive"];
  expect(readFileSync(join(folder, "log"), "utf8").trim().split("\n")).toEqual(
    phases.flatMap((phase) => [`${phase} (killed)`, phase]),
  );
  expect(resumed).toMatchObject({ status: "degraded_facts_only", charges: [1], reviews: 2, archived: 1 });
  expect(resumed.tokens).toBeGreaterThan(0);
  expect(resumed).toEqual(JSON.parse(run(undisturbed, Infinity).stdout));
}, 120_000);
