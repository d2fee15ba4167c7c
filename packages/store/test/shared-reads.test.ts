import { expect, test } from "vitest";
import { sharedReads } from "../src/database/shared-reads.ts";

test("callers of one tick share a read of the same key only", async () => {
  const share = sharedReads();
  let reads = 0;
  const read = async () => ++reads;
  expect(await Promise.all([share("a", read), share("b", read), share("a", read)])).toEqual([1, 2, 1]);
});

test("a caller never joins a read that has begun, which may have missed a write", async () => {
  const share = sharedReads();
  const [begun, slow] = [Promise.withResolvers(), Promise.withResolvers()];
  const early = share("token", () => {
    begun.resolve();
    return slow.promise;
  });
  await begun.promise;
  const late = share("token", async () => "revoked");
  slow.resolve("in force");
  expect(await Promise.all([early, late])).toEqual(["in force", "revoked"]);
});
