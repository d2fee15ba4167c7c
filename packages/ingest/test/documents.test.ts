import { dirname } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { outlinePdf } from "../src/documents/pdf.ts";
import { readKnowledge, readLaws } from "../src/index.ts";
import { CHINESE_FONT, pdf, wordDocument } from "./office.ts";
import { removeFiles, write } from "./till.ts";

afterAll(removeFiles);

describe("knowledge", () => {
  test.each([
    [
      "a.md",
      "# Handbook\r\n\r\nWelcome, **all**.\r\n\r\nLeave\r\n-----\r\nAsk [your manager](http://x.example/a_(b)).\r\n",
    ],
    [
      "a.html",
      "<title>Handbook</title><nav>Menu</nav><h1>Handbook</h1><p>Welcome, <b>all</b>.<script>x()</script><h2>Leave</h2>Ask your&nbsp;manager.",
    ],
    [
      "a.docx",
      wordDocument([
        ["Heading1", "Handbook"],
        ["Normal", "Welcome, all."],
        ["Heading2", "Leave"],
        ["Normal", "Ask your manager."],
      ]),
    ],
    [
      "a.pdf",
      pdf([
        [
          [20, "Handbook"],
          [11, "Welcome, all."],
          [15, "Leave"],
          [11, "Ask your manager."],
        ],
      ]),
    ],
  ])("passages of %s follow its headings", async (name, content) => {
    const { documents, skipped } = await readKnowledge([write(name, content)]);
    expect(skipped).toEqual([]);
    expect(documents).toMatchObject([
      {
        title: "Handbook",
        source: name,
        passages: [
          { heading: "Handbook", text: "Welcome, all." },
          { heading: "Handbook > Leave", text: "Ask your manager." },
        ],
      },
    ]);
  });

  test("a comment in code is no heading, and a table's row stays a line", async () => {
    const { documents } = await readKnowledge([
      write("a.md", "```\n# restart\n```"),
      write("a.html", "<table><tr><td><p>Milk</p><td>4 °C<tr><td>Ice<td>-18 °C</table>"),
    ]);
    expect(documents.map(({ passages }) => passages[0].text)).toEqual(["# restart", "Milk | 4 °C\n\nIce | -18 °C"]);
  });

  test("a PDF's passages know their pages, and pages without text are reported", async () => {
    const { documents, skipped } = await readKnowledge([
      write("mixed.pdf", pdf([[], [[11, "Second page."]]])),
      write("scan.pdf", pdf([[]])),
    ]);
    expect(documents).toMatchObject([{ passages: [{ page: 2 }] }]);
    expect(skipped.map(({ reason }) => reason)).toEqual([
      expect.stringContaining("page 1"),
      expect.stringContaining("OCR"),
    ]);
  });

  test("a file keeps its id however it is reached, and a bad file does not keep the others out", async () => {
    const first = write("north/rules.txt", "One");
    const folder = dirname(dirname(first));
    for (const [name, content] of [
      ["south/rules.txt", "Two"],
      [".hidden.md", "No"],
      ["bad.docx", "?"],
      ["logo.png", "?"],
      ["old.txt", Buffer.of(0xe9)],
    ])
      write(name, content, folder);
    const { documents, skipped } = await readKnowledge([folder]);
    expect(new Set(documents.map(({ id }) => id)).size).toBe(2);
    expect((await readKnowledge([first])).documents[0].id).toBe(documents[0].id);
    expect(skipped.map(({ reason }) => reason)).toEqual(
      [/damaged/, /not read/, /--encoding/].map((reason) => expect.stringMatching(reason)),
    );
  });

  test("an archive that unpacks to too much is refused", async () => {
    const { skipped } = await readKnowledge([write("a.docx", wordDocument([["Normal", " ".repeat(51 * 2 ** 20)]]))]);
    expect(skipped[0].reason).toMatch(/unpacks to over the limit of 20 MB/);
  });

  test("JSON Lines keep their ids, and a bad line is named", async () => {
    const { documents } = await readKnowledge([write("a.jsonl", '{"id":7,"title":"T","text":"Body"}\n\n')]);
    expect(documents).toMatchObject([{ id: "7", title: "T", passages: [{ text: "Body" }] }]);
    for (const second of ["{", '{"id":7,"text":"Again"}', '{"id":8}']) {
      expect(await readKnowledge([write("a.jsonl", `{"id":7,"text":"Body"}\n${second}`)])).toMatchObject({
        documents: [],
        skipped: [{ reason: expect.stringContaining("Line 2") }],
      });
    }
  });
});

