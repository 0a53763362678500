import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { levelLeftIn, slotFor } from '../play/saves.ts';
import { go, type Route, seedOf } from '../router.ts';
import { Loading, messageOf, Problem } from '../ui/Screen.tsx';
import { useAsync } from '../ui/useAsync.ts';
import { JourneyLevel } from './JourneyLevel.tsx';
import { JourneyMap } from './JourneyMap.tsx';
import { isPassed, markOf, progress } from './progress.ts';
import { addressOf, loadStops, type Stop, stopAt } from './stops.ts';

/** A game can be finished though its level has left the journey. */
function Gone({ route }: { route: Route }): JSX.Element {
  const seed = seedOf(route);
  const slot = slotFor(`journey/${route.restAsGiven}`, seed);
  const level = useMemo(() => levelLeftIn(slot), [slot]);
  if (!level) return <Problem title="Journey" message="This journey has no such level." back="#/journey" />;
  return <PlayScreen {...{ level, seed, slot }} back="#/journey" />;
}

/** Goes on to the first level that has not been passed or, if all have, to the map. */
function Onward({ stops }: { stops: Stop[] }): JSX.Element {
  useLayoutEffect(() => {
    const next = stops.find(({ id }) => !isPassed(markOf(progress.get(), id)));
    go(next ? addressOf(next) : '#/journey', { replace: true });
  }, []);
  return <Loading />;
}

/** `#/journey` is the map, and `#/journey/NAME` a level, with an optional `?seed=N`. */
export default function Journey({ route }: { route: Route }): JSX.Element {
  const { value: stops, error } = useAsync(loadStops, []);
  if (error) return <Problem title="Journey" message={messageOf(error)} />;
  if (!stops) return <Loading />;
  if (!route.rest) return route.query.has('next') ? <Onward stops={stops} /> : <JourneyMap stops={stops} />;
  const stop = stopAt(stops, route);
  if (!stop) return <Gone route={route} />;
  const seed = seedOf(route);
  return <JourneyLevel key={stop.id} stop={stop} next={stops[stop.number]} seed={seed} />;
}
