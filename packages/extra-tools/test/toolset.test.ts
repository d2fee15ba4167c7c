import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createToolbox, generateAsmMultitenantSeed, InMemoryAsmDataProvider, standardRuntime } from "@asm/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { createExtraTools, loadSkills } from "../src/toolset.ts";

const seed = generateAsmMultitenantSeed();
const { owner, manager, staff, otherOwner } = seed.identities;

function callerOf({ skills, ...options } = {}) {
  const toolbox = createToolbox({
    provider: new InMemoryAsmDataProvider(seed),
    tools: createExtraTools({ skills }),
    ...options,
  });
  return async (tenantContext, name, args) => {
    const result = await toolbox.callTool(name, args, {
      tenantContext,
      execution: { runId: "r", callId: "c", mode: "direct" },
    });
    return result.ok ? result.value : result.error.code;
  };
}

test("the date is the store's, and its business day may be the one before", async () => {
  const [harbor] = seed.tenants;
  const stores = harbor.tenant.stores.map((store) => ({ ...store, dayStarts: "04:00" }));
  const provider = new InMemoryAsmDataProvider({ tenants: [{ tenant: { ...harbor.tenant, stores } }] });
  const call = callerOf({ provider, runtime: { ...standardRuntime, now: () => Date.parse("2026-03-30T08:30:00Z") } });
  expect((await call(manager, "current_date")).stores).toEqual([
    {
      id: "downtown",
      timezone: "America/Los_Angeles",
      date: "2026-03-30",
      time: "01:30",
      businessDay: "2026-03-29",
      weekday: "sunday",
      weekStarts: "monday",
    },
  ]);
});

describe("notes", () => {
  const titles = async (call, caller, args) => (await call(caller, "list_notes", args)).notes.map(({ title }) => title);

  test("stay in their tenant and scope, and a manager's are closed to staff unless shared", async () => {
    const call = callerOf();
    await call(manager, "save_note", { title: "Sales", text: "Down 9%." });
    await call(manager, "save_note", { title: "Rota", text: "Ann opens.", forStaff: true });
    await call(owner, "save_note", { title: "Lease", text: "Ends in May." });
    expect(await titles(call, manager)).toEqual(["Rota", "Sales"]);
    expect(await titles(call, manager, { search: "DOWN" })).toEqual(["Sales"]);
    expect(await titles(call, staff)).toEqual(["Rota"]);
    expect(await titles(call, otherOwner)).toEqual([]);
    expect(await call(staff, "save_note", { title: "Sales", text: "x" })).toBe("forbidden");
    expect(await call(staff, "delete_note", { title: "Sales" })).toBe("forbidden");
    expect(await call(manager, "delete_note", { title: "Sales" })).toEqual({ deleted: true });
    expect(await titles(call, manager)).toEqual(["Rota"]);
  });

  test("saved at once are all kept, up to the limit", async () => {
    const call = callerOf();
    const saved = await Promise.all(
      Array.from({ length: 103 }, (_, index) => call(owner, "save_note", { title: `${index}`, text: "x" })),
    );
    expect(saved.filter((result) => result === "budget_exceeded")).toHaveLength(3);
    const kept = await titles(call, owner);
    expect(kept).toHaveLength(100);
    expect(await call(owner, "save_note", { title: kept[0], text: "y" })).toEqual({ replaced: true });
  });
});

describe("skill folders", () => {
  function folderWith(files) {
    const folder = mkdtempSync(join(tmpdir(), "asm-skills-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return folder;
  }

  test("give a tenant the shared skills, with its own in their place", async () => {
    const skills = await loadSkills(
      folderWith({
        "closing/SKILL.md": "\uFEFF---\r\ndescription: >\r\n  Closing\r\n  up\r\n---\r\nLock the door.\r\n",
        "harbor/night/SKILL.md": "---\nname: closing\ndescription: Ours\n---\nCount the till.\n\n---\nThen lock.",
        "README.md": "Not a skill.",
      }),
    );
    const call = callerOf({ skills });
    expect(await call(otherOwner, "list_skills")).toEqual({ skills: [{ name: "closing", description: "Closing up" }] });
    expect((await call(otherOwner, "load_skill", { name: "closing" })).content).toBe("Lock the door.");
    expect((await call(owner, "load_skill", { name: "closing" })).content).toBe("Count the till.\n\n---\nThen lock.");
    expect(await loadSkills(join(tmpdir(), "asm-no-such-folder"))).toEqual([]);
  });

  test.each([
    ["Just text.", /SKILL.md must begin/],
    ["---\nname: a\n---\n", /SKILL.md has a mistake. description/],
    ["---\ndescription: [\n---\n", /SKILL.md has a mistake between/],
    [Buffer.from("---\ndescription: Café\n---\n", "latin1"), /SKILL.md is not UTF-8/],
    ["x".repeat(100_001), /SKILL.md is larger/],
  ])("name a broken file (%#)", async (text, message) => {
    await expect(loadSkills(folderWith({ "a/SKILL.md": text }))).rejects.toThrow(message);
  });
});
