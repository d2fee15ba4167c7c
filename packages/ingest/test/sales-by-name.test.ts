import { afterAll, describe, expect, test } from "vitest";
import { removeFiles, Shop } from "./till.ts";

afterAll(removeFiles);

const csv = (...lines) => `${lines.join("\n")}\n`;
const D = "2026-03-13";

async function totalsOf(lines, { options, ...store } = {}) {
  const shop = new Shop(store);
  await shop.import(csv(...lines), options);
  return shop.totals(D);
}

describe("one day's sales, however the file was saved", () => {
  const HEAD = "Date,Time,Order ID,Item,Quantity,Net Sales";
  const ROWS = [
    `${D},09:00,1,Tea,1,3.50`,
    `${D},09:00,1,Tea,1,3.50`,
    `${D},12:30,2,Crème brûlée,2,1200.00`,
    `${D},18:00,3,Tea,1,3.50`,
  ];
  const clean = csv(HEAD, ...ROWS);
  const dated = (date) => clean.replaceAll(D, date);

  test.each(
    Object.entries({
      clean,
      "titles, empty rows and a total": csv(
        "Sales export",
        "Date range: March",
        "",
        HEAD,
        ...ROWS,
        ",,,,,",
        "Total,,,,5,1210.50",
        "Printed by Ann",
      ),
      "a total above the rows": csv(HEAD, "Total,,,,5,1210.50", ...ROWS),
      subtotals: csv(
        HEAD,
        ...ROWS.slice(0, 2),
        `${D},,,Subtotal,2,7.00`,
        ...ROWS.slice(2),
        "Subtotal,,,,3,1203.50",
        ",,,,5,1210.50",
      ),
      "a repeated header": csv(HEAD, ...ROWS.slice(0, 2), HEAD, ...ROWS.slice(2)),
      "an order's cells on its first row only": csv(HEAD, ROWS[0], ",,,Tea,1,3.50", ...ROWS.slice(2)),
      "semicolons and decimal commas": `sep=;\n${clean.replaceAll(",", ";").replaceAll(".", ",").replace("1200", "1.200")}`,
      "a byte order mark, CRLF and capitals": `\uFEFF${csv(HEAD.toUpperCase(), ...ROWS).replaceAll("\n", "\r\n")}`,
      "carriage returns and no last one": clean.trim().replaceAll("\n", "\r"),
      "UTF-16 with tabs": Buffer.from(`\uFEFF${clean.replaceAll(",", "\t")}`, "utf16le"),
      "spaces round cells": clean.replaceAll(",", " , "),
      "every cell quoted": clean.replace(/[^,\n]+/g, '"$&"'),
      "currency signs": clean.replaceAll("3.50", "$3.50").replace("1200.00", '"USD 1,200.00"'),
      "times of other kinds": clean.replaceAll("09:00", "9am").replace("12:30", "12h30").replace("18:00", "0.75"),
      ...Object.fromEntries(
        [
          "3/13/2026",
          "13/03/26",
          "13.03.2026",
          "2026/3/13",
          "20260313",
          "46094",
          "13-Mar-26",
          '"Friday, March 13th, 2026"',
          "13 mars 2026",
          "13. März 2026",
          "13 de marzo de 2026",
          "2026年3月13日(金)",
          "115/03/13",
          "令和8年3月13日",
          `${D} 00:00:00`,
        ].map((date) => [date, dated(date)]),
      ),
    }),
  )("%s", async (_, content) => {
    const shop = new Shop();
    await shop.import(clean);
    const expected = shop.days().map((day) => ({ ...day }));
    expect(shop.totals(D)).toEqual({ netSales: 1210.5, orders: 3, guests: null, discounts: null, refunds: null });

    const other = new Shop();
    await other.import(content);
    await other.import(content);
    expect(other.days()).toEqual(expected);
  });
});

