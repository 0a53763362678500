import type { JSX } from 'preact';
import { type Route, seedOf } from '../router.ts';
import { Loading, messageOf, Problem } from '../ui/Screen.tsx';
import { useAsync } from '../ui/useAsync.ts';
import { JourneyLevel } from './JourneyLevel.tsx';
import { JourneyMap } from './JourneyMap.tsx';
import { loadStops, stopAt } from './stops.ts';

/** `#/journey` is the map, and `#/journey/NAME` a level, with an optional `?seed=N`. */
export default function Journey({ route }: { route: Route }): JSX.Element {
  const { value: stops, error } = useAsync(loadStops, []);
  if (error) return <Problem title="Journey" message={messageOf(error)} />;
  if (!stops) return <Loading />;
  if (!route.rest) return <JourneyMap stops={stops} />;
  const stop = stopAt(stops, route);
  if (!stop) return <Problem title="Journey" message="This journey has no such level." back="#/journey" />;
  const seed = seedOf(route);
  return <JourneyLevel key={stop.id} stop={stop} next={stops[stop.number]} seed={seed} />;
}
