import { DuckDBInstance } from "@duckdb/node-api";

/** With nothing to download. */
export async function openDuckDb(path) {
  const offline = { autoinstall_known_extensions: "false", autoload_known_extensions: "false" };
  return (await DuckDBInstance.create(path, offline)).connect();
}
