import type { SalesSource } from "@asm/core";
import type { DateOrder } from "../files/dates.ts";
import { anyOf, type Field, REFUND, VOID, YES } from "./vocabulary.ts";

/** A column's name, or a pattern for its folded name. */
export type ColumnName = string | RegExp;

/** What a row is, when it is not a plain sale. `reason` leaves it out of the sales, and says why. */
export type RowKind = "refund" | "refunded" | { reason: string };

export const VOIDED = { reason: "void or cancelled" };
export const SET_APART = { reason: "gift cards, tips and other entries that are not sales" };

/** A vendor's export, declared. Columns that a file lacks are passed over, unless they are `required`. */
export interface Format extends Pick<SalesSource, "till" | "kind"> {
  id: string;
  name: string;
  required: ColumnName[];
  columns: Partial<Record<Field, ColumnName>>;
  /** Second choices, for a till that lets its user leave columns out. */
  otherwise?: Partial<Record<Field, ColumnName>>;
  /** Taken from the net or total column. */
  less?: ColumnName[];
  /** Refunds that the amount does not yet allow for. */
  refunds?: ColumnName[];
  /** Refunds include tax and more, so the goods' share of them is estimated from the order's total in this column. */
  refundsShareOf?: ColumnName;
  /** Refunds have rows of their own. */
  refundRows?: true;
  /** The first rule whose pattern matches its column's folded text decides. */
  rules?: [ColumnName, RegExp, RowKind][];
  /** An order's own cells are filled on its first row only. */
  totalsOnFirstRow?: true;
  /** In the discount column, amounts above zero are surcharges. */
  surcharges?: true;
  /** The discount is the gross column less the net one. */
  discountIsGap?: true;
  /** Items that are not products. */
  notItems?: RegExp;
  ids?: "lasting" | "daily";
  dateOrder?: DateOrder;
  /** The vendor cuts an export short at this many rows. */
  rowLimit?: number;
  note?: string;
}

const SQUARE = {
  date: "Date",
  time: "Time",
  location: "Location",
  order: "Transaction ID",
  channel: "Dining Option",
  net: "Net Sales",
  discount: "Discounts",
};
const LOYVERSE = {
  date: "Date",
  location: "Store",
  order: "Receipt number",
  channel: "Dining option",
  net: "Net sales",
  discount: "Discounts",
};
const LOYVERSE_TILL = {
  till: "loyverse",
  refundRows: true,
  dateOrder: "dmy",
  rules: [
    ["Status", VOID, VOIDED],
    ["Receipt type", REFUND, "refund"],
  ],
  note: "Loyverse's net sales keep any tax that is included in prices.",
} satisfies Partial<Format>;

const ZETTLE_RECEIPT = anyOf(
  "receipt(?:number|no) kvitteringsnummer kvittonummer belegnummer bonnummer numerode(?:recu|recibo)",
);
const ZETTLE_DATE = anyOf("date dato datum fecha");

const TOAST_ORDER = anyOf("order# orderid");

const SUMUP = {
  date: anyOf("date datum fecha"),
  order: anyOf("transactionid reftransaction transaktions(?:id|nummer) iddetransaccion"),
  item: anyOf("description beschreibung descripcion"),
  quantity: anyOf("quantity quantite menge cantidad"),
  net: anyOf("pricenet prixht preisnetto precioneto"),
  currency: anyOf("currency devise wahrung divisa moneda"),
};

