import init from '../wasm/tilefall.js';
import restUrl from '../wasm/tilefall_rest.wasm?url';
import startUrl from '../wasm/tilefall_start.wasm?url';

export type { Cue, Key, PieceView, View } from '../wasm/tilefall.js';
export { bottleLevel, canReview, Legend, pieceLabel, Stage } from '../wasm/tilefall.js';

/** No screen is shown before this resolves. It is enough for Home, and for the journey's first level. */
export const engineReady: Promise<object> = init({ module_or_path: startUrl }).catch(explain);

let rest: Promise<void> | undefined;
export let isEngineWhole = false;

/** The event by which a screen that began on the first download asks to be opened again, once it has all the engine. */
export const OUTGROWN = 'outgrown';

/** Fetches the code behind the engine's `on_demand` calls, and the `later` art. All else needs it, as does resuming any game. */
export function wholeEngine(): Promise<void> {
  rest ??= addRest().catch((cause) => {
    rest = undefined;
    explain(cause);
  });
  return rest;
}

async function addRest(): Promise<void> {
  const [start, response] = await Promise.all([
    engineReady,
    fetch(restUrl),
    import('../board/art/allArt.ts'),
  ]);
  if (!response.ok) throw new Error(response.statusText);
  await WebAssembly.instantiate(await response.arrayBuffer(), { start: start as WebAssembly.ModuleImports });
  isEngineWhole = true;
}

function explain(cause: unknown): never {
  throw new Error(whyNoEngine(cause), { cause });
}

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
