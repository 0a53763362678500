import type { JSX } from 'preact';
import type { Route } from '../router.ts';
import { Loading, messageOf, Problem } from '../ui/Screen.tsx';
import { useAsync } from '../ui/useAsync.ts';
import { JourneyLevel } from './JourneyLevel.tsx';
import { JourneyMap } from './JourneyMap.tsx';
import { loadStops } from './stops.ts';

/** `#/journey` is the map, and `#/journey/NAME` a level, with an optional `?seed=N`. */
export default function Journey({ route: { rest, query } }: { route: Route }): JSX.Element {
  const { value: stops, error } = useAsync(loadStops, []);
  if (error) return <Problem title="Journey" message={messageOf(error)} />;
  if (!stops) return <Loading />;
  if (!rest) return <JourneyMap stops={stops} />;
  const stop = stops.find(({ slug }) => slug === rest);
  if (!stop) return <Problem title="Journey" message="This journey has no such level." back="#/journey" />;
  const seed = query.get('seed') ?? undefined;
  return <JourneyLevel key={stop.id} stop={stop} next={stops[stop.number]} seed={seed} />;
}
