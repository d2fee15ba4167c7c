import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { Home, LAUNCHER } from "../e2e/asm.ts";

test("asm call and asm serve offer the extra tools, over the same notes and skills", async () => {
  const home = new Home();
  await home.run("init", "--tenant", "cafe", "--name", "Cafe", "--timezone", "Asia/Taipei", "--currency", "TWD");
  for (const path of ["skills/opening", "skills/cafe/closing", "skills/other/secret"]) {
    mkdirSync(join(home.folder, path), { recursive: true });
    home.write(`${path}/SKILL.md`, "---\ndescription: A job\n---\nDo it.");
  }
  await home.call("save_note", { title: "Milk", text: "Order more." });

  const client = new Client({ name: "test", version: "1" });
  const args = [LAUNCHER, "serve", "--toolsets", "business,extra"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: home.env }));
  onTestFinished(() => client.close());
  const call = async (name) => (await client.callTool({ name })).structuredContent;
  expect((await client.listTools()).tools).toHaveLength(14);
  expect((await call("list_notes")).notes).toMatchObject([{ title: "Milk" }]);
  expect((await call("list_skills")).skills.map(({ name }) => name)).toEqual(["opening", "closing"]);
});
