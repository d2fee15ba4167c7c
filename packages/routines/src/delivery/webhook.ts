import { createHmac } from "node:crypto";
import { AsmError, clip, reportMarkdown, wordsFor } from "@asm/core";
import type { Environment } from "../host.ts";
import { furtherNotes, headlines, type Parcel, Rejection } from "./message.ts";

const TIMEOUT_MS = 15_000;
const LONGEST_TEXT = 3000;
const ABOUT_THE_MESSAGE = [400, 413, 422];
const WORD_JOINER = "\u2060";
/** What chat services read as a mention, a link or code, and a look-alike that they do not. */
const LOOK_ALIKES: Record<string, string> = { "@": "＠", "<": "‹", ">": "›", "[": "［", "]": "］", "`": "ˋ" };

/** No failure here quotes the address, which may be a secret. */
export function addressOf(given: string, env: Environment): URL {
  const variable = given.startsWith("env:") ? given.slice(4) : undefined;
  const url = URL.parse(variable === undefined ? given : (env[variable] ?? ""));
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  const rule = "an http or https address with no user name or password";
  throw variable === undefined
    ? new AsmError("invalid_arguments", `A webhook is ${rule}, or env:NAME for a variable that holds one.`)
    : new AsmError("not_configured", `Set ${variable} to the webhook: ${rule}.`);
}

export function keyOf(variable: string, env: Environment): Buffer {
  const [, base64 = ""] = /^(?:whsec_)?([A-Za-z0-9+/]+={0,2})$/.exec(env[variable]?.trim() ?? "") ?? [];
  const key = Buffer.from(base64, "base64");
  if (key.length >= 24) return key;
  throw new AsmError(
    "not_configured",
    `Set ${variable} to the key that signs webhooks: 24 bytes or more in base64, as from openssl rand -base64 32.`,
  );
}

/** One line that can mention nobody and link nowhere, whatever names it holds. */
const inert = (line: string) =>
  line
    .replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .replace(/[@<>[\]`]/g, (mark) => LOOK_ALIKES[mark] ?? "")
    .replace(/:(?=\/\/)|\.(?=\p{L}{2})|&(?=#?\w+;)/gu, `$&${WORD_JOINER}`);

function chatText(parcel: Parcel): string {
  const { message, report } = parcel;
  const totals = (report ? headlines(report) : []).map(
    ({ name, value, change }) => `${name}: ${value}${change ? ` (${change})` : ""}`,
  );
  const caveats = furtherNotes(parcel).filter((note) => note !== wordsFor(message.locale).notes.definition);
  const issues = report?.facts.sections.flatMap((section) => section.issues) ?? [];
  const points = [...issues.map((issue) => `${issue.message} ${issue.nextStep}`), ...caveats].map(
    (text) => `• ${text}`,
  );
  return clip([message.subject, ...message.lead, ...totals, ...points].map(inert).join("\n"), LONGEST_TEXT);
}

/** Signed as Standard Webhooks has it. */
export async function sendWebhook(
  { url, secretVariable }: { url: string; secretVariable: string },
  parcel: Parcel,
  env: Environment,
  now: number,
): Promise<void> {
  const { message, report } = parcel;
  const [address, key] = [addressOf(url, env), keyOf(secretVariable, env)];
  const summary = report && {
    id: report.id,
    status: report.status,
    currency: report.facts.currency,
    totals: Object.fromEntries(headlines(report).map(({ fact }) => [fact.id, fact.value])),
    markdown: reportMarkdown(report),
  };
  const body = JSON.stringify({
    type: message.type,
    timestamp: new Date(message.createdAt).toISOString(),
    text: chatText(parcel),
    data: { ...message.data, report: summary },
  });
  const timestamp = String(Math.floor(now / 1000));
  const signature = createHmac("sha256", key).update(`${message.id}.${timestamp}.${body}`).digest("base64");
  const response = await fetch(address, {
    method: "POST",
    body,
    headers: {
      "content-type": "application/json",
      "webhook-id": message.id,
      "webhook-timestamp": timestamp,
      "webhook-signature": `v1,${signature}`,
    },
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error & { cause?: { code?: string } }) => {
    throw new Error(`there was no answer (${error.cause?.code ?? error.name}).`);
  });
  await response.body?.cancel();
  if (response.ok) return;
  throw new (ABOUT_THE_MESSAGE.includes(response.status) ? Rejection : Error)(`it answered ${response.status}.`);
}
