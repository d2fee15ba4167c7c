export { readKnowledge } from "./documents/knowledge.ts";
export type { LibraryReading } from "./documents/library.ts";
export { readLaws } from "./laws/read.ts";
export { SALES_FORMATS } from "./sales/formats.ts";
export type { SalesOptions } from "./sales/plan.ts";
export { readSales } from "./sales/read.ts";
export { SALES_FIELDS } from "./sales/vocabulary.ts";
export { readMacro } from "./sources/macro.ts";
export { readPlaces } from "./sources/places.ts";
