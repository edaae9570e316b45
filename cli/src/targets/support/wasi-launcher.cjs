// Runs a WASI preview 1 program:
//   node wasi-launcher.cjs [--env=NAME=VALUE | --dir=FOLDER]... PROGRAM.wasm [ARG...]
// The program sees the current directory, and no other folders or variables than those.
const { readFileSync } = require("node:fs");
const { WASI } = require("node:wasi");

const args = process.argv.slice(2);
const env = {};
const preopens = { ".": "." };
for (let option; (option = /^--(?:env=(\w+)|dir)=(.*)$/s.exec(args[0])); args.shift()) {
  const [, name, value] = option;
  if (name) env[name] = value;
  else preopens[value] = value;
}
const wasi = new WASI({ version: "preview1", args, env, preopens, returnOnExit: true });
// Called directly, Node 20 and 22 crash once the memory has grown past about 32 MB (nodejs/node#53087).
const imports = Object.fromEntries(
  Object.entries(wasi.wasiImport).map(([name, call]) => [name, (...values) => call(...values)]),
);
// For blame: where in the file the call stands that led to the function that asks.
const caller = () => Number([...new Error().stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)][1]?.[1] ?? 0);
try {
  const program = new WebAssembly.Module(readFileSync(args[0]));
  const instance = new WebAssembly.Instance(program, { wasi_snapshot_preview1: imports, samebits: { caller } });
  process.exitCode = wasi.start(instance);
} catch (error) {
  // Node would exit with 1, which means "diverged". A trap is a crash: report it as SIGABRT.
  console.error(String(error));
  process.exitCode = 134;
}
