import { useLayoutEffect, useState } from 'preact/hooks';

/** `#/play/zen?seed=3` has the name `play`, the rest `zen`, and a query. */
export interface Route {
  name: string;
  rest: string;
  /** With any punctuation at its end. */
  restAsGiven: string;
  query: URLSearchParams;
}

const LARGEST_SEED = 2n ** 64n - 1n;

// An entry of the history is given a state when it is first shown, so one that has a state is being come back to.
let revisited = history.state !== null;
history.replaceState(history.state ?? {}, '');
addEventListener('hashchange', ({ oldURL, isTrusted }) => {
  revisited = isTrusted && history.state !== null;
  if (!history.state) history.replaceState({ from: new URL(oldURL).hash || '#/' }, '');
});

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Without the punctuation of the sentence that a link stood in, which a chat program takes for part of it. */
export function unpunctuated(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s.,;:!?'"’”»…)\]>*~`/]/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function currentRoute(): Route {
  // Some programs encode the whole of what follows the `#`, and some add a tracking parameter to it.
  const hash = /^#%2f/i.test(location.hash) ? decoded(location.hash) : location.hash;
  const [path = '', ...parameters] = hash.replace(/^#\/?/, '').split(/\?|&(?=[\w;]+=)/);
  const [name = '', ...rest] = path.split('/').map(decoded);
  const query = new URLSearchParams(parameters.join('&'));
  const restAsGiven = rest.join('/');
  return { name: unpunctuated(name), rest: unpunctuated(restAsGiven), restAsGiven, query };
}

/** The seed that a route asks for, if any. Throws a message for the player if it is no seed. */
export function seedOf({ query }: Route): string | undefined {
  const seed = unpunctuated(query.get('seed') ?? '').trim();
  if (seed === '') return undefined;
  if (/^\d{1,30}$/.test(seed) && BigInt(seed) <= LARGEST_SEED) return String(BigInt(seed));
  throw new Error(
    'The seed in this link should be a whole number, such as “seed=7”. Check that it was copied whole.',
  );
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}

/** Opens an address such as `#/journey`. With `replace`, Back skips the present one. */
export function go(hash: string, { replace = false } = {}): void {
  if (!replace) {
    location.assign(hash);
    return;
  }
  const oldURL = location.href;
  history.replaceState(history.state ?? {}, '', hash);
  dispatchEvent(new HashChangeEvent('hashchange', { oldURL, newURL: location.href }));
}

/** Leaves for a parent screen, by going back if that is where the player came from. The list of games counts as Home. */
export function goUp(hash: string): void {
  const from = history.state?.from;
  if (from === hash || (from === '#/games' && hash === '#/')) history.back();
  else go(hash);
}

/** Whether the present screen was reached by a reload, Back or Forward, and not by a link. */
export function isRevisit(): boolean {
  return revisited;
}
