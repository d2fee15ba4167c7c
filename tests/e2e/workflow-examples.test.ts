import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { Home, salesCsv } from "./asm.ts";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function homeFrom(example) {
  const home = new Home();
  cpSync(inRepository(`examples/workflows/${example}`), home.folder, { recursive: true });
  const run = async () =>
    JSON.parse((await home.attempt("workflow", "run", join(home.folder, "workflow.json"))).stdout);
  return { home, run, out: join(home.folder, "out") };
}

it("starts the mixer only while it is steady", async () => {
  const { home, run, out } = homeFrom("vibration");
  home.write("vibration", "8.4\n");
  expect([(await run()).status, existsSync(out)]).toEqual(["vetoed", false]);
  home.write("vibration", "2.5\n");
  expect([(await run()).status, readFileSync(join(out, "mixer.txt"), "utf8")]).toEqual([
    "completed",
    "on, at a vibration of 2.5",
  ]);
});

it("writes the morning order only within the limits, and once a manager approves", async () => {
  const { home, run, out } = homeFrom("morning-order");
  // Today has the same sales, in case midnight passes during the test.
  const days = [1, 0].map((back) => new Date(Date.now() - back * 86_400_000).toISOString().slice(0, 10));
  await home.run("init", "--name", "Shop", "--timezone", "UTC", "--currency", "USD");
  await home.run(
    "import",
    "sales",
    home.write(
      "sales.csv",
      salesCsv(...days.flatMap((day) => [`${day},09:00,1,Tea,1,3.50`, `${day},10:00,2,Tea,1,3.50`])),
    ),
  );

  home.write("fridge", "7.5");
  expect((await run()).error.message).toContain("fridge.value is 7.5");
  home.write("fridge", "3.5");
  const { id, status, waiting } = await run();
  expect([status, waiting[0].question, existsSync(out)]).toEqual([
    "waiting",
    "The fridge is at 3.5 °C. Order milk for 2 orders?",
    false,
  ]);
  expect((await home.attempt("workflow", "approve", id, "--role", "staff")).code).toBe(1);
  await home.run("workflow", "approve", id, "--role", "manager");
  expect(readdirSync(out).map((name) => readFileSync(join(out, name), "utf8"))).toEqual(["item,litres\nmilk,0.5\n"]);
});

it("runs this repository's own tests through its commands.json", async () => {
  const home = new Home({ BUILD_COMMANDS: inRepository("commands.json") });
  const { status, tail } = await home.call("build_run", {
    name: "test-file",
    parameters: { path: "packages/core/test/terminal-output.test.ts" },
  });
  expect([status, tail]).toEqual(["succeeded", expect.stringMatching(/Tests +\d+ passed/)]);
});
