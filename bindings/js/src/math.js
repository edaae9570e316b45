// Replaces the functions of `Math` whose results ECMAScript leaves to the engine.
import * as ours from "./functions.js";
import { hypotOfAll } from "./hypot.js";

// They are methods so that, like the originals, they have a name and are no constructors.
/** @satisfies {Partial<Math>} */
const REPLACEMENTS = {
  acos(x) { return ours.acos(x); },
  acosh(x) { return ours.acosh(x); },
  asin(x) { return ours.asin(x); },
  asinh(x) { return ours.asinh(x); },
  atan(x) { return ours.atan(x); },
  atanh(x) { return ours.atanh(x); },
  cbrt(x) { return ours.cbrt(x); },
  cos(x) { return ours.cos(x); },
  cosh(x) { return ours.cosh(x); },
  exp(x) { return ours.exp(x); },
  expm1(x) { return ours.expm1(x); },
  log(x) { return ours.log(x); },
  log10(x) { return ours.log10(x); },
  log1p(x) { return ours.log1p(x); },
  log2(x) { return ours.log2(x); },
  sin(x) { return ours.sin(x); },
  sinh(x) { return ours.sinh(x); },
  tan(x) { return ours.tan(x); },
  tanh(x) { return ours.tanh(x); },
  atan2(y, x) { return ours.atan2(y, x); },
  pow(base, exponent) {
    const x = +base;
    const y = +exponent;
    // C gives 1 for these.
    return Math.abs(x) === 1 && !Number.isFinite(y) ? NaN : ours.pow(x, y);
  },
  hypot(x, y) {
    if (arguments.length === 2) return ours.hypot(x, y);
    const values = [];
    for (let i = 0; i < arguments.length; i++) values.push(+arguments[i]);
    return hypotOfAll(values);
  },
};

/** The calls that have not been undone. */
let holders = 0;
/** @type {[name: string, replacement: unknown, original: unknown][]} */
let replaced = [];

function replace() {
  const all = Object.entries(REPLACEMENTS);
  for (const [name] of all) {
    if (!Object.getOwnPropertyDescriptor(Math, name)?.writable) {
      throw new TypeError(`samebits: Math.${name} is read-only, so nothing was replaced`);
    }
  }
  replaced = all.map(([name, replacement]) => [name, replacement, Reflect.get(Math, name)]);
  Object.assign(Math, REPLACEMENTS);
}

function restore() {
  for (const [name, replacement, original] of replaced) {
    // What somebody else has put there since is theirs to undo.
    if (Reflect.get(Math, name) === replacement) Object.assign(Math, { [name]: original });
  }
}

export function replaceMath() {
  // Even a second call must leave ours in place, whatever was assigned since the first.
  if (holders === 0) replace();
  else Object.assign(Math, REPLACEMENTS);
  holders++;
  let isUndone = false;
  return () => {
    if (!isUndone && --holders === 0) restore();
    isUndone = true;
  };
}
