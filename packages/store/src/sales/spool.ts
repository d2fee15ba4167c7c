import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AsmError, type DayRange, messageOf, type SaleLine } from "@asm/core";
import { newId } from "../profile.ts";
import { decodeLines, encodeLines } from "./codec.ts";

const BUCKETS = 256;
const LINES_HELD = 20_000;
const DAY_LINES_LIMIT = 1_000_000;
const STORE_DAYS_LIMIT = 1_000_000;

export interface StoreDay {
  storeId: string;
  day: string;
}

interface Slot extends StoreDay {
  number: number;
  count: number;
}

interface Bucket {
  lines: SaleLine[];
  /** The slot of each held line. */
  slots: number[];
  /** Three numbers for each piece on disk: its offset, its lines, and its bytes. */
  pieces: number[];
}

/**
 * Groups lines that come in any order by store and day, in bounded memory. Days are dealt into buckets, which spill
 * to a temporary file and are read back one at a time. The file has no name, so not even a kill leaves it behind.
 */
export class Spool {
  /** The first and last day of each store. */
  readonly extents = new Map<string, DayRange>();
  readonly #slotsByStore = new Map<string, Map<string, Slot>>();
  readonly #slots: Slot[] = [];
  readonly #buckets = Array.from({ length: BUCKETS }, (): Bucket => ({ lines: [], slots: [], pieces: [] }));
  #last: Slot | undefined;
  #held = 0;
  #file: number | undefined;
  #fileSize = 0;

  add(storeId: string, day: string, line: SaleLine): void {
    if (this.#last?.day !== day || this.#last.storeId !== storeId) this.#last = this.#slotOf(storeId, day);
    if (++this.#last.count > DAY_LINES_LIMIT)
      throw tooMuch(`${DAY_LINES_LIMIT} rows for one store on ${day}`, "Check its date and location columns");
    const bucket = this.#buckets[this.#last.number % BUCKETS] as Bucket;
    bucket.lines.push(line);
    bucket.slots.push(this.#last.number);
    if (++this.#held === LINES_HELD) this.#spill();
  }

  has({ storeId, day }: StoreDay): boolean {
    return this.#slotsByStore.get(storeId)?.has(day) ?? false;
  }

  /** Each store's day once, with its lines in the order that they came. */
  *days(isWanted: (day: StoreDay) => boolean = () => true): Generator<StoreDay & { lines: SaleLine[] }> {
    for (const [index, bucket] of this.#buckets.entries()) {
      const wanted = new Map<number, SaleLine[]>();
      for (let number = index; number < this.#slots.length; number += BUCKETS) {
        if (isWanted(this.#slots[number] as Slot)) wanted.set(number, []);
      }
      if (wanted.size === 0) continue;
      for (const { lines, slots } of this.#pieces(bucket)) {
        for (let row = 0; row < lines.length; row++) wanted.get(slots[row] as number)?.push(lines[row] as SaleLine);
      }
      for (const [number, lines] of wanted) {
        const { storeId, day } = this.#slots[number] as Slot;
        yield { storeId, day, lines };
      }
    }
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
  }

  #slotOf(storeId: string, day: string): Slot {
    const known = this.#slotsByStore.get(storeId)?.get(day);
    if (known) return known;
    if (this.#slots.length === STORE_DAYS_LIMIT)
      throw tooMuch(`${STORE_DAYS_LIMIT} days, counting each store's`, "Import it in parts");
    const slot = { storeId, day, number: this.#slots.length, count: 0 };
    this.#slots.push(slot);
    this.#slotsByStore.set(storeId, (this.#slotsByStore.get(storeId) ?? new Map()).set(day, slot));
    this.extents.set(storeId, widen(this.extents.get(storeId), day));
    return slot;
  }

  #spill(): void {
    const parts: Uint8Array[] = [];
    for (const bucket of this.#buckets) {
      if (bucket.lines.length === 0) continue;
      const [slots, lines] = [new Uint8Array(Uint32Array.from(bucket.slots).buffer), encodeLines(bucket.lines)];
      parts.push(slots, lines);
      bucket.pieces.push(this.#fileSize, bucket.lines.length, slots.length + lines.length);
      this.#fileSize += slots.length + lines.length;
      bucket.lines = [];
      bucket.slots = [];
    }
    this.#held = 0;
    try {
      this.#file ??= namelessFile();
      writeFileSync(this.#file, Buffer.concat(parts));
    } catch (error) {
      throw new AsmError(
        "upstream_failed",
        `A large import needs room in ${tmpdir()} (${messageOf(error)}). Free some, or set TMPDIR.`,
      );
    }
  }

  *#pieces(bucket: Bucket): Generator<{ lines: SaleLine[]; slots: ArrayLike<number> }> {
    for (let index = 0; index < bucket.pieces.length; index += 3) {
      const [offset = 0, count = 0, size = 0] = bucket.pieces.slice(index, index + 3);
      const bytes = new Uint8Array(size);
      readSync(this.#file as number, bytes, 0, size, offset);
      const slots = new Uint32Array(bytes.buffer, 0, count);
      yield { slots, lines: decodeLines(bytes.subarray(slots.byteLength)) };
    }
    yield bucket;
  }
}

export function widen(range: DayRange | undefined, day: string): DayRange {
  if (!range) return { from: day, to: day };
  if (day < range.from) return { ...range, from: day };
  return day > range.to ? { ...range, to: day } : range;
}

const tooMuch = (what: string, advice: string) =>
  new AsmError("invalid_arguments", `This file has more than ${what}. ${advice}.`);

function namelessFile(): number {
  const path = join(tmpdir(), `asm-import-${newId()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}
