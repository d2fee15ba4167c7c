// The stored form of a layer's lines. Changing it is a change of the database's format.
import type { SaleLine } from "@asm/core";

const COLUMNS = 11;
const NO_SECOND = -1;
const HEADER_BYTES = 4;

/** A column takes the narrowest of these that holds it exactly. One that is all zeros takes no room. */
const WIDTHS = [Int8Array, Int16Array, Int32Array, Float64Array] as const;
const ALL_ZERO = WIDTHS.length;

type Header = [count: number, widths: number[], texts: string[]];

/** A JSON header that holds each text once, then one array of numbers for each field. */
export function encodeLines(lines: readonly SaleLine[]): Uint8Array {
  const count = lines.length;
  const cells = new Float64Array(count * COLUMNS);
  const [texts, names]: [string[], Map<string, number>] = [[], new Map()];
  const nameOf = (text: string | null) => {
    if (text === null) return 0;
    let number = names.get(text);
    if (number === undefined) {
      number = texts.push(text);
      names.set(text, number);
    }
    return number;
  };

  // An order's lines mostly stand together, so its id is compared with the last one instead of being looked up.
  let [lastId, lastOrder]: [string | null, number] = [null, 0];
  for (let row = 0; row < count; row++) {
    const line = lines[row] as SaleLine;
    if (line.orderId !== lastId) {
      lastId = line.orderId;
      lastOrder = lastId === null ? 0 : texts.push(lastId);
    }
    cells[row] = line.second ?? NO_SECOND;
    cells[row + count] = lastOrder;
    cells[row + count * 2] = line.sold ? 0 : 1;
    cells[row + count * 3] = nameOf(line.channel);
    cells[row + count * 4] = line.guests;
    cells[row + count * 5] = line.netSales;
    cells[row + count * 6] = line.discounts;
    cells[row + count * 7] = line.refunds;
    cells[row + count * 8] = nameOf(line.item);
    cells[row + count * 9] = line.quantity;
    cells[row + count * 10] = line.itemSales - line.netSales;
  }

  const columns = Array.from({ length: COLUMNS }, (_, column) => cells.subarray(column * count, (column + 1) * count));
  const widths = columns.map(widthOf);
  const header = Buffer.from(JSON.stringify([count, widths, texts] satisfies Header));
  const { offsets, size } = layOut(header.length, count, widths);
  const bytes = new Uint8Array(size);
  new DataView(bytes.buffer).setUint32(0, header.length);
  bytes.set(header, HEADER_BYTES);
  for (const [index, column] of columns.entries()) {
    const Width = WIDTHS[widths[index] as number];
    if (Width) new Width(bytes.buffer, offsets[index], count).set(column);
  }
  return bytes;
}

export function decodeLines(stored: Uint8Array): SaleLine[] {
  // Typed arrays need aligned bytes, which a driver's buffer may not give.
  const { buffer } = new Uint8Array(stored);
  const headerLength = new DataView(buffer).getUint32(0);
  const [count, widths, texts]: Header = JSON.parse(Buffer.from(buffer, HEADER_BYTES, headerLength).toString());
  const { offsets } = layOut(headerLength, count, widths);
  const cells = new Float64Array(count * COLUMNS);
  for (const [index, width] of widths.entries()) {
    const Width = WIDTHS[width];
    if (Width) cells.set(new Width(buffer, offsets[index], count), index * count);
  }

  const lines: SaleLine[] = [];
  const textOf = (number: number) => (number === 0 ? null : (texts[number - 1] as string));
  for (let row = 0; row < count; row++) {
    const second = cells[row] as number;
    const netSales = cells[row + count * 5] as number;
    lines.push({
      second: second === NO_SECOND ? null : second,
      orderId: textOf(cells[row + count] as number),
      sold: cells[row + count * 2] === 0,
      channel: textOf(cells[row + count * 3] as number),
      guests: cells[row + count * 4] as number,
      netSales,
      discounts: cells[row + count * 6] as number,
      refunds: cells[row + count * 7] as number,
      item: textOf(cells[row + count * 8] as number),
      quantity: cells[row + count * 9] as number,
      itemSales: (cells[row + count * 10] as number) + netSales,
    });
  }
  return lines;
}

function widthOf(column: Float64Array): number {
  let bits = 0;
  let isZero = true;
  for (let row = 0; row < column.length; row++) {
    const value = column[row] as number;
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
