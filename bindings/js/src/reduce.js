// Sums and dot products that are exact until one final rounding.
import { inChunks } from "./area.js";
import { checkArrays } from "./checks.js";
import { wasm } from "./load.js";

/**
 * @param {string} name
 * @param {Float64ArrayConstructor | Float32ArrayConstructor} Kind
 * @param {import("./area.js").Elements[]} arrays the terms, or the two arrays of factors
 * @returns {number}
 */
function total(name, Kind, ...arrays) {
  checkArrays(name, arrays, [Kind, Kind]);
  const width = Kind === Float32Array ? "f" : "";
  inChunks(wasm[(arrays.length === 1 ? "add_terms" : "add_products") + width], arrays);
  return wasm[`take_total${width}`]();
}

/** @param {Float64Array} terms */
export const sum = (terms) => total("sum", Float64Array, terms);
/** @param {Float32Array} terms */
export const sumf = (terms) => total("sumf", Float32Array, terms);
/** @type {(x: Float64Array, y: Float64Array) => number} */
export const dot = (x, y) => total("dot", Float64Array, x, y);
/** @type {(x: Float32Array, y: Float32Array) => number} */
export const dotf = (x, y) => total("dotf", Float32Array, x, y);
