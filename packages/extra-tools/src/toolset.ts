// The tools alone, for a host that has no pi-durable.
import type { AgentTool, Skill } from "@asm/core";
import { currentDateTool } from "./date.ts";
import { noteTools } from "./notes.ts";
import { skillTools } from "./skills.ts";

export { loadSkills } from "./skill-folders.ts";

/** The `extra` toolset, for a toolbox's `tools`. */
export function createExtraTools({
  skills = [],
}: {
  skills?: readonly Skill[] | undefined;
} = {}): AgentTool<unknown>[] {
  return [...skillTools(skills), currentDateTool, ...noteTools];
}
