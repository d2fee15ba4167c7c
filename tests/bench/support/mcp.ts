// One bare JSON-RPC driver for ASM and for every peer. An SDK's client would cost more than the servers that it times.
import { once } from "node:events";
import { Agent, request as httpRequest } from "node:http";
import { createInterface } from "node:readline";
import { peakOf, startNode } from "./processes.ts";

const PROTOCOL = "2025-11-25";
const INITIALIZE = { protocolVersion: PROTOCOL, capabilities: {}, clientInfo: { name: "bench", version: "1" } };

/** `send` delivers a message, and resolves to its answer if it has an id. */
async function connect(send) {
  let lastId = 0;
  async function request(method, params = {}) {
    const { result, error } = await send({ jsonrpc: "2.0", id: ++lastId, method, params });
    if (error) throw new Error(`${method} failed: ${error.message}`);
    return result;
  }
  await request("initialize", INITIALIZE);
  await send({ jsonrpc: "2.0", method: "notifications/initialized" });
  return {
    request,
    /** Resolves to the structured result. A refusal throws, so that none is ever timed as an answer. */
    async call(name, args = {}) {
      const { isError, content, structuredContent } = await request("tools/call", { name, arguments: args });
      if (isError) throw new Error(`${name} failed: ${content[0].text}`);
      return structuredContent;
    },
  };
}

export async function overStdio(args, env) {
  const { child, died, close } = startNode(args, env);
  const waiting = new Map();
  died.catch((error) => {
    for (const { reject } of waiting.values()) reject(error);
  });
  createInterface(child.stdout).on("line", (line) => {
    const message = JSON.parse(line);
    if (message.method) return;
    waiting.get(message.id).resolve(message);
    waiting.delete(message.id);
  });
  const client = await connect((message) => {
    child.stdin.write(`${JSON.stringify(message)}\n`);
    if (message.id) return new Promise((resolve, reject) => waiting.set(message.id, { resolve, reject }));
  });
  return { ...client, peakMb: () => peakOf(child.pid), close };
}

/** Starts a server that names its loopback address on stderr. */
export async function listening(args, env) {
  const { child, died, close } = startNode(args, env);
  const named = async () => {
    for (;;) {
      const url = /http:\/\/127\.0\.0\.1:\d+\/mcp/.exec((await once(child.stderr, "data"))[0])?.[0];
      if (url) return url;
    }
  };
  const url = await Promise.race([named(), died]);
  return { connect: (token) => connect(poster(url, token)), peakMb: () => peakOf(child.pid), close };
}

export async function overHttp(args, env, token) {
  const server = await listening(args, env);
  return { ...server, ...(await server.connect(token)) };
}

function poster(url, token) {
  const { hostname, port, pathname } = new URL(url);
  const headers = {
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    "mcp-protocol-version": PROTOCOL,
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const options = { hostname, port, path: pathname, method: "POST", headers, agent: new Agent({ keepAlive: true }) };
  return (message) =>
    new Promise((resolve, reject) => {
      const request = httpRequest(options, (response) => {
        const session = response.headers["mcp-session-id"];
        if (session) headers["mcp-session-id"] = session;
        let body = "";
        response.setEncoding("utf8").on("data", (chunk) => (body += chunk));
        response.on("end", () => {
          if (response.statusCode >= 300) reject(new Error(`${url} answered ${response.statusCode}: ${body}`));
          else resolve(message.id && JSON.parse(body.startsWith("{") ? body : /^data: (\{.*)$/m.exec(body)[1]));
        });
      });
      request.on("error", reject).end(JSON.stringify(message));
    });
}