test.each([
  ["TWD", "交易日期,交易時間,單號,品名,數量,單價,折扣,人數", `${D},下午 01:30,A1,奶茶,2,600,200,3`],
  ["CNY", "下单时间,订单号,菜品名称,销售数量,实收金额(元),优惠金额,就餐人数", `${D} 13:30,A1,奶茶,2,"¥1,000",200,3`],
  ["JPY", "取引日時,伝票番号,商品名,数量,合計(税込),消費税,値引,客数", `${D} 13:30,A1,茶,2,"1,100円",100,200,3`],
  [
    "EUR",
    "Date;Heure;N° de ticket;Désignation;Qté;Total HT;TVA;Total TTC;Remise;Couverts",
    "13/03/2026;13h30;A1;Thé;2;1 000,00 €;100,00;1 100,00;200,00;3",
  ],
  [
    "EUR",
    "Datum;Uhrzeit;Bon-Nr.;Artikel;Menge;Brutto;MwSt.;Rabatt;Gäste",
    "13.03.2026;13:30 Uhr;A1;Tee;2;1.190,00;190,00;200,-;3",
  ],
  [
    "MXN",
    "Fecha,Hora,Nº de ticket,Producto,Cantidad,Precio unitario,Descuento,Comensales",
    "13/03/2026,1:30 p. m.,A1,Té,2,$600.00,$200.00,3",
  ],
])("columns in %s: %s", async (currency, ...lines) => {
  const shop = new Shop({ currency });
  const { columns } = await shop.import(csv(...lines));
  expect(shop.totals(D)).toMatchObject({ netSales: 1000, orders: 1, guests: 3, discounts: 200 });
  expect(shop.days()[0]).toMatchObject({ hours: [{ hour: 13 }], items: [{ quantity: 2 }] });
  expect(columns).toHaveProperty("order");
});

