// Prints, as JSON, the page's memory over an hour of a bot playing the endless level: `node bench/memory.mjs [MINUTES]`.
// The hour is the game's own time, at normal animation speed. It passes quickly because the page's frames and
// timers run from a clock that jumps a tenth of a second at a time.
import { rm } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { chromiumPath } from '../tests/support/chromium.js';
import { buildPage, hostPage } from '../tests/support/site.js';

const minutes = Number(process.argv[2] ?? 60);
const SAMPLES = 6;

/** Runs in the page before its own scripts. */
function takeOverTime() {
  const STEP_MS = 100;
  const due = new Map();
  let [now, last] = [0, 0];
  performance.now = () => now;
  window.setTimeout = (run, wait = 0, ...values) => {
    due.set(++last, { at: now + wait, run: () => run(...values) });
    return last;
  };
  window.requestAnimationFrame = (run) => setTimeout(() => run(now), 1);
  window.clearTimeout = window.cancelAnimationFrame = (id) => due.delete(id);
  const { port1, port2 } = new MessageChannel();
  window.pass = async (milliseconds) => {
    for (const end = now + milliseconds; now < end; ) {
      // With nothing due the page is waiting for the bot, which thinks in real time.
      if (due.size > 0) now += STEP_MS;
      for (const [id, { at, run }] of [...due]) if (at <= now && due.delete(id)) run();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
    }
  };
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...values) => {
    const made = await instantiate(...values);
    window.wasmMemory = made.instance.exports.memory;
    return made;
  };
}

async function measure(page, session) {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const inPage = await page.evaluate(() => {
    const save = Object.entries(localStorage).find(([key]) => key.includes(' game/zen'))[1];
    return {
      moves: JSON.parse(save).value.moves,
      wasm_kb: wasmMemory.buffer.byteLength >> 10,
      save_kb: save.length >> 10,
    };
  });
  return { ...inPage, heap_kb: usedSize >> 10, nodes, listeners: jsEventListeners };
}

const folder = await buildPage();
const site = await hostPage(folder);
const browser = await chromium.launch({ executablePath: chromiumPath() });
try {
  const page = await browser.newPage({ viewport: { width: 320, height: 568 }, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await page.addInitScript(takeOverTime);
  await page.goto(`${site.url}#/play/zen?seed=1`);
  await page.getByRole('button', { name: 'Watch a bot' }).click();
  await page.getByRole('button', { name: /^Casual/ }).click();
  const samples = [];
  for (let sample = 1; sample <= SAMPLES; sample++) {
    await page.evaluate((milliseconds) => pass(milliseconds), (minutes * 60_000) / SAMPLES);
    samples.push({ minute: (minutes * sample) / SAMPLES, ...(await measure(page, session)) });
  }
  const total = ({ heap_kb, wasm_kb }) => heap_kb + wasm_kb;
  const growth = Number((total(samples.at(-1)) / total(samples[0])).toFixed(3));
  console.log(JSON.stringify({ growth, samples }));
} finally {
  await browser.close();
  site.close();
  await rm(folder, { recursive: true });
}
