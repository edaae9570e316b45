export * from "./functions.js";

/**
 * The functions over typed arrays, with the bits of the scalar ones. All arrays of a call have one
 * length. An output that is left out is made, and one that is given may overlap the inputs.
 */
export * as batch from "./batch.js";

/** The exact sum, rounded once, so the order of the terms does not matter. */
export function sum(terms: Float64Array): number;
/** The exact sum, rounded once to 32 bits, so the order of the terms does not matter. */
export function sumf(terms: Float32Array): number;
/** The exact sum of the exact products, rounded once. */
export function dot(x: Float64Array, y: Float64Array): number;
/** The exact sum of the exact products, rounded once to 32 bits. */
export function dotf(x: Float32Array, y: Float32Array): number;

/** The hash of one array: what a new {@link Hasher} gives after it alone. */
export function hash(array: Float64Array | Float32Array | Uint8Array): bigint;

/**
 * The canonical 64-bit hash, which is the same on every platform and in Rust, C and C#. Every NaN
 * hashes alike; -0 and +0 do not. It finds accidents, not cheats.
 */
export class Hasher {
  /** Adds a number. */
  writeF64(x: number): this;
  /** Adds a number, rounded to 32 bits. */
  writeF32(x: number): this;
  /** Adds an integer from 0 to 2^64 - 1, such as an earlier hash. */
  writeU64(n: bigint): this;
  /** Adds the elements and then their count. */
  write(array: Float64Array | Float32Array | Uint8Array): this;
  /** The hash of everything so far. More can be written afterwards. */
  finish(): bigint;
  /** Forgets all that was written. */
  reset(): this;
}

/**
 * Makes `Math.sin` and its kin correctly rounded, in this page, frame or worker. It cannot reach
 * the `**` operator, or a function that was copied out of `Math` earlier.
 *
 * @returns A function that undoes this call. The originals come back once every call is undone.
 * @throws {TypeError} If `Math` is frozen.
 */
export function replaceMath(): () => void;

export interface SelfTestOptions {
  /** Goes on to longer checks for this much working time. The quick checks always finish. Default: 0. */
  budgetMs?: number | undefined;
  /** How long to work before letting the page run. Default: 4. */
  sliceMs?: number | undefined;
  /** Stops the test, such as an `AbortSignal`. The verdict is then on the work so far. */
  signal?: { readonly aborted: boolean } | undefined;
}

export interface Verdict {
  /** `cancelled`: stopped before the quick checks finished. `error`: a check could not run. */
  readonly status: "passed" | "failed" | "cancelled" | "error";
  /** Whether the quick checks finished, and everything that ran was right. */
  readonly passed: boolean;
  /** A sentence for the player, in English. */
  readonly sentence: string;
  /** What to compare with other players, if the quick checks finished. */
  readonly fingerprint: string | undefined;
  /** The report for the developer, with the first wrong operation and its cause. */
  readonly report: string;
}

/** Tests whether this thread computes what every other machine does, in WebAssembly and in JavaScript. */
export function selfTest(options?: SelfTestOptions): Promise<Verdict>;