describe("the amount", () => {
  const row = (cells) => `${D},${cells}`;
  test.each([
    ["price × quantity − discount", "Price,Qty,Discount", ["3.50,2,1.00"], { netSales: 6, discounts: 1 }],
    ["extra decimals, rounded once", "Unit price,Qty", ["0.3333,1", "0.3333,1", "0.3333,1"], { netSales: 1 }],
    ["total − tax − tip", "Total,Tax,Tip", ["12.00,1.00,2.00"], { netSales: 9 }],
    ["a tip that the total leaves out", "Subtotal,Tax,Tip,Total", ["10.00,1.00,2.00,11.00"], { netSales: 10 }],
    [
      "a subtotal before its discount",
      "Subtotal,Discount,Tax,Total",
      ["10.00,2.00,0.80,8.80"],
      { netSales: 8, discounts: 2 },
    ],
    [
      "a subtotal after its discount",
      "Subtotal,Discount,Tax,Total",
      ["8.00,2.00,0.80,8.80"],
      { netSales: 8, discounts: 2 },
    ],
    ["prices that include tax", "Price,Qty,VAT,Total", ["6.00,2,2.00,12.00"], { netSales: 10 }],
    [
      "a tax named by its rate",
      "Unit price,Quantity,Tax 5%,Total,cogs,gross margin percentage,gross income",
      ["74.69,7,26.1415,548.9715,522.83,4.76,26.1415"],
      { netSales: 522.83 },
    ],
    ["a price that is the line's", "Qty,Price,Total", ["2,7.00,7.00"], { netSales: 7 }],
    ["a discount in percent", "Price,Qty,Discount %", ["10.00,2,10"], { netSales: 18, discounts: 2 }],
    [
      "a discount that the total shows to be a rate",
      "Price,Qty,Discount,Total",
      ["10.00,2,0.1,18.00"],
      { netSales: 18, discounts: 2 },
    ],
    [
      "a discount that may be a rate",
      "Sales,Quantity,Discount,Profit",
      ["261.96,2,0,41.9", "957.5775,5,0.45,-383"],
      { netSales: 1219.54, discounts: null },
    ],
    ["a small discount beside net sales", "Discount,Net Sales", ["0.50,30.00"], { netSales: 30, discounts: 0.5 }],
    [
      "namesakes of measures",
      "Customer ID,Sales Channel,Tax Rate,Unit Cost,Running Total,Discount Applied,Amount",
      ["7,Web,8,1.00,500.00,Yes,4.00"],
      { netSales: 4, discounts: null },
    ],
    ["a net that is a payout", "Total,Fee,Net", ["10.00,0.30,9.70"], { netSales: 10 }],
    ["bracketed negatives", "Amount", ["10.00", "($2.50)", "1.50-"], { netSales: 6, orders: 1, refunds: 4 }],
    [
      "a refund by its type",
      "Type,Amount",
      ["Sale,10.00", "Refund,4.00", "Void,7.00"],
      { netSales: 6, orders: 1, refunds: 4 },
    ],
    [
      "a sale refunded later",
      "Status,Amount",
      ["Paid,10.00", "Refunded,4.00"],
      { netSales: 10, orders: 2, refunds: 4 },
    ],
    ["a refund column", "Amount,Refunds", ["10.00,4.00"], { netSales: 6, orders: 1, refunds: 4 }],
    [
      "net sales, already after refunds",
      "Gross Sales,Refunds,Net Sales",
      ["10.00,4.00,6.00"],
      { netSales: 6, refunds: 4 },
    ],
    ["a returned quantity", "Price,Qty", ["5.00,3", "5.00,-1"], { netSales: 10, orders: 1, refunds: 5 }],
    [
      "a coupon's line",
      "Order ID,Item,Amount",
      ["1,Tea,5.00", "1,Coupon,-1.00"],
      { netSales: 4, discounts: 1, refunds: null },
    ],
    [
      "an order's total on each line",
      "Order ID,Item,Order Total",
      ["1,Tea,9.00", "1,Bun,9.00", "2,Tea,4.00"],
      { netSales: 13, orders: 2 },
    ],
    [
      "a repeated total beside prices",
      "Order ID,Item,Qty,Price,Total",
      ["1,Tea,1,4.00,9.00", "1,Bun,1,5.00,9.00", "2,Tea,1,4.00,4.00"],
      { netSales: 13 },
    ],
    [
      "an order's discount on each line",
      "Order ID,Item,Qty,Price,Order Discount",
      ["1,Tea,1,4.00,1.00", "1,Bun,1,5.00,1.00"],
      { netSales: 8, discounts: 1 },
    ],
    [
      "two items of one price",
      "Order ID,Item,Qty,Price,Total",
      ["1,Tea,1,4.00,4.00", "1,Bun,1,4.00,4.00"],
      { netSales: 8 },
    ],
    ["net and total, with only a rate between", "Total HT,Taux TVA,Total TTC", ["10.00,20,12.00"], { netSales: 10 }],
    ["gross and net, with nothing between", "Gross Sales,Net Sales", ["10.00,9.00"], { netSales: 9 }],
    [
      "a refunded sale whose refund has a row",
      "Status,Amount",
      ["Paid,10.00", "Refunded,4.00", "Refunded,-4.00"],
      { netSales: 10, refunds: 4 },
    ],
    ["a sale paid by gift card", "Type,Amount", ["Cash,10.00", "Gift Card,4.00"], { netSales: 14 }],
    [
      "a status that is first filled far down",
      "Status,Amount",
      [...Array(1500).fill(",1.00"), "Void,4.00"],
      { netSales: 1500 },
    ],
    [
      "a discount that is first given far down",
      "Price,Qty,Discount,Total",
      [...Array(1500).fill("1.00,1,0,1.00"), "10.00,1,20,8.00"],
      { netSales: 1508 },
    ],
    ["a tax column that holds the rate", "Qty,Price,VAT,Total", ["2,5.50,19,11.00"], { netSales: 11 }],
    ["a discount with a longer name", "Qty,Price,Promo Discount", ["2,5.00,1.00"], { netSales: 9 }],
    ["none", "Transaction,Item", ["1,Bread", "1,Jam", "2,Bread"], { netSales: null, orders: 2 }],
  ])("%s", async (_, head, rows, expected) => {
    expect(await totalsOf([`Date,${head}`, ...rows.map(row)])).toMatchObject(expected);
  });

  test.each([
    [
      "columns that disagree",
      "Price,Qty,Net Sales",
      ["3.50,2,7.00", "3.50,2,7.02"],
      /Line 3.*disagrees.*--map net="Net Sales"/,
    ],
    ["a total that leaves out the discount", "Price,Qty,Discount,Total", ["5.00,2,1.00,10.00"], /disagrees/],
    ["Toast's payments", "Payment Id,Order #,Paid Date,Amount", ["1,1,,5.00"], /OrderDetails/],
    ["an unknown amount", "Amount", ["1.00", "2.00", "n/a"], /Line 4.*"n\/a"/],
    ["a missing quantity", "Price,Qty", ["1.00,2", "1.00,"], /Line 3, column "Qty"/],
    [
      "a line's total that may be before tax",
      "Qty,Price,Tax,Line Total",
      ["2,5.00,1.00,10.00"],
      /--map net="Line Total"/,
    ],
    [
      "two kinds of discount",
      "Qty,Price,Discount,Member Discount",
      ["2,5.00,1.00,2.00"],
      /Both "Discount" and "Member Discount"/,
    ],
    ["tax that may be inside", "Amount,Tax", ["10.80,0.80"], /--map total="Amount"/],
    ["a discount that may be a rate", "Price,Qty,Discount", ["400,1,0.2"], /--map discountRate/],
    ["an unknown money column", "Item,Takings today", ["Tea,3.50"], /--map net="Takings today"/],
    ["a total that may be the order's", "Order ID,Item,Total", ["1,Tea,9.00", "1,Bun,9.00"], /--map orderTotal/],
    [
      "a bad amount after a cell of two lines",
      "Item,Amount",
      ['"Tea\nfor two",1.00', "Bun,3.5O"],
      /Line 4, column "Amount": "3.5O"/,
    ],
    ["another currency's sign", "Amount", ["€3.50"], /not in USD/],
    ["another currency's code", "Amount,Currency", ["3.50,CAD"], /not in USD/],
    ["another currency in the header", "Amount (GBP)", ["3.50"], /not in USD/],
    ["thousands or decimals", "Amount", ["1.234"], /--decimal/],
    ["an unquoted separator", "Amount", ["1,200.00"], /Line 2 has 3 cells/],
    ["a row that was cut off", "Item,Amount", ["Tea,1.00", "Te"], /Line 3 has 2 cells/],
    ["an open quotation", "Item,Amount", ["Tea,1.00", '"Bun,2.00', "Jam,1.00"], /Line 3.*quotation/],
  ])("is refused for %s", async (_, head, rows, message) => {
    await expect(totalsOf([`Date,${head}`, ...rows.map(row)])).rejects.toThrow(message);
  });

  test("--map settles it", async () => {
    const lines = ["When,Price,Qty,Paid", `${D},3.50,2,9.00`];
    await expect(totalsOf(lines)).rejects.toThrow(/--map date=COLUMN.*"When", "Price"/);
    expect(await totalsOf(lines, { options: { map: { date: "when", net: "Paid" } } })).toMatchObject({ netSales: 9 });
    expect(await totalsOf(lines, { options: { map: { date: "When", net: "" } } })).toMatchObject({ netSales: null });
  });

  test("evidence far down the file settles the decimal mark and the order of dates", async () => {
    const shop = new Shop();
    await shop.import(csv("Date;Amount", ...Array(9000).fill("03/04/2026;1.000"), "13/04/2026;2,50"));
    expect(shop.totals("2026-04-03").netSales).toBe(9_000_000);
  });
});

