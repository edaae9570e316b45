// The start-up test, a slice at a time.
import { number } from "./checks.js";
import { instantiate } from "./load.js";
import { probe } from "./probes.js";

/** @typedef {import("../types/index.js").Verdict} Verdict */

/** @type {(name: string, value: number) => void} */
function checkTime(name, value) {
  if (!(number(`${name} of selfTest`, value) >= 0)) {
    throw new RangeError(`samebits: ${name} of selfTest must be 0 or more, not ${value}`);
  }
}

/**
 * Lets the page draw and take input. A timer would do, but a hidden tab gets one a second at most.
 * @returns {Promise<void>}
 */
function pause() {
  return new Promise((resume) => {
    if (typeof MessageChannel === "undefined") return void setTimeout(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/** @param {import("../types/index.js").SelfTestOptions} options */
export async function selfTest({ budgetMs = 0, sliceMs = 4, signal } = {}) {
  checkTime("budgetMs", budgetMs);
  checkTime("sliceMs", sliceMs);
  /** @type {Verdict | undefined} */
  let verdict;
  // The test allocates, and so has an instance of its own. The code is that of the functions.
  const wasm = instantiate({
    now: () => performance.now(),
    probe,
    /** @type {(start: number, length: number) => void} */
    conclude(start, length) {
      const bytes = new Uint8Array(wasm.memory.buffer, start, length);
      const [word, sentence, fingerprint, report] = new TextDecoder().decode(bytes).split("\0");
      const status = /** @type {Verdict["status"]} */ (word);
      verdict = { status, passed: status === "passed", sentence, fingerprint: fingerprint || undefined, report };
    },
  });
  wasm.start(budgetMs, sliceMs);
  for (;;) {
    if (signal?.aborted) wasm.cancel();
    wasm.poll();
    if (verdict) return verdict;
    await pause();
  }
}
