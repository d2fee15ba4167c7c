// Loads a CSV file into a database file, and rolls it up as ASM does. Prints the total of net sales.
import { openDuckDb } from "./duckdb.mjs";

const [database, file] = process.argv.slice(2);
const connection = await openDuckDb(database);
await connection.run("create table sales as select * from read_csv($1)", [file]);
await connection.run(`
  create table days as
    select Location, Date, Channel, sum("Net Sales") net, count(distinct "Order ID") from sales group by all;
  create table items as
    select Location, Date, Item, sum("Net Sales"), sum(Quantity) from sales group by all;
  create table hours as
    select Location, Date, hour(Time), sum("Net Sales"), count(distinct "Order ID") from sales group by all;
  checkpoint`);
console.log((await connection.runAndReadAll("select round(sum(net), 2) from days")).getRows()[0][0]);
