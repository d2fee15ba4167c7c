import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createOutsideServices, fetchPublicText } from "../src/index.ts";
import { isPublicAddress } from "../src/public-address.ts";
import { loopbackOnly, serve } from "./loopback.ts";

test("only ordinary internet addresses are public", () => {
  const special = `0.0.0.0 127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1 198.18.0.1 192.0.0.1 224.0.0.1 255.255.255.255
    :: ::1 fe80::1 fc00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1 2001:db8::1 nonsense`;
  expect(special.split(/\s+/).filter(isPublicAddress)).toEqual([]);
  expect(["93.184.216.34", "2606:2800:220:1::1"].every(isPublicAddress)).toBe(true);
});

test("the usual policy keeps out of this machine, however its address is written", async () => {
  const { port, requests } = await serve((reply) => reply.end("private"));
  for (const host of ["site.test", "127.0.0.1", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"]) {
    await expect(fetchPublicText(`http://${host}:${port}/`, { resolve: loopbackOnly.resolve })).rejects.toMatchObject({
      code: "forbidden",
    });
  }
  expect(requests).toEqual([]);
});

test("a name is resolved once, and its request goes to that address", async () => {
  const { site, requests } = await serve((reply) => reply.end("hello"));
  const asked = [];
  const resolve = async (name) => asked.push(name) && ["127.0.0.1"];
  expect((await fetchPublicText(site, { ...loopbackOnly, resolve })).text).toBe("hello");
  expect(asked).toEqual(["site.test"]);
  expect(requests[0].headers.host).toBe(new URL(site).host);
});

test("every redirect is checked again", async () => {
  const denied = await serve((reply) => reply.end("private"));
  const { site } = await serve((reply, { url }) =>
    reply.writeHead(302, { location: url.searchParams.get("to") ?? "/" }).end(),
  );
  let checks = 0;
  await expect(
    fetchPublicText(`${site}/?to=${denied.url}`, { ...loopbackOnly, allowAddress: () => checks++ === 0 }),
  ).rejects.toMatchObject({ code: "forbidden" });
  expect(denied.requests).toEqual([]);
  await expect(fetchPublicText(`${site}/?to=data:,x`, loopbackOnly)).rejects.toThrow(/Only http/);
  await expect(fetchPublicText(site, loopbackOnly)).rejects.toThrow(/more than 5 times/);
});

test.each([
  ["gbk", "b3c9b9a6"],
  ["shift_jis", "90ac8cf7"],
])("%s is honoured in the header, and in a meta tag alone", async (charset, hex) => {
  const { site } = await serve((reply, { url }) => {
    const inHeader = url.pathname === "/header";
    reply.setHeader("content-type", inHeader ? `text/html; charset=${charset}` : "text/html");
    reply.end(Buffer.concat([Buffer.from(inHeader ? "" : `<meta charset="${charset}">`), Buffer.from(hex, "hex")]));
  });
  for (const path of ["/header", "/meta"])
    expect((await fetchPublicText(site + path, loopbackOnly)).text).toMatch(/成功$/);
});

test.each([
  [200, "identity"],
  [200, "gzip"],
  [500, "identity"],
])("an endless body with status %i, as %s, is hung up on", async (status, coding) => {
  const closed = Promise.withResolvers();
  const piece = coding === "gzip" ? gzipSync("a".repeat(1e6)) : "a".repeat(65_536);
  const { site } = await serve((reply) => {
    const more = () => reply.write(piece, (error) => error || setImmediate(more));
    reply.writeHead(status, { "content-encoding": coding }).on("close", closed.resolve);
    more();
  });
  const page = fetchPublicText(site, { ...loopbackOnly, maxBytes: 1000 });
  if (status === 200) expect(await page).toMatchObject({ text: "a".repeat(1000), truncated: true });
  else await expect(page).rejects.toThrow(/answered 500/);
  await closed.promise;
});

test("a stalled body or resolver times out, and what is not text is refused", async () => {
  const { site } = await serve((reply, { url }) =>
    reply.writeHead(200, { "content-type": url.pathname === "/image" ? "image/png" : "text/plain" }).write("a"),
  );
  const quick = { ...loopbackOnly, timeoutMs: 100 };
  await expect(fetchPublicText(site, quick)).rejects.toMatchObject({ code: "timeout" });
  await expect(fetchPublicText(site, { ...quick, resolve: () => new Promise(() => {}) })).rejects.toMatchObject({
    code: "timeout",
  });
  await expect(fetchPublicText(`${site}/image`, loopbackOnly)).rejects.toThrow(/image\/png, not text/);
});

async function readPage(html, limits) {
  const { site, url } = await serve((reply) => reply.setHeader("content-type", "text/html").end(html));
  const { web } = createOutsideServices(
    { search: { provider: "searxng", url } },
    {},
    { ...loopbackOnly, timeoutMs: 50_000, ...limits },
  );
  return web.readPage(site, new AbortController().signal);
}

test("a page's readable text leaves out its menus and scripts", async () => {
  const story = "Green coffee rose again this month, and roasters expect to pass it on. ".repeat(10).trim();
  const page = await readPage(
    `<html><head><title>Coffee</title></head><body><nav><a href="/">Home</a></nav><article><p>${story}</p><p>The end.</p></article><script>x()</script></body></html>`,
  );
  expect(page).toMatchObject({ title: "Coffee", text: `${story}\nThe end.` });
  expect((await readPage("<!doctype html><title>Bare</title><p>No body tag.")).text).toBe("No body tag.");
});

test("a page that would take minutes to parse is given up", async () => {
  await expect(readPage("<div><p>a, b</p>".repeat(100_000), { timeoutMs: 700 })).rejects.toMatchObject({
    code: expect.stringMatching(/timeout|upstream_failed/),
  });
});
