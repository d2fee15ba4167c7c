// The drafts here are model-written and model-labelled. docs/review.md says how they were made.
import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { reviewDraft } from "../../src/review/review.ts";
import { factsFor } from "./shops.ts";

const filesOf = (kind) => readdirSync(import.meta.dirname).filter((name) => name.startsWith(`${kind}-`));
const casesIn = (file) =>
  readFileSync(new URL(file, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

// A passage is part of a report, so it need not mention the critical issues.
const objections = (draft, facts) =>
  reviewDraft(draft, facts)
    .findings.filter(({ kind }) => kind !== "omission")
    .map(({ quote, message }) => `${quote}: ${message}`);

it.each(filesOf("set"))("catches 97%% of the errors in %s, with at most 3%% false alarms", async (file) => {
  const cases = casesIn(file);
  const [missed, falseAlarms] = [[], []];
  for (const one of cases) {
    const facts = await factsFor(one);
    const ofFaithful = objections(one.faithful, facts);
    if (ofFaithful.length > 0) falseAlarms.push(`${one.id}: ${ofFaithful}`);
    // An objection that the faithful text also draws is not a catch.
    if (objections(one.corrupted, facts).every((found) => ofFaithful.includes(found))) missed.push(one.id);
  }
  expect(missed.length / cases.length, missed.join(", ")).toBeLessThanOrEqual(0.03);
  expect(falseAlarms.length / cases.length, falseAlarms.join("\n")).toBeLessThanOrEqual(0.03);
});

it.each(filesOf("whole"))("passes each whole report in %s", async (file) => {
  for (const one of casesIn(file)) {
    const { findings, checked } = reviewDraft(one.report, await factsFor(one));
    expect(findings).toEqual([]);
    expect(checked).toBeGreaterThan(15);
  }
});
