import type { Command } from "commander";
import { example } from "../options.ts";
import { defineDocuments } from "./import-documents.ts";
import { defineHistory } from "./import-history.ts";
import { defineSales } from "./import-sales.ts";
import { defineSources } from "./import-sources.ts";

export function define(command: Command): void {
  command
    .description("import sales, documents, statutes, statistics or places")
    .addHelpText(...example("asm import sales export.csv", "asm import knowledge handbook/"));
  for (const defineSome of [defineSales, defineDocuments, defineSources, defineHistory]) defineSome(command);
}
