export { SALES_FORMATS } from "./sales/formats.ts";
export type { SalesOptions } from "./sales/plan.ts";
export { readSales } from "./sales/read.ts";
export { SALES_FIELDS } from "./sales/vocabulary.ts";
