import traditionalToSimplified from "opencc-js/dict/TSCharacters";
import taiwanVariants from "opencc-js/dict/TWVariantsRev";

let table: Uint16Array | undefined;

function buildTable(): Uint16Array {
  const built = Uint16Array.from({ length: 0x10000 }, (_, code) => code);
  for (const dictionary of [traditionalToSimplified, taiwanVariants]) {
    for (const pair of dictionary.split("|")) {
      const [from = "", to = ""] = pair.split(" ");
      if (from.length === 1 && to.length === 1) built[from.charCodeAt(0)] = built[to.charCodeAt(0)] as number;
    }
  }
  return built;
}

/** Maps each UTF-16 unit to its simplified form, so that both Chinese scripts meet and offsets stay the same. */
export function simplifiedUnits(): Uint16Array {
  table ??= buildTable();
  return table;
}
