import Papa from "papaparse";
import { boundedOfficeFile } from "./archive.ts";
import { byteChunks, checkedSize, refusal, textChunks } from "./text.ts";

const MAX_TEXT_MEGABYTES = 2048;
const MAX_UNPACKED_MEGABYTES = 250;
const MAX_ROW_CHARACTERS = 1_000_000;
const MAX_SHEET_CELLS = 50_000_000;
const SHEET_BATCH_ROWS = 2000;
const SEPARATORS = [",", ";", "\t", "|"];
const HEAD_ROWS = 100;

export type Row = readonly string[];

export interface Batch {
  rows: Row[];
  /** The file's line on which a row begins. */
  lineOf(index: number): number;
  /** How much of the table has been read. */
  fraction: number;
}

/** One way to see a file as rows: a workbook's sheet, or text cut at one separator. It can be read many times. */
export interface Table {
  sheet?: string;
  separator?: string;
  /** The first rows, among which a header is sought. */
  head: Row[];
  batches(skipRows: number): Generator<Batch>;
}

export async function openTables(path: string, encoding?: string): Promise<Table[]> {
  const size = checkedSize(path, MAX_TEXT_MEGABYTES);
  const [start] = byteChunks(path);
  if (!start) throw refusal("The file is empty. Export it again.");
  const magic = start.toString("hex", 0, 4);
  if (magic === "504b0304") return openSheets(path);
  if (magic === "d0cf11e0") throw refusal("This is an old .xls workbook, or has a password. Save it as .xlsx or CSV.");

  const [first, second] = textChunks(path, encoding);
  const opening = `${first?.text}${second?.text ?? ""}`;
  return SEPARATORS.map((separator) => ({
    separator,
    head: Papa.parse<string[]>(opening, { delimiter: separator, newline: "\n", preview: HEAD_ROWS }).data,
    batches: (skipRows) => textBatches(textChunks(path, encoding), separator, size, skipRows),
  }));
}

function countLines(text: string, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function* textBatches(chunks: ReturnType<typeof textChunks>, delimiter: string, size: number, skipRows: number) {
  let rest = "";
  let nextLine = 1;
  let toSkip = skipRows;

  function cut(text: string, isLast: boolean, fraction: number): Batch {
    // Papa's "fast mode" splits every line on its own, and measures slower than its scanner.
    const parser = new Papa.Parser({ delimiter, newline: "\n", fastMode: false });
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !isLast);
    // Worked out only as far as it is asked for, and once, since every total row may ask.
    const starts = [nextLine];
    const lineOf = (index: number) => {
      for (let row = starts.length - 1; row < index; row++)
        starts.push((starts[row] ?? 0) + 1 + countLines(data[row]?.join() ?? ""));
      return starts[index] ?? 0;
    };
    const broken = errors.find(({ row = 0 }) => row < data.length);
    rest = text.slice(meta.cursor);
    if (broken || rest.length > MAX_ROW_CHARACTERS) {
      const fault = broken ? "" : `the row is over ${MAX_ROW_CHARACTERS.toLocaleString("en")} characters long, or `;
      throw refusal(
        `Line ${lineOf(broken?.row ?? data.length)}: ${fault}a quotation mark is not closed. Mend that line.`,
      );
    }
    nextLine += text.includes('"') ? countLines(text, meta.cursor) : data.length;
    const skipped = Math.min(toSkip, data.length);
    toSkip -= skipped;
    return { rows: skipped > 0 ? data.slice(skipped) : data, lineOf: (index) => lineOf(index + skipped), fraction };
  }

  for (const { text, bytesRead } of chunks) yield cut(rest + text, false, bytesRead / size);
  if (rest !== "") yield cut(rest, true, 1);
}

async function openSheets(path: string): Promise<Table[]> {
  const workbook = await boundedOfficeFile(path, MAX_UNPACKED_MEGABYTES, checkSheetArea);
  const { default: readWorkbook } = await import("read-excel-file/node");
  const sheets = await readWorkbook(workbook).catch((error: unknown) => {
    throw refusal("The file is not an .xlsx workbook that can be read. Unpack it, or save it as .xlsx or CSV.", error);
  });
  return sheets.map(({ sheet, data }) => {
    const rowsFrom = (start: number, count: number) => data.slice(start, start + count).map((row) => row.map(cellText));
    return {
      sheet,
      head: rowsFrom(0, HEAD_ROWS),
      *batches(skipRows) {
        for (let start = skipRows; start < data.length; start += SHEET_BATCH_ROWS) {
          const rows = rowsFrom(start, SHEET_BATCH_ROWS);
          yield { rows, lineOf: (index) => start + index + 1, fraction: (start + rows.length) / data.length };
        }
      },
    };
  });
}

const columnNumber = (letters = "") => [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

/** The reader fills in every cell up to the last row and column, so one stray value far out would fill the memory. */
function checkSheetArea(xml: Buffer): void {
  // The stated size also counts cells that are only formatted, so it can clear a sheet but not condemn it.
  const [, letters, digits] = /dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d+)"/.exec(xml.toString("latin1", 0, 4096)) ?? [];
  if (columnNumber(letters) * Number(digits) <= MAX_SHEET_CELLS) return;
  let [lastColumn, lastRow] = ["", 0];
  for (const [, column = "", row] of xml.toString("latin1").matchAll(/ r="([A-Z]{1,3})(\d+)"[^<>/]{0,99}><(?!\/)/g)) {
    if (column.length > lastColumn.length || (column.length === lastColumn.length && column > lastColumn))
      lastColumn = column;
    lastRow = Math.max(lastRow, Number(row));
  }
  if (columnNumber(lastColumn) * lastRow > MAX_SHEET_CELLS) {
    throw refusal(
      `A sheet reaches to column ${lastColumn} and row ${lastRow}, which is over ${MAX_SHEET_CELLS.toLocaleString("en")} cells. Delete what lies outside the table, or save it as CSV.`,
    );
  }
}

/** Spells a typed cell so that it can be read only one way. */
function cellText(cell: unknown): string {
  if (cell instanceof Date) {
    if (Number.isNaN(cell.getTime())) return "#DATE";
    const stamp = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString();
    // A time alone is kept as a moment of the workbook's first day, in 1899 or 1904.
    return cell.getUTCFullYear() <= 1904 ? stamp.slice(11, 19) : `${stamp.slice(0, 10)} ${stamp.slice(11, 19)}`;
  }
  if (typeof cell !== "number") return String(cell ?? "");
  // A workbook keeps 15 digits, so a longer id is ruined; and a fourth decimal tells 1.234 from a grouped 1234.
  return Math.abs(cell) >= 1e15 ? cell.toExponential() : String(cell).replace(/\.\d{3}$/, "$&0");
}
