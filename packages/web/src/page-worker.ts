// Runs in a thread of its own: some pages take a parser minutes, and only a thread can be stopped.
import { parentPort, workerData } from "node:worker_threads";
import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";

const BLOCKS = "p,div,li,tr,br,h1,h2,h3,h4,h5,h6,section,article,blockquote,pre,dt,dd";
const PARAGRAPH_MARK = "\u2029";

/** A browser supplies the tags that a page leaves out, and linkedom does not. */
function parse(html: string) {
  const { document } = parseHTML(
    /<body[\s>]/i.test(html) && /<html[\s>]/i.test(html)
      ? html
      : `<html><body>${html.replace(/<\/?html\b[^<>]*>|<!doctype[^<>]*>/gi, "")}</body></html>`,
  );
  const title = document.querySelector("title")?.textContent ?? "";
  for (const unseen of document.querySelectorAll("script,style,template,svg,body title")) unseen.remove();
  return { document, title };
}

function textOf(html: string): string {
  const { document } = parse(html);
  for (const block of document.querySelectorAll(BLOCKS)) block.after(PARAGRAPH_MARK);
  for (const cell of document.querySelectorAll("td,th")) cell.after(" ");
  const lines = String(document.body.textContent).split(PARAGRAPH_MARK);
  return lines
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}

const html = String(workerData);
const { document, title } = parse(html);
const article = new Readability(document).parse();
parentPort?.postMessage({
  title: (article?.title || title).trim(),
  text: textOf(article?.content ?? "") || textOf(html),
});
