// The stored form of a layer's lines. Changing it is a change of the database's format.
import type { SaleLine } from "@asm/core";

const FIELDS = 11;
/** One cell says whether a line was sold and, for a row that sums orders, how many. */
const [SOLD, NOT_SOLD, ORDERS_FROM] = [0, 1, 2];
const NO_SECOND = -1;
const HEADER_BYTES = 4;

/** A column takes the narrowest of these that holds it exactly. One that is all zeros takes no room. */
const WIDTHS = [Int8Array, Int16Array, Int32Array, Float64Array] as const;
const ALL_ZERO = WIDTHS.length;

type Header = [count: number, widths: number[], texts: string[]];

/** Lines as plain numbers, which the garbage collector need not look at. A text is a number too, and 0 is null. */
export class LineTable {
  count = 0;
  #cells = new Float64Array(0);
  readonly #names = new Map<string, number>();
  #texts: string[] = [];
  #lastOrderId: string | null = null;
  #lastOrder = 0;

  /** Empties the table, and makes room. Its memory is used again, since fresh arrays would pile up between collections. */
  reset(capacity: number): this {
    if (this.#cells.length < capacity * FIELDS) this.#cells = new Float64Array(capacity * FIELDS);
    [this.count, this.#texts, this.#lastOrderId, this.#lastOrder] = [0, [], null, 0];
    this.#names.clear();
    return this;
  }

  add(line: SaleLine): void {
    // An order's lines mostly stand together, so its id is compared with the last one instead of being looked up.
    if (line.orderId !== this.#lastOrderId) {
      this.#lastOrderId = line.orderId;
      this.#lastOrder = line.orderId === null ? 0 : this.#texts.push(line.orderId);
    }
    const cells = this.#cells;
    const at = this.count++ * FIELDS;
    cells[at] = line.second ?? NO_SECOND;
    cells[at + 1] = this.#lastOrder;
    cells[at + 2] = line.sold ? (line.orders === undefined ? SOLD : ORDERS_FROM + line.orders) : NOT_SOLD;
    cells[at + 3] = this.#numberOf(line.channel);
    cells[at + 4] = line.guests;
    cells[at + 5] = line.netSales;
    cells[at + 6] = line.discounts;
    cells[at + 7] = line.refunds;
    cells[at + 8] = this.#numberOf(line.item);
    cells[at + 9] = line.quantity;
    cells[at + 10] = line.itemSales - line.netSales;
  }

  line(row: number): SaleLine {
    const cells = this.#cells;
    const at = row * FIELDS;
    const kind = cells[at + 2] as number;
    const line: SaleLine = {
      second: cells[at] === NO_SECOND ? null : (cells[at] as number),
      orderId: this.#textOf(cells[at + 1] as number),
      sold: kind !== NOT_SOLD,
      channel: this.#textOf(cells[at + 3] as number),
      guests: cells[at + 4] as number,
      netSales: cells[at + 5] as number,
      discounts: cells[at + 6] as number,
      refunds: cells[at + 7] as number,
      item: this.#textOf(cells[at + 8] as number),
      quantity: cells[at + 9] as number,
      itemSales: (cells[at + 10] as number) + (cells[at + 5] as number),
    };
    if (kind >= ORDERS_FROM) line.orders = kind - ORDERS_FROM;
    return line;
  }

  /** A JSON header that holds the texts, then one array of numbers for each field. */
  toBytes(): Uint8Array {
    const [cells, count] = [this.#cells, this.count];
    const widths = Array.from({ length: FIELDS }, (_, field) => widthOf(cells, field, count));
    const header = Buffer.from(JSON.stringify([count, widths, this.#texts] satisfies Header));
    const { offsets, size } = layOut(header.length, count, widths);
    const bytes = new Uint8Array(size);
    new DataView(bytes.buffer).setUint32(0, header.length);
    bytes.set(header, HEADER_BYTES);
    for (const [field, width] of widths.entries()) {
      const Width = WIDTHS[width];
      if (!Width) continue;
      const column = new Width(bytes.buffer, offsets[field], count);
      for (let row = 0; row < count; row++) column[row] = cells[row * FIELDS + field] as number;
    }
    return bytes;
  }

  load(stored: Uint8Array): this {
    // Typed arrays need aligned bytes, which a driver's buffer may not give.
    const { buffer, byteOffset } = stored.byteOffset % 8 === 0 ? stored : new Uint8Array(stored);
    const headerLength = new DataView(buffer).getUint32(byteOffset);
    const [count, widths, texts]: Header = JSON.parse(
      Buffer.from(buffer, byteOffset + HEADER_BYTES, headerLength).toString(),
    );
    const { offsets } = layOut(headerLength, count, widths);
    const cells = this.reset(count).#cells.fill(0, 0, count * FIELDS);
    [this.count, this.#texts] = [count, texts];
    for (const [field, width] of widths.entries()) {
      const Width = WIDTHS[width];
      if (!Width) continue;
      const column = new Width(buffer as ArrayBuffer, byteOffset + (offsets[field] as number), count);
      for (let row = 0; row < count; row++) cells[row * FIELDS + field] = column[row] as number;
    }
    return this;
  }

  #numberOf(text: string | null): number {
    if (text === null) return 0;
    let number = this.#names.get(text);
    if (number === undefined) {
      number = this.#texts.push(text);
      this.#names.set(text, number);
    }
    return number;
  }

  #textOf(number: number): string | null {
    return number === 0 ? null : (this.#texts[number - 1] as string);
  }
}

const scratch = new LineTable();

export function encodeLines(lines: readonly SaleLine[]): Uint8Array {
  const table = scratch.reset(lines.length);
  for (const line of lines) table.add(line);
  return table.toBytes();
}

export function decodeLines(bytes: Uint8Array): SaleLine[] {
  const table = scratch.load(bytes);
  return Array.from({ length: table.count }, (_, row) => table.line(row));
}

function widthOf(cells: Float64Array, field: number, count: number): number {
  let bits = 0;
  let isZero = true;
  for (let row = 0; row < count; row++) {
    const value = cells[row * FIELDS + field] as number;
    if ((value | 0) !== value) return 3;
    bits |= value ^ (value >> 31);
    isZero &&= value === 0;
  }
  if (isZero) return ALL_ZERO;
  return bits < 2 ** 7 ? 0 : bits < 2 ** 15 ? 1 : 2;
}

function layOut(headerLength: number, count: number, widths: number[]) {
  let size = HEADER_BYTES + headerLength;
  const offsets = widths.map((width) => {
    const bytes = WIDTHS[width]?.BYTES_PER_ELEMENT ?? 0;
    const offset = bytes ? Math.ceil(size / bytes) * bytes : size;
    size = offset + bytes * count;
    return offset;
  });
  return { offsets, size };
}
