import { readFileSync, statSync } from "node:fs";
import { AsmError, checkUniqueKeys, messageOf, parseJson } from "@asm/core";

const FILE_LIMIT_BYTES = 10_000_000;

/** Reads a file that a user wrote, as UTF-8 with or without a byte order mark. `-` is stdin. */
export function readText(path: string): string {
  try {
    if (path !== "-" && statSync(path).size > FILE_LIMIT_BYTES) throw new Error("it is larger than 10 MB");
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path === "-" ? 0 : path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new AsmError("not_found", `There is no file ${path}. Check the path.`);
    throw new AsmError(
      "invalid_arguments",
      `${path} cannot be read (${messageOf(error)}). It must be a text file, saved as UTF-8.`,
    );
  }
}

export function readJson(path: string): unknown {
  const text = readText(path);
  const value = parseJson(text, path);
  checkUniqueKeys(text, path);
  return value;
}
