/**
 * Lets the callers of one tick, such as a burst of requests with the same token, share a read. Nobody joins a read
 * that has begun, so each still sees every write that came before its call.
 */
export function sharedReads<Result>(): (key: string, read: () => Promise<Result>) => Promise<Result> {
  const waiting = new Map<string, Promise<Result>>();
  return (key, read) => {
    let shared = waiting.get(key);
    if (!shared) {
      shared = new Promise((resolve) => process.nextTick(resolve)).then(() => {
        waiting.delete(key);
        return read();
      });
      waiting.set(key, shared);
    }
    return shared;
  };
}
