// Builds the npm package: `node pack.mjs OUT [FILE...]` writes OUT/samebits-VERSION.tgz, with each FILE added.
// It needs npm, and a Rust that has the target wasm32-unknown-unknown.
import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const ROOT = resolve(HERE, "../..");
const TARGET = "wasm32-unknown-unknown";

const ENVIRONMENT = {
  CARGO_PROFILE_RELEASE_LTO: "true",
  CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "1",
  CARGO_PROFILE_RELEASE_STRIP: "true",
  ...process.env,
  // This wins over RUSTFLAGS, which may be meant for another target. The builder's paths stay out.
  CARGO_ENCODED_RUSTFLAGS: [
    "-Ctarget-feature=+simd128",
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
  ].join("\x1f"),
};

/**
 * Gives Cargo's standard output.
 * @param {string[]} words
 */
function cargo(...words) {
  const all = [...words, "--locked", "--manifest-path", join(HERE, "wasm/Cargo.toml")];
  return execFileSync(process.env.CARGO ?? "cargo", all, {
    env: ENVIRONMENT,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

/**
 * The WebAssembly goes in as text, which loads without waiting and needs no bundler's plug-in.
 * @param {string} stage
 * @returns {string} the package's version
 */
function fill(stage) {
  /** @type {{ target_directory: string, packages: { name: string, version: string, license: string }[] }} */
  const workspace = JSON.parse(cargo("metadata", "--no-deps", "--format-version=1"));
  const crate = workspace.packages.find(({ name }) => name === "samebits-js");
  if (!crate) throw new Error("the workspace has no crate samebits-js");

  for (const name of ["src", "types", "README.md"]) cpSync(join(HERE, name), join(stage, name), { recursive: true });
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(join(ROOT, name), join(stage, name));
  cargo("build", "--release", "--target", TARGET);
  const wasm = readFileSync(join(workspace.target_directory, TARGET, "release/samebits_js.wasm"), "base64");
  writeFileSync(join(stage, "src/wasm.js"), `export default "${wasm}";\n`);
  rmSync(join(stage, "src/wasm.d.ts"));

  const manifest = JSON.parse(readFileSync(join(HERE, "package.json"), "utf8"));
  const { version, license } = crate;
  const forDevelopers = { private: undefined, scripts: undefined, devDependencies: undefined };
  const text = JSON.stringify({ name: manifest.name, version, license, ...manifest, ...forDevelopers }, null, 2);
  writeFileSync(join(stage, "package.json"), `${text}\n`);
  return version;
}

const [out, ...added] = process.argv.slice(2);
if (!out || out.startsWith("-")) {
  console.error("usage: node pack.mjs OUT [FILE...]");
  process.exit(2);
}

const stage = mkdtempSync(join(tmpdir(), "samebits-npm-"));
try {
  mkdirSync(out, { recursive: true });
  for (const file of added) copyFileSync(file, join(stage, basename(file)));
  const name = `samebits-${fill(stage)}.tgz`;
  // Through a shell, since npm is a batch file on Windows.
  execSync("npm pack --loglevel=error --no-update-notifier", { cwd: stage, stdio: ["ignore", "ignore", "inherit"] });
  const path = join(out, name);
  copyFileSync(join(stage, name), `${path}.part`);
  renameSync(`${path}.part`, path);
  console.log(path);
} catch (error) {
  console.error(`error: cannot make the npm package: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
} finally {
  rmSync(stage, { recursive: true, force: true });
}
