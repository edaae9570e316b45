// Takes arrays of any length through the module's fixed memory, a chunk at a time.
import { kindOf } from "./checks.js";
import { wasm } from "./load.js";

/** @typedef {Float64Array | Float32Array | Int32Array | Uint8Array} Elements */

const LENGTH = wasm.chunk_length();
const FIRST_OUTPUT = 2;

/** @type {Record<string, Elements[]>} For each kind of array, two chunks of inputs and two of outputs. */
const CHUNKS = {};
for (const Kind of [Float64Array, Float32Array, Int32Array, Uint8Array]) {
  CHUNKS[Kind.name] = [0, 1, 2, 3].map((index) => new Kind(wasm.memory.buffer, wasm.chunk_address(index), LENGTH));
}

/** @type {(array: Elements, index: number) => Elements} */
const chunkFor = (array, index) => CHUNKS[kindOf(array) ?? ""][index];

/** @type {(array: Elements, start: number, count: number) => Elements} */
const part = (array, start, count) => (count === array.length ? array : array.subarray(start, start + count));

/**
 * @param {(count: number) => void} kernel
 * @param {Elements[]} inputs checked arrays of one length
 * @param {Elements[]} outputs the same
 */
export function inChunks(kernel, inputs, outputs = []) {
  const { length } = inputs[0];
  for (let start = 0; start < length; start += LENGTH) {
    const count = Math.min(LENGTH, length - start);
    for (let i = 0; i < inputs.length; i++) chunkFor(inputs[i], i).set(part(inputs[i], start, count));
    kernel(count);
    for (let i = 0; i < outputs.length; i++) {
      outputs[i].set(part(chunkFor(outputs[i], FIRST_OUTPUT + i), 0, count), start);
    }
  }
}