export const FORMATS: Format[] = [
  {
    id: "square-items",
    name: "Square items",
    till: "square",
    kind: "items",
    required: ["Date", "Item", "Qty", "Price Point Name", "Net Sales", "Transaction ID"],
    columns: { ...SQUARE, item: "Item", quantity: "Qty" },
    refundRows: true,
    rules: [
      ["Item", /voided$/, VOIDED],
      ["Itemization Type", /giftcard/, SET_APART],
      ["Event Type", REFUND, "refund"],
    ],
    ids: "lasting",
  },
  {
    id: "square-transactions",
    name: "Square transactions",
    till: "square",
    kind: "orders",
    required: ["Date", "Net Sales", "Total Collected", "Net Total", "Transaction ID"],
    columns: SQUARE,
    refunds: ["Partial Refunds"],
    refundRows: true,
    rules: [
      ["Transaction Status", VOID, VOIDED],
      ["Event Type", REFUND, "refund"],
    ],
    ids: "lasting",
  },
  {
    id: "toast-orders",
    name: "Toast orders",
    till: "toast",
    kind: "orders",
    required: [TOAST_ORDER, "Opened", "Amount", anyOf("voided #ofguests gratuity diningoptions")],
    otherwise: { order: "Order Id" },
    columns: {
      date: "Opened",
      location: "Location",
      order: "Order #",
      channel: "Dining Options",
      guests: "# of Guests",
      net: "Amount",
      discount: "Discount Amount",
    },
    rules: [["Voided", YES, VOIDED]],
    ids: "daily",
    dateOrder: "mdy",
    note: "Toast's exports of orders and items do not show refunds.",
  },
  {
    id: "toast-items",
    name: "Toast items",
    till: "toast",
    kind: "items",
    required: [anyOf("orderdate sentdate"), "Menu Item", "Net Price", "Qty", anyOf("void menugroup salescategory")],
    otherwise: { date: "Sent Date", order: "Order Id" },
    // Discount leaves out discounts on a whole order, which lower Net Price all the same.
    columns: {
      date: "Order Date",
      location: "Location",
      order: "Order #",
      channel: "Dining Option",
      item: "Menu Item",
      quantity: "Qty",
      net: "Net Price",
      gross: "Gross Price",
    },
    discountIsGap: true,
    rules: [
      ["Void?", YES, VOIDED],
      ["Deferred", YES, SET_APART],
    ],
    ids: "daily",
    dateOrder: "mdy",
    note: "Toast's exports of orders and items do not show refunds.",
  },
  {
    id: "shopify",
    name: "Shopify orders",
    till: "shopify",
    kind: "items",
    required: ["Name", "Created at", "Subtotal", "Total", "Lineitem quantity", "Lineitem name"],
    columns: {
      date: "Created at",
      location: "Location",
      order: "Name",
      channel: "Source",
      item: "Lineitem name",
      quantity: "Lineitem quantity",
      price: "Lineitem price",
      net: "Subtotal",
      discount: "Discount Amount",
      currency: "Currency",
    },
    refunds: ["Refunded Amount"],
    refundsShareOf: "Total",
    rules: [["Cancelled at", /\d/, VOIDED]],
    totalsOnFirstRow: true,
    notItems: /^tip$/,
    ids: "lasting",
    note: "Items' sales are at their listed prices, before discounts and refunds.",
  },
  {
    id: "clover-orders",
    name: "Clover orders",
    till: "clover",
    kind: "orders",
    required: ["Order Date", "Order ID", "Order Total", "Tax Amount", "Payments Total"],
    columns: {
      date: "Order Date",
      order: "Order ID",
      channel: "Order Type",
      total: "Order Total",
      discount: "Discount",
      currency: "Currency",
    },
    less: ["Tax Amount"],
    refunds: ["Refunds Total", "Manual Refunds Total"],
    refundsShareOf: "Order Total",
    ids: "lasting",
  },
  {
    id: "clover-items",
    name: "Clover line items",
    till: "clover",
    kind: "items",
    required: ["Line Item Date", "Order ID", "Item Name", "Item Revenue", "Item Total"],
    columns: { date: "Line Item Date", order: "Order ID", item: "Item Name", net: "Item Total", currency: "Currency" },
    rules: [["Refunded", YES, "refunded"]],
    ids: "lasting",
    note: "This format has not been checked against a real export. Compare the total with Clover's own.",
  },
  {
    ...LOYVERSE_TILL,
    id: "loyverse-items",
    name: "Loyverse receipts by item",
    kind: "items",
    required: ["Date", "Receipt number", "Receipt type", "Item", "Quantity", "Net sales"],
    columns: { ...LOYVERSE, item: "Item", quantity: "Quantity" },
  },
  {
    ...LOYVERSE_TILL,
    id: "loyverse-receipts",
    name: "Loyverse receipts",
    kind: "orders",
    required: ["Date", "Receipt number", "Receipt type", "Net sales", "Total collected"],
    columns: LOYVERSE,
  },
  {
    id: "zettle",
    name: "Zettle receipts",
    till: "zettle",
    kind: "orders",
    // The net column is what is left after card fees, so it is not net sales.
    required: [
      ZETTLE_DATE,
      ZETTLE_RECEIPT,
      anyOf("totalt? gesamt totaal"),
      anyOf("fees? a[fv]gift gebyr gebuhr frais comision kosten"),
      anyOf("net(?:t?o|amount)?"),
    ],
    columns: {
      date: ZETTLE_DATE,
      time: anyOf("time tid (?:uhr)?zeit heure hora tijd"),
      order: ZETTLE_RECEIPT,
      channel: anyOf("soldvia solgtvia saltvia"),
      total: anyOf("totalt? gesamt totaal"),
    },
    less: [
      anyOf("(?:vat|tax|moms|mva|mwst|ust|tva|iva|btw)(?:\\d+%)?"),
      anyOf("tips? gratuity drikkepenge dricks trinkgeld pourboire propina fooi"),
    ],
    refundRows: true,
  },
  {
    id: "sumup",
    name: "SumUp sales",
    till: "sumup",
    kind: "items",
    // Its prices are a whole line's, not one unit's.
    required: [...Object.values(SUMUP), anyOf("pricegross prixttc preisbrutto preciobruto")],
    columns: {
      ...SUMUP,
      time: anyOf("time heure (?:uhr)?zeit hora"),
      discount: anyOf("discount reduction rabatt descuento"),
    },
    refundRows: true,
    rules: [[anyOf("type? tipo"), REFUND, "refund"]],
    ids: "lasting",
  },
  {
    id: "lightspeed",
    name: "Lightspeed Retail sales",
    till: "lightspeed",
    kind: "orders",
    required: ["Date", "Receipt Number", "Line Type", "Sales Tax", "Total", "Details"],
    columns: { date: "Date", order: "Receipt Number", total: "Total", discount: "Discount" },
    less: ["Sales Tax"],
    refundRows: true,
    rules: [
      ["Line Type", /^(?!sale$)/, { reason: "lines and payments, which repeat their sale" }],
      ["Status", VOID, VOIDED],
      ["Status", anyOf("saved parked"), SET_APART],
    ],
    note: "This format has not been checked against a real export. Compare the total with Lightspeed's own.",
  },
  {
    id: "flipdish",
    name: "Flipdish orders",
    till: "flipdish",
    kind: "orders",
    required: ["Order ID", "Order time", "Gross sales", "Revenue after refunds"],
    // Despite its name, Gross sales is after discounts.
    columns: {
      date: "Order time",
      location: "Property name",
      order: "Order ID",
      channel: "Source",
      net: "Gross sales",
      discount: "Discounts",
    },
    refunds: ["Refunds"],
    ids: "lasting",
    dateOrder: "dmy",
    rowLimit: 5000,
  },
  {
    id: "airregi",
    name: "Airレジ",
    till: "airregi",
    kind: "items",
    required: ["取引No", "会計日", "修正後合計", "修正後内消費税"],
    columns: {
      date: "会計日",
      time: "会計時間",
      order: "取引No",
      guests: "人数",
      item: "メニュー名",
      quantity: "注文数量",
      price: "価格",
      total: "修正後合計",
      discount: "割引/割増合計(税込)",
    },
    less: ["修正後内消費税"],
    totalsOnFirstRow: true,
    surcharges: true,
    ids: "lasting",
    note: "Items' sales and discounts are at the menu's prices, which include tax.",
  },
];

/** Exports that repeat a till's sales in another shape. Read by their names, they would count those sales twice. */
export const COMPANIONS = [
  { name: "Toast's payments", required: ["Payment Id", "Order #", "Paid Date"], instead: "OrderDetails" },
  {
    name: "Toast's modifiers",
    required: ["Order #", "Modifier", "Parent Menu Selection"],
    instead: "ItemSelectionDetails",
  },
];

/** Reads any file by its columns' names, even one that looks like a vendor's. */
export const BY_NAME = "generic";
export const SALES_FORMATS: readonly string[] = [...FORMATS.map(({ id }) => id), BY_NAME];
