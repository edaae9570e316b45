// The canonical hash. The module has room for one hasher, which the objects take in turn.
import { inChunks } from "./area.js";
import { kindOf, number, u64, wrongType } from "./checks.js";
import { wasm } from "./load.js";

const { hasher_f32, hasher_f64, hasher_finish, hasher_reset, hasher_u64 } = wasm;
const seat = new Uint8Array(wasm.memory.buffer, wasm.hasher_address(), wasm.hasher_size());
const WRITERS = new Map([
  ["Float64Array", wasm.hasher_f64s],
  ["Float32Array", wasm.hasher_f32s],
  ["Uint8Array", wasm.hasher_bytes],
]);

/** @type {Hasher | undefined} The one whose state is in the module. */
let seated;

export class Hasher {
  /** @type {Uint8Array | undefined} The state, while another hasher is seated. */
  #saved;

  #sit() {
    if (seated === this) return;
    if (seated) (seated.#saved ??= new Uint8Array(seat.length)).set(seat);
    if (this.#saved) seat.set(this.#saved);
    else hasher_reset();
    seated = this;
  }

  /** @param {number} x */
  writeF64(x) {
    this.#sit();
    hasher_f64(number("the argument of writeF64", x));
    return this;
  }

  /** @param {number} x */
  writeF32(x) {
    this.#sit();
    hasher_f32(number("the argument of writeF32", x));
    return this;
  }

  /** @param {bigint} n */
  writeU64(n) {
    this.#sit();
    hasher_u64(u64("the argument of writeU64", n));
    return this;
  }

  /** @param {Float64Array | Float32Array | Uint8Array} array */
  write(array) {
    const writer = WRITERS.get(kindOf(array) ?? "");
    if (!writer) throw wrongType("an array to hash", "Float64Array, Float32Array or Uint8Array", array);
    this.#sit();
    inChunks(writer, [array]);
    return this.writeU64(BigInt(array.length));
  }

  finish() {
    this.#sit();
    return BigInt.asUintN(64, hasher_finish());
  }

  reset() {
    this.#sit();
    hasher_reset();
    return this;
  }
}

const reused = new Hasher();

/** @param {Float64Array | Float32Array | Uint8Array} array */
export const hash = (array) => reused.reset().write(array).finish();
