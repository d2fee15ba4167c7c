import { Workflows } from "@asm/core";
import { workflowMessage } from "./delivery/message.ts";
import { post } from "./delivery/outbox.ts";
import { Schedule } from "./schedule.ts";
import type { Visit } from "./visit.ts";

/** Runs once however many times were missed, since a workflow acts on the present. */
export async function runWorkflow(visit: Visit, definition: unknown): Promise<void> {
  const { host, routine, target, hold, access, byHand, signal } = visit;
  const { runtime } = host.toolbox;
  const isScheduled = hold.track.dueAt <= runtime.now();
  if (!isScheduled && !byHand) return;

  // After a crash the id is the same, so the run goes on and nothing is started twice.
  const time = new Date(isScheduled ? hold.track.dueAt : runtime.now()).toISOString().replace(/[-:]|\.000/g, "");
  const id = `${routine.id}-${target.scopeId}-${time}`;
  const run = await new Workflows(host.toolbox).run(definition, access.context, { id, signal });
  if (isScheduled) hold.track.dueAt = new Schedule(routine, target.stores).after(runtime.now());
  post(visit, workflowMessage(visit, run));
  visit.conclude(run.status, run.error ? `${id}: ${run.error.message}` : id);
  await hold.save();
}
