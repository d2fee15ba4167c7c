import { clip, isDay, isRecord, type OutsideServices, type WebResult } from "@asm/core";
import { decodeHTML } from "entities/decode";
import { listOf, ServiceClient } from "./service-client.ts";

type Search = NonNullable<OutsideServices["web"]>["search"];

const MAX_RESULTS = 10;
const BRAVE_URL = "https://api.search.brave.com/res/v1/web/search";

function resultsOf(items: unknown, snippetKey: string, dateKey: string, clean = (text: string) => text): WebResult[] {
  const text = (value: unknown) => (typeof value === "string" ? clean(value.slice(0, 2000)).trim() : "");
  return listOf(items)
    .filter(isRecord)
    .filter(({ url }) => typeof url === "string" && /^https?:\/\//i.test(url))
    .slice(0, MAX_RESULTS)
    .map((item) => {
      const date = text(item[dateKey]).slice(0, 10);
      return {
        title: text(item.title),
        url: String(item.url),
        snippet: text(item[snippetKey]),
        date: isDay(date) ? date : null,
      };
    });
}

export function searxng(address: string, timeoutMs: number): Search {
  const advice = { 403: "Add json to search.formats in its settings.yml." };
  const client = new ServiceClient({ name: "SearXNG", setting: "services.search", timeoutMs, advice });
  return async (query, signal) => {
    const url = new URL(address);
    url.pathname = url.pathname.replace(/(\/search)?\/?$/, "/search");
    // To SearXNG, a word that begins with ! chooses an engine or redirects, : a language and < a time limit.
    url.searchParams.set("q", query.replace(/(^|\s)[!:<]+/g, "$1"));
    url.searchParams.set("format", "json");
    const reply = await client.json(url, signal);
    if (!Array.isArray(reply.results))
      throw client.failure("sent no list of results. Check services.search in config.json.");
    const results = resultsOf(reply.results, "content", "publishedDate");
    const silent = clip(
      listOf(reply.unresponsive_engines)
        .map((engine) => [engine].flat().join(": "))
        .join(", "),
      300,
    );
    // No results from engines that failed is not the same as nothing found.
    if (silent && results.length === 0)
      throw client.failure(`found nothing, and some engines did not answer (${silent}). Try again later.`);
    return { results, notes: silent ? [`Some engines did not answer: ${silent}.`] : [] };
  };
}

export function brave(address: string | undefined, key: string, timeoutMs: number): Search {
  const checkKey = "Check BRAVE_API_KEY, and its plan.";
  const client = new ServiceClient({
    name: "Brave Search",
    setting: "services.search",
    timeoutMs,
    key,
    advice: { 401: checkKey, 402: checkKey, 403: checkKey, 422: checkKey },
  });
  return async (query, signal) => {
    const words = query.trim().split(/\s+/);
    const sent = words.slice(0, 50).join(" ").slice(0, 400).toWellFormed();
    const url = new URL(address ?? BRAVE_URL);
    url.search = String(new URLSearchParams({ q: sent, count: String(MAX_RESULTS), text_decorations: "false" }));
    const { web } = await client.json(url, signal, { headers: { "x-subscription-token": key } });
    const results = resultsOf(isRecord(web) && web.results, "description", "page_age", (text) =>
      decodeHTML(text.replace(/<\/?strong>/g, "")),
    );
    return {
      results,
      notes: sent === words.join(" ") ? [] : ["The query was cut to Brave's limit of 50 words and 400 characters."],
    };
  };
}
