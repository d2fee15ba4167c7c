import type { Command } from "commander";

/** By name, the file that defines each command. `words` are those after its own name. */
export type Definitions = Record<
  string,
  () => Promise<{ define(command: Command, words: string[]): void | Promise<void> }>
>;

/** The command line without the options that may stand before a command, each of which takes a value. */
export function commandWords(args: string[]): string[] {
  const isGlobal = (arg = "") => /^--(tenant|store|role)(=|$)/.test(arg);
  return args.filter((arg, index) => !isGlobal(arg) && !(isGlobal(args[index - 1]) && !args[index - 1]?.includes("=")));
}

/** Loads only the command that the first word names. Help, and a word that names none, need them all. */
export async function defineNamed(
  definitions: Definitions,
  [first = "", ...rest]: string[],
  parent: Command,
): Promise<void> {
  if (["--version", "-V"].includes(first)) return;
  for (const [name, load] of Object.entries(definitions)) {
    if (name === first || !Object.hasOwn(definitions, first)) await (await load()).define(parent.command(name), rest);
  }
}