describe("laws", () => {
  const read = async (name, content) => (await readLaws([write(name, content)])).documents[0];
  const numbers = ({ passages }) =>
    passages.map(({ article }) => `${article.number}${article.repealed ? " repealed" : ""}`);

  const ministry = (prefix) => ({
    [`${prefix}LawName`]: "商店法",
    [`${prefix}LawURL`]: "https://law.example/1",
    [`${prefix}LawModifiedDate`]: "20240731",
    [`${prefix}LawArticles`]: [
      ["", " 第 一 章 總則"],
      ["第 9-1 條", "甲。"],
      ["第 10 條", "（刪除）"],
    ].map(([no, text]) => ({ [`${prefix}ArticleNo`]: no, [`${prefix}ArticleContent`]: text })),
  });
  test.each([
    ministry(""),
    { Laws: [ministry("Eng")] },
    {
      法規名稱: "商店法",
      法規網址: "https://law.example/1",
      最新異動日期: "20240731",
      法規內容: [
        { 編章節: "第 一 章 總則" },
        { 條號: "第 9-1 條", 條文內容: "甲。" },
        { 條號: "第 10 條", 條文內容: "（刪除）" },
      ],
    },
  ])("Taiwan's key style %#", async (json) => {
    const law = await read("a.json", JSON.stringify(json));
    expect(law).toMatchObject({ id: "商店法", date: "2024-07-31", url: "https://law.example/1" });
    expect(law.passages[0]).toMatchObject({ text: "甲。", heading: "第 一 章 總則", article: { label: "第 9-1 條" } });
    expect(numbers(law)).toEqual(["9-1", "10 repealed"]);
  });

  test("Chinese text: a reference at the start of a line begins no article", async () => {
    const law = await read(
      "a.txt",
      "商店法\n2009年8月27日 通过\n2018年12月29日 修正\n第一章 总则\n　　第二十四条　违反本法\n第三条规定的，罚款。\n第二十四条之一 乙。\n第二章 附则\n第一百零七条（删除）",
    );
    expect(law).toMatchObject({ title: "商店法", date: "2018-12-29" });
    expect(numbers(law)).toEqual(["24", "24-1", "107 repealed"]);
    expect(law.passages.map(({ heading, text }) => [heading, text]).slice(0, 2)).toEqual([
      ["第一章 总则", "违反本法\n第三条规定的，罚款。"],
      ["第一章 总则", "乙。"],
    ]);
  });

  test("English text: contents and references are no articles, and sections may group them", async () => {
    const law = await read(
      "a.md",
      "# Shops Act\n\nArticle 1 Scope\nArticle 2 Hours\n\n## Section 1 General\n\n### Article 1 Scope\n\nShops named in\nArticle 2 are covered.\n\n### Article 2\n\n[Repealed, 2014]\n\n**Article 3.** Deleted records must be kept.",
    );
    expect(numbers(law)).toEqual(["1", "2 repealed", "3"]);
    expect(law.passages[0]).toMatchObject({
      heading: "Section 1 General",
      text: "Scope\nShops named in\nArticle 2 are covered.",
    });
  });

  test("Canada's XML and its Markdown", async () => {
    const xml = `<Statute lims:lastAmendedDate="2023-01-14"><Identification><ShortTitle>Shops Act</ShortTitle></Identification><Body><Heading level="1"><TitleText>Hours</TitleText></Heading>
      <Section><MarginalNote>Sundays</MarginalNote><Label>4.1</Label><Subsection><Label>(1)</Label><Text>Shops may open.</Text></Subsection><HistoricalNote>2012</HistoricalNote></Section></Body></Statute>`;
    for (const law of [
      await read("a.xml", xml),
      await read("a.md", "# Shops Act\n\n## Hours\n\n###### Sundays\n\n**4.1** (1) Shops may open."),
    ]) {
      expect(law).toMatchObject({
        id: "Shops Act",
        passages: [
          { heading: "Hours > Sundays", text: "(1) Shops may open.", article: { label: "Section 4.1", number: "4-1" } },
        ],
      });
    }
  });

  test("a file without articles is reported", async () => {
    const { skipped } = await readLaws([write("a.md", "Be kind."), write("b.json", "{}"), write("c.xml", "<rss/>")]);
    expect(skipped.map(({ reason }) => reason)).toEqual(
      [/No articles/, /Ministry/, /Canada/].map((reason) => expect.stringMatching(reason)),
    );
  });
});

test("a PDF that takes too long is given up, and the next one is read", async () => {
  const slow = write("slow.pdf", pdf([Array.from({ length: 200_000 }, () => [10, "Busy"])]));
  await expect(outlinePdf(slow, 50)).rejects.toThrow("Page 1 of the PDF takes too long");
  expect((await outlinePdf(write("quick.pdf", pdf([[[10, "Open at nine."]]])))).blocks).toMatchObject([
    { text: "Open at nine." },
  ]);
});

test("a PDF's Chinese text is read in a font that it does not embed", async () => {
  const { blocks } = await outlinePdf(write("a.pdf", pdf([[[10, "\\142\\020\\122\\237"]]], CHINESE_FONT)));
  expect(blocks).toMatchObject([{ text: "成功" }]);
});
