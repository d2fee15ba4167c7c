import { AsmError, type DayRange, type SaleLine } from "@asm/core";
import { LineTable } from "./codec.ts";
import { SpillFile } from "./spill-file.ts";

const RUN_LINES = 40_000;
const BLOCK_LINES = 1_000;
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

/** Some sorted lines: their slots' numbers, and then the lines themselves. */
interface Block {
  count: number;
  read(): Uint8Array<ArrayBuffer>;
}

/**
 * Sorts lines that come in any order by store and day, in bounded memory: full runs are sorted onto disk, and merged
 * when read. That order also makes the database's writes sequential.
 */
export class Spool {
  /** The first and last day of each store. */
  readonly extents = new Map<string, DayRange>();
  readonly #slotsByStore = new Map<string, Map<string, Slot>>();
  readonly #slots: Slot[] = [];
  readonly #held = new LineTable().reset(RUN_LINES);
  readonly #heldSlots = new Uint32Array(RUN_LINES);
  readonly #file = new SpillFile();
  readonly #runs: Block[][] = [];
  #last: Slot | undefined;

  add(storeId: string, day: string, line: SaleLine): void {
    if (this.#last?.day !== day || this.#last.storeId !== storeId) this.#last = this.#slotOf(storeId, day);
    if (++this.#last.count > DAY_LINES_LIMIT)
      throw tooMuch(`${DAY_LINES_LIMIT} rows for one store on ${day}`, "Check its date and location columns");
    if (this.#held.count === RUN_LINES) this.#endRun((bytes) => this.#file.write(bytes));
    this.#heldSlots[this.#held.count] = this.#last.number;
    this.#held.add(line);
  }

  has({ storeId, day }: StoreDay): boolean {
    return this.#slotsByStore.get(storeId)?.has(day) ?? false;
  }

  /** Each store's day once, with its lines in the order that they came. */
  *days(): Generator<StoreDay & { lines: SaleLine[] }> {
    // The last run stays in memory, so a small import needs no file.
    if (this.#held.count > 0) this.#endRun((bytes) => () => new Uint8Array(bytes));
    const readers = this.#runs.map((blocks) => new RunReader(blocks));
    for (const { storeId, day, number } of this.#slots.toSorted(byStoreAndDay)) {
      const lines: SaleLine[] = [];
      for (const reader of readers) reader.take(number, lines);
      yield { storeId, day, lines };
    }
  }

  close(): void {
    this.#file.close();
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

  #endRun(keep: (bytes: Uint8Array) => () => Uint8Array<ArrayBuffer>): void {
    const [rows, blocks, lines] = [this.#sortedRows(), [] as Block[], new LineTable()];
    for (let start = 0; start < rows.length; start += BLOCK_LINES) {
      const part = rows.subarray(start, start + BLOCK_LINES);
      lines.reset(part.length);
      for (const row of part) lines.add(this.#held.line(row));
      const slots = part.map((row) => this.#heldSlots[row] as number);
      blocks.push({ count: part.length, read: keep(Buffer.concat([new Uint8Array(slots.buffer), lines.toBytes()])) });
    }
    this.#runs.push(blocks);
    this.#held.reset(RUN_LINES);
  }

  /** A counting sort, which keeps the order of one day's lines. */
  #sortedRows(): Uint32Array {
    const numbers = this.#heldSlots.subarray(0, this.#held.count);
    const places = new Uint32Array(this.#slots.length);
    const used: Slot[] = [];
    for (const number of numbers) if ((places[number] as number)++ === 0) used.push(this.#slots[number] as Slot);
    let start = 0;
    for (const { number } of used.sort(byStoreAndDay)) {
      const count = places[number] as number;
      places[number] = start;
      start += count;
    }
    const rows = new Uint32Array(numbers.length);
    for (let row = 0; row < rows.length; row++) rows[(places[numbers[row] as number] as number)++] = row;
    return rows;
  }
}

class RunReader {
  readonly #blocks: Iterator<Block, undefined>;
  readonly #lines = new LineTable();
  #slots = new Uint32Array(0);
  #row = 0;

  constructor(blocks: Block[]) {
    this.#blocks = blocks.values();
  }

  /** Moves this slot's lines, if they are next. */
  take(slot: number, into: SaleLine[]): void {
    while ((this.#row < this.#slots.length || this.#advance()) && this.#slots[this.#row] === slot)
      into.push(this.#lines.line(this.#row++));
  }

  #advance(): boolean {
    const block = this.#blocks.next().value;
    if (!block) return false;
    const bytes = block.read();
    [this.#slots, this.#row] = [new Uint32Array(bytes.buffer, 0, block.count), 0];
    this.#lines.load(bytes.subarray(this.#slots.byteLength));
    return true;
  }
}

function byStoreAndDay(a: StoreDay, b: StoreDay): number {
  if (a.storeId !== b.storeId) return a.storeId < b.storeId ? -1 : 1;
  return a.day < b.day ? -1 : 1;
}

export function widen(range: DayRange | undefined, day: string): DayRange {
  if (!range) return { from: day, to: day };
  if (day < range.from) return { ...range, from: day };
  return day > range.to ? { ...range, to: day } : range;
}

const tooMuch = (what: string, advice: string) =>
  new AsmError("invalid_arguments", `This file has more than ${what}. ${advice}.`);
