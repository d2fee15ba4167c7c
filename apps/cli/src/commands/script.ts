import type { Command } from "commander";
import { jsonAction } from "../action.ts";
import { readText } from "../files.ts";
import { commandsOption, example, positiveNumber, profileOption } from "../options.ts";
import { printJson, tell } from "../terminal.ts";
import { type CallFlags, callTool } from "./call.ts";

export function define(command: Command): void {
  command
    .description("run JavaScript that calls the tools, in a sandbox, and print what it returns")
    .argument("<file>", "the body of an async function, or - for stdin")
    .option("--timeout <seconds>", "default: 30", positiveNumber)
    .addOption(profileOption())
    .addOption(commandsOption())
    .addHelpText(
      ...example(`echo 'return (await tools.knowledge_search({ query: "refunds" })).results[0]' | asm script -`),
    )
    .action(
      jsonAction(async (session, file: string, flags: CallFlags & { timeout?: number }) => {
        const args = { code: readText(file), timeoutSeconds: flags.timeout };
        const { value, output } = (await callTool(session, "run_script", args, flags)) as {
          value: unknown;
          output: string[];
        };
        for (const line of output) tell(line);
        printJson(value);
      }),
    );
}
