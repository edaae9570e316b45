// Probes of JavaScript's own arithmetic, which the engine compiles apart from WebAssembly.

/** The bits of samebits_probes.h. */
const [FUSES, REORDERS, INVERTS, ASSUMES_FINITE, DROPS_SIGN, WIDENS, FLUSHES, MISROUNDS] = [1, 2, 4, 8, 16, 32, 64, 128];

/** Enough that an engine compiles the probes, rather than only interpreting them. */
const ROUNDS = 2000;

const BITS = [
  0x3ff0000000000000n, // 1
  0x3ff0000000001000n, // 1 + 2^-40
  0x3ff0000000002000n, // its square, without the last term of 2^-80
  0x3c90000000000000n, // a quarter of the last place of 1
  0x3ca8000000000000n, // three quarters of it
  0x3ca0000002000000n, // just over half of it
  0x0010000000000000n, // the least normal number
  0x8000000000000000n, // -0
  0x7ff0000000000000n, // infinity
  0x4008000000000000n, // 3
];

/**
 * The operands come from memory, so that the engine cannot work out the answers beforehand.
 * @param {Float64Array} operands
 */
function probeOnce(operands) {
  const [one, factor, square, quarter, threeQuarters, overHalf, leastNormal, minusZero, infinity, three] = operands;
  const misrounds = one + quarter !== one || one + threeQuarters === one;
  let found = misrounds ? MISROUNDS : 0;
  // Another rounding mode would also trip these three.
  if (!misrounds) {
    if (factor * factor - square !== 0) found |= FUSES;
    if (one + quarter - one !== 0) found |= REORDERS;
    if (one + overHalf === one || Math.fround(factor) !== one) found |= WIDENS;
  }
  if ((three + 2) / 3 !== (three + 2) / three) found |= INVERTS;
  if (!Number.isNaN(infinity - infinity)) found |= ASSUMES_FINITE;
  if (!misrounds && 1 / (minusZero + 0) < 0) found |= DROPS_SIGN;
  if ((leastNormal / three) * 4 === 0) found |= FLUSHES;
  return found;
}

export function probe() {
  const operands = new Float64Array(BigUint64Array.from(BITS).buffer);
  let found = 0;
  for (let round = 0; round < ROUNDS; round++) found |= probeOnce(operands);
  return found;
}
