// Checks of arguments. WebAssembly would silently wrap an integer, and a typed array would convert.

const TypedArray = /* @__PURE__ */ Object.getPrototypeOf(Int8Array);

/**
 * The name of a typed array's class. Unlike `instanceof`, it knows those of other frames.
 * @param {unknown} value
 * @returns {string | undefined}
 */
export const kindOf = (value) => Reflect.get(TypedArray.prototype, Symbol.toStringTag, value);

/**
 * @param {string} what the function and its parameter
 * @param {string} expected
 * @param {unknown} value
 */
export function wrongType(what, expected, value) {
  const found = kindOf(value) ?? (Array.isArray(value) ? "Array" : value === null ? "null" : typeof value);
  return new TypeError(`samebits: ${what} must be of type ${expected}, not ${found}`);
}

/**
 * @param {string} what
 * @param {"number" | "bigint"} type
 * @param {string} range
 * @param {unknown} value
 * @returns {never}
 */
function refuse(what, type, range, value) {
  if (typeof value !== type) throw wrongType(what, type, value);
  throw new RangeError(`samebits: ${what} must be ${range} integer, not ${value}`);
}

/** @type {(what: string, n: number) => number} */
export const i32 = (what, n) =>
  typeof n === "number" && (n | 0) === n ? n : refuse(what, "number", "a signed 32-bit", n);

/** @type {(what: string, n: number) => number} */
export const u32 = (what, n) =>
  typeof n === "number" && n >>> 0 === n ? n : refuse(what, "number", "an unsigned 32-bit", n);

/** @type {(what: string, n: bigint) => bigint} */
export const i64 = (what, n) =>
  typeof n === "bigint" && BigInt.asIntN(64, n) === n ? n : refuse(what, "bigint", "a signed 64-bit", n);

/** @type {(what: string, n: bigint) => bigint} */
export const u64 = (what, n) =>
  typeof n === "bigint" && BigInt.asUintN(64, n) === n ? n : refuse(what, "bigint", "an unsigned 64-bit", n);

/** @type {(what: string, x: number) => number} */
export function number(what, x) {
  if (typeof x !== "number") throw wrongType(what, "number", x);
  return x;
}

/**
 * Every array of a call must be of its kind, and as long as the first.
 * @param {string} name the function
 * @param {ArrayLike<number>[]} arrays its arguments
 * @param {{ name: string }[]} kinds their classes
 */
export function checkArrays(name, arrays, kinds) {
  for (let i = 0; i < arrays.length; i++) {
    if (kindOf(arrays[i]) !== kinds[i].name) throw wrongType(`argument ${i + 1} of ${name}`, kinds[i].name, arrays[i]);
    if (arrays[i].length !== arrays[0].length) {
      const lengths = `has ${arrays[i].length} elements, but the first has ${arrays[0].length}`;
      throw new RangeError(`samebits: argument ${i + 1} of ${name} ${lengths}`);
    }
  }
}