describe("days", () => {
  test("that read both ways need --date-order", async () => {
    const shop = new Shop();
    await expect(shop.import("Date,Amount\n03/04/2026,1")).rejects.toThrow(/Line 2.*--date-order/);
    expect((await shop.import("Date,Amount\n03/04/2026,1", { dateOrder: "mdy" })).days.from).toBe("2026-03-04");
    await expect(shop.import("Date,Amount\n13/04/2026,1\n04/14/2026,1")).rejects.toThrow(/Line 3.*not a date/);
  });

  test.each([
    ["2026-03-14T02:30:00Z", "00:00", 22],
    ["2026-03-14 11:30:00 +0900", "00:00", 22],
    ["Sat Mar 14 2026 11:30:00 GMT+0900 (Japan Standard Time)", "00:00", 22],
    ["1773455400", "00:00", 22],
    ["14-Mar-2026 02:44 AM EST", "04:00", 2],
    ["2026-03-13 25:10", "04:00", 1],
    ["2026-03-13 12:10 AM", "00:00", 0],
    ["2026-03-13 00:00:00", "04:00", undefined],
  ])("%s with a cut-off at %s", async (moment, dayStarts, hour) => {
    const shop = new Shop({ dayStarts });
    await shop.import(`Date,Amount\n${moment},1`);
    expect(shop.days().map(({ day, hours }) => [day, hours[0]?.hour])).toEqual([[D, hour]]);
  });

  test("an order that straddles the cut-off stays whole, in either order of rows", async () => {
    const rows = [`${D} 23:55,7,Tea,1`, `${D} 23:56,8,Tea,2`, "2026-03-14 00:05,7,Bun,4", "2026-03-14 09:00,8,Bun,8"];
    for (const lines of [rows, rows.toReversed()]) {
      expect(await totalsOf(["Date,Order,Item,Amount", ...lines])).toMatchObject({ netSales: 7, orders: 2 });
    }
  });
});

