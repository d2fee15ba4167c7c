import { serveStdio } from "../src/stdio.ts";
import { createFixture, owner } from "./fixture.ts";

const server = serveStdio(createFixture().toolbox, owner("a"));
console.log("a library's banner");
await server.closed;
console.error("closed");
