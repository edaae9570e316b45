// Serves examples/web on the loopback, opens it in Chromium, and judges what the page shows.
// Arguments: the WebAssembly module, and the fingerprint of a sound machine.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";

const [wasm, fingerprint] = process.argv.slice(2);
const TIME_LIMIT_MS = 120_000;

// First without a clock, which needs no browser.
const page = {
  now: () => assert.fail("the quick test asked for the time"),
  show_sentence: () => {},
  show_report: (start, length) => {
    const report = Buffer.from(instance.exports.memory.buffer, start, length).toString();
    assert.ok(report.includes(`passed\n  fingerprint ${fingerprint};`), report);
  },
};
const { instance } = await WebAssembly.instantiate(readFileSync(wasm), { page });
instance.exports.start_quick();
while (!instance.exports.frame());

const reporter = `<script>
  const text = id => document.getElementById(id).textContent;
  new MutationObserver(() => fetch("/shown", {
    method: "POST",
    body: JSON.stringify(["sentence", "report", "frames"].map(text)),
  })).observe(document.getElementById("report"), { childList: true });
</script>`;
const files = {
  "/": ["text/html", readFileSync("examples/web/index.html", "utf8") + reporter],
  "/samebits_example_web.wasm": ["application/wasm", readFileSync(wasm)],
};
const server = createServer(async (request, response) => {
  if (request.url === "/shown") server.emit("shown", await json(request));
  const [type, body] = files[request.url] ?? ["text/plain", ""];
  response.writeHead(200, { "content-type": type }).end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");

const profile = mkdtempSync(join(tmpdir(), "samebits-browser-"));
const browser = spawn(process.env.CHROMIUM ?? "chromium", [
  "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
  "--disable-background-networking", "--disable-component-update", `--user-data-dir=${profile}`,
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // Chromium refuses to start as root with its sandbox.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  `http://127.0.0.1:${server.address().port}/`,
], { stdio: "ignore" });
const exited = once(browser, "exit");

try {
  const [[sentence, report, frames]] = await Promise.race([
    once(server, "shown", { signal: AbortSignal.timeout(TIME_LIMIT_MS) }),
    exited.then(([code]) => assert.fail(`the browser exited with ${code}`)),
  ]);
  console.log(`${sentence}\n${report}\n${frames} frames were drawn meanwhile`);
  assert.match(report, /wasm32: passed/);
  assert.ok(report.includes(`fingerprint ${fingerprint};`), `expected ${fingerprint}`);
  assert.ok(Number(frames) > 1, "the test must be spread over frames");
} finally {
  browser.kill();
  await exited;
  server.close().closeAllConnections();
  rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
}
