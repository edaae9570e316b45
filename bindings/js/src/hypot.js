// The length of a vector of any number of elements, correctly rounded like that of two.
import { frexp, ldexp } from "./functions.js";

/** 2^27 + 1, which cuts a number into halves whose products are exact. */
const SPLITTER = 134217729;
/** Between these no square overflows, and what underflows is far too small to matter. */
const [LEAST, GREATEST] = [1e-120, 1e120];
/** With so few terms, the sum of squares and the Newton step each err by less than 2^-80. */
const MOST_TERMS = 1024;
/** About 2^-73, the relative error that the estimate is allowed. */
const MARGIN = 1e-22;

/**
 * What rounding took from `x * x`.
 * @param {number} x
 */
function squareError(x) {
  const scaled = x * SPLITTER;
  const head = scaled - (scaled - x);
  const tail = x - head;
  return head * head - x * x + 2 * head * tail + tail * tail;
}

/**
 * The answer from pairs of doubles, or NaN if it is too near a tie to be certain.
 * @param {number[]} values
 */
function estimate(values) {
  let high = 0;
  let low = 0;
  for (const x of values) {
    const square = x * x;
    const sum = high + square;
    const taken = sum - high;
    low += high - (sum - taken) + (square - taken) + squareError(x);
    high = sum;
  }
  const root = Math.sqrt(high);
  const step = (high - root * root - squareError(root) + low) / (2 * root);
  const above = root + (step + root * MARGIN);
  return above === root + (step - root * MARGIN) ? above : NaN;
}

/** @param {bigint} n */
const bitLength = (n) => n.toString(2).length;

/**
 * The answer from integers that count halves of the least subnormal, 2^-1075.
 * @param {number[]} values finite, and not all zero
 */
function exact(values) {
  let squares = 0n;
  for (const x of values) {
    const [fraction, exponent] = frexp(x);
    const count = BigInt(ldexp(fraction, 53)) << BigInt(exponent - 53 + 1075);
    squares += count * count;
  }
  // From above, Newton's steps fall until they reach the root's integer part.
  let root = 1n << BigInt((bitLength(squares) >> 1) + 1);
  for (let next; (next = (root + squares / root) >> 1n) < root; ) root = next;

  const dropped = Math.max(bitLength(root) - 53, 1);
  const half = 1n << BigInt(dropped - 1);
  const kept = root >> BigInt(dropped);
  const isTie = root * root === squares && root % (2n * half) === half;
  const rounded = isTie ? kept + (kept & 1n) : (root + half) >> BigInt(dropped);
  return ldexp(Number(rounded), dropped - 1075);
}

/** @param {number[]} values */
export function hypotOfAll(values) {
  let greatest = 0;
  for (const x of values) {
    // An infinity wins even over NaN.
    if (Math.abs(x) === Infinity) return Infinity;
    greatest = Math.max(greatest, Math.abs(x));
  }
  if (!(greatest > 0)) return greatest;
  const isOrdinary = greatest > LEAST && greatest < GREATEST && values.length <= MOST_TERMS;
  return (isOrdinary && estimate(values)) || exact(values);
}
