import { type RoutineSummary, Routines } from "@asm/routines";
import type { Command } from "commander";
import { action } from "../action.ts";
import { example, type JsonFlag, jsonOption } from "../options.ts";
import { openRoutineHost } from "../routine-host.ts";
import type { Session } from "../session.ts";
import { counted, localTimeOf, printList } from "../table.ts";
import { print, tell } from "../terminal.ts";
import { defineAdd } from "./routine-add.ts";

/** A worker looks for work far more often than this. */
const OVERDUE_MS = 600_000;

async function open(session: Session, options?: { runs: boolean }) {
  const { tenantId } = await session.tenant();
  // These commands print their outcomes, which a worker would log.
  return { tenantId, routines: new Routines({ ...(await openRoutineHost(session, options)), log: () => {} }) };
}

function lastOutcome({ last, statuses, eachStore, timezone }: RoutineSummary): string | undefined {
  const counts = Object.entries(statuses).map(([status, count]) => `${count} ${status}`);
  return last
    ? `${eachStore ? counts.join(", ") : last.status} at ${localTimeOf(last.at, timezone, false)}`
    : undefined;
}

function advise({ name, last, problems, unsent, nextAt }: RoutineSummary): void {
  if (last?.status !== "failed" && nextAt < Date.now() - OVERDUE_MS) tell(`${name} is overdue. Is asm worker running?`);
  if (last && ["failed", "vetoed", "waiting"].includes(last.status)) tell(`${name} (${last.scopeId}): ${last.detail}`);
  if (unsent > 0) tell(`${name}: ${counted(unsent, "message")} waiting to be sent.`);
  for (const problem of problems.slice(0, 10)) tell(`${name}: ${problem}`);
}

export function define(command: Command): void {
  command
    .description("schedule reports and workflows, for asm worker to run and deliver")
    .addHelpText(...example("asm routine add morning --report daily --at 07:00 --email owner@example.com"));

  defineAdd(command.command("add"));

  command
    .command("list")
    .description("list the routines, with each one's last outcome and next time")
    .addOption(jsonOption())
    .addHelpText(...example("asm routine list"))
    .action(
      action(async (session, flags: JsonFlag) => {
        const { routines, tenantId } = await open(session);
        const all = await routines.list(tenantId);
        printList(all, flags, "There is no routine. Add one with asm routine add.", {
          Name: ({ name }) => name,
          Runs: ({ task }) => task,
          For: ({ scopeId, eachStore }) => (eachStore ? `each of ${scopeId}` : scopeId),
          Last: lastOutcome,
          Next: ({ nextAt, timezone }) => localTimeOf(nextAt, timezone),
          To: ({ deliverTo }) => deliverTo.join(", ") || undefined,
        });
        if (!flags.json) all.forEach(advise);
      }),
    );

  command
    .command("remove")
    .description("remove a routine and its unsent messages; its reports stay")
    .argument("<name>")
    .addHelpText(...example("asm routine remove morning"))
    .action(
      action(async (session, name: string) => {
        const { routines, tenantId } = await open(session);
        await routines.remove(tenantId, name);
        print(`Removed ${name}.`);
      }),
    );

  command
    .command("run")
    .description("run a routine now, and try its unsent messages; no period is reported twice")
    .argument("<name>")
    .argument("[date]", "a day in the period (default: the latest that has ended)")
    .addOption(jsonOption())
    .addHelpText(...example("asm routine run morning", "asm routine run morning 2026-03-13"))
    .action(
      action(async (session, name: string, date: string | undefined, flags: JsonFlag) => {
        const { routines, tenantId } = await open(session, { runs: true });
        const outcomes = await routines.run(tenantId, name, { date, signal: session.signal });
        printList(outcomes, flags, "Nothing new: this period was dealt with, and its data has not changed.", {
          For: ({ scopeId }) => scopeId,
          Outcome: ({ status }) => status,
          Detail: ({ detail }) => detail,
        });
        if (session.signal.aborted || outcomes.some(({ status }) => status === "failed" || status === "vetoed"))
          process.exitCode = 1;
      }),
    );
}
