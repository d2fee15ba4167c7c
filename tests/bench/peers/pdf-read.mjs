// Only extracts a PDF's text, and prints the number of pages.
import { readFileSync } from "node:fs";
import { extractText } from "unpdf";

console.log((await extractText(new Uint8Array(readFileSync(process.argv[2])))).totalPages);
