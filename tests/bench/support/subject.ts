// Runs one subject in a process of its own, so that none inherits another's heap or compiled code.
const [file, quick] = process.argv.slice(2);
const { default: measure } = await import(`../${file}`);
process.send(await measure({ quick: quick === "true" }), () => process.exit());
