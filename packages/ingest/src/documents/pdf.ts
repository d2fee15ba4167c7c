import { readFile } from "node:fs/promises";
import { getDocumentProxy } from "unpdf";
import { refusal } from "../files/text.ts";
import type { Block, Outline } from "./blocks.ts";

const MAX_PAGES = 5000;

interface Line {
  text: string;
  size: number;
  /** From the bottom of the page. */
  y: number;
  page: number;
}

export async function outlinePdf(path: string): Promise<Outline & { pagesWithoutText: number[] }> {
  const pdf = await getDocumentProxy(new Uint8Array(await readFile(path)), { verbosity: 0 }).catch((error: unknown) => {
    throw refusal("The PDF is damaged or has a password. Save a copy that opens without one.", error);
  });
  try {
    if (pdf.numPages > MAX_PAGES) throw refusal(`The PDF has over ${MAX_PAGES} pages. Split it.`);
    const lines: Line[] = [];
    const pagesWithoutText: number[] = [];
    for (let page = 1; page <= pdf.numPages; page++) {
      const before = lines.length;
      let line: Line | undefined;
      for (const item of (await (await pdf.getPage(page)).getTextContent()).items) {
        if (!("str" in item)) continue;
        const y = Number(item.transform[5]);
        if (item.str.trim() !== "" && (!line || Math.abs(line.y - y) > line.size / 2)) {
          line = { text: "", size: Math.round(item.height), y, page };
          lines.push(line);
        }
        if (line) line.text += item.str;
      }
      if (lines.length === before) pagesWithoutText.push(page);
    }
    if (lines.length === 0)
      throw refusal("The PDF has no text: it is probably scanned. Run it through OCR, then import it again.");
    return { blocks: blocksOf(lines), pagesWithoutText };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** A PDF knows no headings or paragraphs: larger type makes the first, and a wider gap ends the second. */
function blocksOf(lines: Line[]): Block[] {
  const characters = new Map<number, number>();
  for (const { size, text } of lines) characters.set(size, (characters.get(size) ?? 0) + text.length);
  const [[bodySize] = [0]] = [...characters].sort((a, b) => b[1] - a[1]);
  const headingSizes = [...characters.keys()].filter((size) => size >= bodySize * 1.12).sort((a, b) => b - a);

  const blocks: Block[] = [];
  for (const [index, { text, size, y, page }] of lines.entries()) {
    const level = text.length <= 150 ? headingSizes.indexOf(size) + 1 : 0;
    const [above, block] = [lines[index - 1], blocks.at(-1)];
    if (above && block?.page === page && block.level === level && above.y > y && above.y - y < size * 1.8) {
      block.text += `${level > 0 ? " " : "\n"}${text.trim()}`;
    } else blocks.push({ text: text.trim(), level, page });
  }
  return blocks;
}
