// Runs a cell's program for wasm32-unknown-unknown:
//   node web-launcher.cjs PROGRAM.wasm [ARG...]
// The program gets its arguments, files to read, output and a clock. harness/src/host.rs is its side.
const { readFileSync, statSync } = require("node:fs");

const args = process.argv.slice(2);
let memory, fetched;
const view = (start, length) => Buffer.from(memory.buffer, start >>> 0, length >>> 0);
const samebits = {
  fetch_arguments: () => (fetched = Buffer.from(args.join("\0"))).length,
  fetch_file(name, length, limit) {
    try {
      const path = view(name, length).toString();
      const file = statSync(path);
      return file.isFile() && file.size <= limit ? (fetched = readFileSync(path)).length : -2;
    } catch (error) {
      return error.code === "ENOENT" ? -1 : -2;
    }
  },
  take: (start, length) => fetched.copy(view(start, length)),
  print: (stream, start, length) =>
    (stream === 1 ? process.stdout : process.stderr).write(Buffer.from(view(start, length))),
  microseconds: () => performance.now() * 1000,
};
try {
  const program = new WebAssembly.Module(readFileSync(args[0]));
  // A crate that uses wasm-bindgen has imports, even where the simulation calls none of them.
  const imports = { samebits };
  for (const { module, name } of WebAssembly.Module.imports(program)) {
    (imports[module] ??= {})[name] ??= () => {
      throw new Error(`the simulation calls JavaScript (${name} of ${module}), and a cell has none`);
    };
  }
  const { exports } = new WebAssembly.Instance(program, imports);
  memory = exports.memory;
  process.exitCode = exports.main(0, 0);
} catch (error) {
  // Node would exit with 1, which means "diverged". A trap is a crash: report it as SIGABRT.
  console.error(String(error));
  process.exitCode = 134;
}
