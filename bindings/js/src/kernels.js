// Makes the functions of `batch`.
import { inChunks } from "./area.js";
import { checkArrays } from "./checks.js";
import { wasm } from "./load.js";

/** @typedef {import("./area.js").Elements} Elements */
/** @typedef {{ new (length: number): Elements, name: string }} Kind */

/** @param {Elements} array */
const isShared = (array) => array.buffer[Symbol.toStringTag] === "SharedArrayBuffer";

/** @type {(a: Elements, b: Elements) => boolean} */
const spansMeet = (a, b) => a.byteOffset < b.byteOffset + b.byteLength && b.byteOffset < a.byteOffset + a.byteLength;

/**
 * Whether writing a chunk of `output` could change a later chunk of `input`. Two shared buffers
 * may be one memory, and there is no way to ask.
 * @type {(input: Elements, output: Elements) => boolean}
 */
function overtakes(input, output) {
  const staysBehind = output.byteOffset <= input.byteOffset && output.byteLength <= input.byteLength;
  if (staysBehind || !spansMeet(input, output)) return false;
  return input.buffer === output.buffer || (isShared(input) && isShared(output));
}

/**
 * A function that takes its inputs, and then its outputs, which it makes if they are left out.
 * @param {string} name
 * @param {Kind[]} inputKinds
 * @param {1 | 2} outputCount
 * @returns {(...arrays: any[]) => any}
 */
export function kernel(name, inputKinds, outputCount) {
  const [Output] = inputKinds;
  const kinds = [...inputKinds, ...Array(outputCount).fill(Output)];
  const title = `batch.${name}`;
  const exported = wasm[`batch_${name}`];
  return (...arrays) => {
    const inputs = inputKinds.map((_, i) => arrays[i]);
    checkArrays(title, inputs, kinds);
    const outputs = kinds.slice(inputs.length).map((_, i) => arrays[inputs.length + i] ?? new Output(inputs[0].length));
    checkArrays(title, [...inputs, ...outputs], kinds);
    if (outputCount === 2 && outputs[0].buffer === outputs[1].buffer && spansMeet(outputs[0], outputs[1])) {
      throw new RangeError(`samebits: the two outputs of ${title} overlap`);
    }
    const safe = inputs.map((input) => (outputs.some((output) => overtakes(input, output)) ? input.slice() : input));
    inChunks(exported, safe, outputs);
    return outputCount === 1 ? outputs[0] : outputs;
  };
}
