// build_run in this process, against spawning the same program here and reading its pipes.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createToolbox } from "@asm/core";
import { createCommandHost } from "@asm/node";
import { flood } from "./support/data.ts";
import { Home, OWNER } from "./support/home.ts";
import { cost, sideBySide, speed, timed, timedEach } from "./support/measure.ts";
import { bareEnvironment, peakOf } from "./support/processes.ts";

const subject = "runner";

async function bare({ command, args }) {
  const child = spawn(command, args, { env: bareEnvironment, stdio: ["ignore", "pipe", "pipe"] });
  child.stdout.on("data", () => {});
  child.stderr.resume();
  assert.equal((await once(child, "close"))[0], 0);
}

/** The peak of a server that has run nothing else. */
async function peakAfter(home, name) {
  const server = await home.stdio("--toolsets", "commands");
  await server.call("build_run", { name });
  const peakMb = server.peakMb();
  await server.close();
  return peakMb;
}

export default async function ({ quick }) {
  const megabytes = quick ? 200 : 600;
  const definition = {
    short: { description: "Prints a word", command: "echo", args: ["done"] },
    long: flood(megabytes, 1000),
    brief: flood(megabytes, 10),
    tenth: flood(megabytes / 10, 10),
  };
  const home = await Home.create();
  const fileName = home.write("commands.json", definition);
  const host = createCommandHost({ logFolder: `${home.folder}/logs` });
  const store = await home.openStore();
  const commands = { host, definition, folder: home.folder, fileName };
  const toolbox = createToolbox({ toolsets: ["commands"], provider: store, state: store.state, commands });
  const metadata = { tenantContext: OWNER, execution: { runId: "1", callId: "1", mode: "direct" } };
  const run = async (name) =>
    assert.equal((await toolbox.callTool("build_run", { name }, metadata)).value.status, "succeeded");

  const short = await sideBySide(
    { ours: timedEach(() => run("short"), 10), peer: timedEach(() => bare(definition.short), 10) },
    { rounds: quick ? 15 : 51, warmUps: 10 },
  );
  const rows = [
    cost({ subject, measure: "echo", ...short, peerName: "bare spawn", atMost: 1.2, peakMb: peakOf(process.pid) }),
  ];
  for (const [name, lines] of [
    ["long", "1,000"],
    ["brief", "10"],
  ]) {
    const times = await sideBySide(
      { ours: timed(() => run(name)), peer: timed(() => bare(definition[name])) },
      { rounds: quick ? 3 : 5 },
    );
    const measure = `${megabytes} MB in lines of ${lines} bytes`;
    rows.push(speed({ subject, measure, ...times, peerName: "bare pipe", atLeast: 0.5 }));
  }
  const peaks = { ours: await peakAfter(home, "brief"), peer: await peakAfter(home, "tenth") };
  return [
    ...rows,
    cost({ subject, measure: "… peak memory", ...peaks, peerName: "a tenth of the output", unit: "MB", atMost: 1.25 }),
  ];
}
