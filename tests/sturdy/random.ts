/** `ASM_SEED` repeats a run's choices, or makes other ones. */
export const SEED = Number(process.env.ASM_SEED ?? 1);

export function seeded(seed = SEED) {
  let state = Math.imul(seed, 2654435761) | 1;
  const fraction = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const below = (limit: number) => Math.floor(fraction() * limit);
  return { fraction, below, pick: <T>(items: readonly T[]) => items[below(items.length)] as T };
}
