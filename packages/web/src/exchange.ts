import type { LookupAddress } from "node:dns";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import type { LookupFunction } from "node:net";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { AsmError } from "@asm/core";

const UNPACKERS: Record<string, () => Transform> = {
  gzip: createUnzip,
  "x-gzip": createUnzip,
  deflate: createUnzip,
  br: createBrotliDecompress,
};

export interface Request {
  signal: AbortSignal;
  headers: Record<string, string>;
  /** Sent by POST. */
  body?: string;
  /** Connects to these, and asks no resolver again. */
  addresses?: LookupAddress[];
}

/** Sends one request, and follows no redirect. The caller reads or destroys the reply. */
export function send(url: URL, { signal, headers, body, addresses }: Request): Promise<IncomingMessage> {
  const lookup: LookupFunction | undefined =
    addresses &&
    ((_, { all }, done) =>
      all ? done(null, addresses) : done(null, addresses[0]?.address ?? "", addresses[0]?.family));
  return new Promise((resolve, reject) => {
    const options = {
      method: body === undefined ? "GET" : "POST",
      headers: { "user-agent": "ASM/0.1 (store manager's toolbox)", "accept-encoding": "gzip, br", ...headers },
      // A pooled connection, or a proxy, could lead somewhere else than the address that was checked.
      agent: false,
      signal,
      lookup,
    };
    (url.protocol === "https:" ? httpsRequest : httpRequest)(url, options, resolve).on("error", reject).end(body);
  });
}

/** Unpacks a body as it arrives, and hangs up at `maxBytes`. */
export async function readBody(
  reply: IncomingMessage,
  maxBytes: number,
): Promise<{ bytes: Buffer; truncated: boolean }> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const coding = reply.headers["content-encoding"]?.trim().toLowerCase() || "identity";
    const unpack = Object.hasOwn(UNPACKERS, coding) ? UNPACKERS[coding] : undefined;
    if (!unpack && coding !== "identity")
      throw new AsmError(
        "upstream_failed",
        "The reply is compressed in a way that was not asked for. Try another source.",
      );
    // A failure reaches the loop below, through the stream that it reads.
    const body: Readable = unpack ? pipeline(reply, unpack(), () => {}) : reply;
    for await (const chunk of body) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
    return { bytes: Buffer.concat(chunks, Math.min(size, maxBytes)), truncated: size > maxBytes };
  } finally {
    reply.destroy();
  }
}
