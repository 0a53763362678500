import init from '../wasm/tilefall.js';

export type { Cue, Key, View } from '../wasm/tilefall.js';
export { pieceLabel, Stage } from '../wasm/tilefall.js';

/** No screen is shown before this resolves. */
export const engineReady: Promise<unknown> = init();

export function randomSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}
