// Turns the embedded text into WebAssembly, without waiting.
import base64 from "./wasm.js";

/**
 * The module's functions, whose types the Rust source gives, and its memory.
 * @typedef {Record<string, (...operands: any[]) => any> & { memory: WebAssembly.Memory }} Exports
 */

function compile() {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    const needs = "WebAssembly with SIMD, and 'wasm-unsafe-eval' in any Content-Security-Policy";
    throw new Error(`samebits cannot start. It needs ${needs}. ${cause}`, { cause });
  }
}

const compiled = compile();

/** @param {WebAssembly.ModuleImports} host what the self-test calls */
export const instantiate = (host) => /** @type {Exports} */ (new WebAssembly.Instance(compiled, { host }).exports);

const unused = () => 0;

/** The instance for all but the self-test. It never allocates, so views of its memory stay valid. */
export const wasm = instantiate({ now: unused, probe: unused, conclude: unused });