describe("order ids", () => {
  const orders = async (...ids) =>
    (await totalsOf(["Date,Order ID,Amount", ...ids.map((id) => `${D},${id},1`)])).orders;

  test("that a spreadsheet ruined never merge orders", async () => {
    expect(await orders("5E+17", "5E+17", "1.23457E+11", "1.23457E+11")).toBe(4);
    expect(await orders("123456789012345000", "123456789012345000")).toBe(2);
    expect(await orders("123456789012345000", "123456789012345000", "123456789012345001")).toBe(2);
  });

  test("are the same without their leading zeros", async () => expect(await orders("007", "7", "'007")).toBe(1));

  test("last only when they cannot restart", async () => {
    const lasting = async (id) => (await new Shop().import(`Date,Order ID,Amount\n${D},${id},1`)).lastingIds;
    expect([
      await lasting("3f2b8a1e-5c4d-4e6f-8a9b-0c1d2e3f4a5b"),
      await lasting("1042"),
      await lasting("ORDER-00000000042"),
    ]).toEqual([true, false, false]);
  });

  test("let a newer export void an order", async () => {
    const shop = new Shop();
    await shop.import(csv("Date,Order ID,Status,Amount", `${D},1,Paid,5`, `${D},2,Paid,7`));
    const { rowsSkipped } = await shop.import(csv("Date,Order ID,Status,Amount", `${D},2,Cancelled,7`));
    expect(shop.totals(D)).toMatchObject({ netSales: 5, orders: 1 });
    expect(rowsSkipped).toEqual([{ reason: "void or cancelled", count: 1 }]);
  });
});

test("a total above the rows' sum marks the ends partial, and one below it is refused", async () => {
  const withTotal = (total) =>
    new Shop().import(csv("Date,Amount", "2026-03-11,5", "2026-03-12,5", `${D},5`, `Total,${total}`));
  expect(await withTotal(40)).toMatchObject({
    partialDays: ["2026-03-11", D],
    notes: [expect.stringContaining("25.00 is missing")],
  });
  await expect(withTotal(10)).rejects.toThrow(/line 5 says 10.00/);
});

test("locations go to their own stores, and customers go nowhere", async () => {
  const shop = new Shop();
  await shop.import(
    csv(
      "Date,Store ID,Store Name,Customer Name,Order ID,Amount",
      `${D},1,North,Ann Lee,1,5`,
      `${D},2,South,Bo Chan,1,7`,
    ),
  );
  expect(shop.days().map(({ storeId, netSales }) => [storeId, netSales])).toEqual([
    ["North", 50_000],
    ["South", 70_000],
  ]);
  expect(JSON.stringify([...shop.layers])).not.toMatch(/Ann|Chan/);
});

test("subtotals and an order's later rows ask for no default store", async () => {
  const shop = new Shop();
  const rows = [`${D},North,1,Tea,5`, ",,,Bun,2", `${D},,,Subtotal,7`];
  await shop.import(csv("Date,Store,Order ID,Item,Amount", ...rows));
  expect([...shop.locations]).toEqual(["North"]);
  expect(shop.totals(D)).toMatchObject({ netSales: 7, orders: 1 });
});

test("bytes that do not decode name --encoding, which a byte order mark overrules", async () => {
  const text = `Date,Item,Amount\n${D},Café,1`;
  await expect(new Shop().import(Buffer.from(text, "latin1"))).rejects.toThrow(/--encoding/);
  for (const content of [Buffer.from(text, "latin1"), `\uFEFF${text}`]) {
    const shop = new Shop();
    await shop.import(content, { encoding: "windows-1252" });
    expect(shop.days()[0].items[0].name).toBe("Café");
  }
});

test("a row past the limit is refused", async () => {
  await expect(new Shop().import(`Date,Item,Amount\n${D},Tea,1\n${D},${"x".repeat(1_200_000)},1\n`)).rejects.toThrow(
    /Line 3.*1,000,000/,
  );
});
