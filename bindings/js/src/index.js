// types/index.d.ts documents all of this.
export * as batch from "./batch.js";
export * from "./functions.js";
export { Hasher, hash } from "./hash.js";
export { replaceMath } from "./math.js";
export { dot, dotf, sum, sumf } from "./reduce.js";
export { selfTest } from "./selftest.js";
