// How figures are taken, and the rows that hold them.

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
export const median = (values) => percentile(values, 0.5);

/** Work that reports its milliseconds, divided by `count` when it does that many things. */
export const timed =
  (work, count = 1) =>
  async () => {
    const start = performance.now();
    await work();
    return (performance.now() - start) / count;
  };

/** Reports the milliseconds of one of `count` runs in a row. */
export const timedEach = (work, count) =>
  timed(async () => {
    for (let index = 0; index < count; index++) await work(index);
  }, count);

/**
 * Runs the contenders in turn, round after round, so that a busy spell hits them all. Each reports a number, or an
 * object of numbers, and the result has the medians in the same shape.
 */
export async function sideBySide(contenders, { rounds, warmUps = 1 }) {
  const entries = Object.entries(contenders).map(([name, run]) => ({ name, run, figures: [] }));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { run, figures } of round % 2 ? entries.toReversed() : entries) {
      const figure = await run();
      if (round >= 0) figures.push(figure);
    }
  }
  return Object.fromEntries(entries.map(({ name, figures }) => [name, mediansOf(figures)]));
}

function mediansOf(figures) {
  if (typeof figures[0] === "number") return median(figures);
  const keys = Object.keys(figures[0]).filter((key) => typeof figures[0][key] === "number");
  return Object.fromEntries(keys.map((key) => [key, median(figures.map((figure) => figure[key]))]));
}

/** A row whose ratio is our cost over the peer's. With several settings in `ours` and `peer`, the worst counts. */
export function cost({ atMost, unit = "ms", ...row }) {
  const peers = [row.peer].flat();
  const ratio = Math.max(...[row.ours].flat().map((figure, index) => figure / (peers[index] ?? peers[0])));
  return { ...row, unit, ratio, target: atMost && `≤ ${atMost}` };
}

/** A row whose ratio is our speed over the peer's, from times or from rates. */
export function speed({ atLeast, unit = "ms", ...row }) {
  const ratio = unit.endsWith("/s") ? row.ours / row.peer : row.peer / row.ours;
  return { ...row, unit, ratio, target: `≥ ${atLeast}` };
}
