import init from '../wasm/tilefall.js';

export type { Cue, Key, PieceView, View } from '../wasm/tilefall.js';
export { bottleLevel, Legend, pieceLabel, Stage } from '../wasm/tilefall.js';

/** No screen is shown before this resolves. */
export const engineReady: Promise<unknown> = init().catch((cause) => {
  throw new Error(whyNoEngine(cause), { cause });
});

function whyNoEngine(error: unknown): string {
  if (typeof WebAssembly === 'undefined') {
    return 'Tilefall needs WebAssembly, which is turned off in this browser. Lockdown Mode and some security settings do that: allow it for this site, or use another browser.';
  }
  if (error instanceof WebAssembly.CompileError) {
    return 'This browser would not run Tilefall. Reload the page. If that does not help, the browser may be too old: update it, or use another.';
  }
  return 'Tilefall could not be downloaded. Check the connection, then reload the page.';
}

export function randomSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}
