import { type WorkflowRun, Workflows } from "@asm/core";
import type { Command } from "commander";
import { action } from "../action.ts";
import { readJson } from "../files.ts";
import { commandsOption, example, type JsonFlag, jsonOption, limitOption } from "../options.ts";
import type { Session } from "../session.ts";
import { counted, printList, timeOf } from "../table.ts";
import { print, printJson, tell } from "../terminal.ts";
import { openToolbox, type ToolboxFlags } from "../toolbox.ts";

type Flags = ToolboxFlags & JsonFlag & { node?: string; limit?: number };

const workflowsOf = async (session: Session, flags: Flags) => new Workflows(await openToolbox(session, flags));

function show(run: WorkflowRun): void {
  printJson(run);
  if (run.status === "waiting") tell(`Answer with: asm workflow approve ${run.id}, or asm workflow reject ${run.id}`);
  else if (run.status !== "completed") process.exitCode = 1;
}

export function define(command: Command): void {
  command
    .description("run graphs of tool calls, vetoes and approvals")
    .addHelpText(...example("asm workflow run start-oven.json"));
  const add = (usage: string, description: string, sample: string) =>
    command
      .command(usage)
      .description(description)
      .addOption(commandsOption())
      .addHelpText(...example(`asm workflow ${sample}`));

  add("run <file>", "run a workflow, and print its id, status and results", "run start-oven.json").action(
    action(async (session, file: string, flags: Flags) =>
      show(
        await (await workflowsOf(session, flags)).run(readJson(file), await session.identity(), {
          signal: session.signal,
        }),
      ),
    ),
  );

  add("check <file>", "check a workflow without running anything", "check start-oven.json").action(
    action(async (session, file: string, flags: Flags) => {
      const { nodes } = (await workflowsOf(session, flags)).check(readJson(file));
      print(`${file} is in order: ${counted(nodes.length, "node")}.`);
    }),
  );

  for (const [verb, approved] of [
    ["approve", true],
    ["reject", false],
  ] as const) {
    add(`${verb} <id>`, approved ? "let a waiting run go on" : "stop a waiting run", `${verb} 3f9c2a71be04`)
      .option("--node <id>", "which approval, if several wait")
      .action(
        action(async (session, id: string, flags: Flags) => {
          const options = { node: flags.node, signal: session.signal };
          const run = await (await workflowsOf(session, flags)).decide(id, approved, await session.identity(), options);
          // A rejection stops the run, which is what was asked for.
          (approved ? show : printJson)(run);
        }),
      );
  }

  add("resume <id>", "go on with a run that a crash interrupted", "resume 3f9c2a71be04").action(
    action(async (session, id: string, flags: Flags) =>
      show(await (await workflowsOf(session, flags)).resume(id, await session.identity(), { signal: session.signal })),
    ),
  );

  add("list", "list the runs, newest first", "list --json")
    .addOption(limitOption())
    .addOption(jsonOption())
    .action(
      action(async (session, flags: Flags) =>
        printList(
          await (await workflowsOf(session, flags)).list(await session.identity(), flags.limit),
          flags,
          "No workflow has been run.",
          {
            Id: ({ id }) => id,
            Started: ({ startedAt }) => timeOf(startedAt),
            Name: ({ name }) => name,
            Status: ({ status }) => status,
            Detail: ({ error, waiting }) => error?.message ?? waiting?.map(({ question }) => question).join("; "),
          },
        ),
      ),
    );
}
