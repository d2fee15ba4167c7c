// Preloaded into a timed process, it reports the peak memory on descriptor 3. `maxRSS` would count the parent's too.
const { existsSync, readFileSync, writeSync } = require("node:fs");

process.on("exit", () => existsSync("/proc/self/status") && writeSync(3, readFileSync("/proc/self/status")));
