import { useLayoutEffect, useState } from 'preact/hooks';

/** `#/play/zen?seed=3` has the name `play`, the rest `zen`, and a query. */
export interface Route {
  name: string;
  rest: string;
  query: URLSearchParams;
}

let moved = false;
addEventListener('hashchange', ({ oldURL }) => {
  moved = true;
  if (!history.state) history.replaceState({ from: new URL(oldURL).hash || '#/' }, '');
});

function currentRoute(): Route {
  const [path = '', query] = location.hash.replace(/^#\/?/, '').split('?');
  const [name = '', ...rest] = path.split('/');
  return { name, rest: rest.join('/'), query: new URLSearchParams(query) };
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

/** Leaves for a parent screen, by going back if that is where the player came from. */
export function goUp(hash: string): void {
  if (history.state?.from === hash) history.back();
  else go(hash);
}

/** Whether the present screen is being shown because the page was reloaded on it. */
export function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !moved && visit?.type === 'reload';
}
