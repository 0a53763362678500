import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Backdrop } from '../lands/Backdrop.tsx';
import { landOfLevel } from '../lands/lands.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { levelLeftIn, slotFor } from '../play/saves.ts';
import { go, type Route, seedOf } from '../router.ts';
import { Loading, messageOf, Problem, Screen } from '../ui/Screen.tsx';
import { useAsync } from '../ui/useAsync.ts';
import { draw, endlessStop, nthOf } from './endless.ts';
import { JourneyLevel } from './JourneyLevel.tsx';
import { JourneyMap } from './JourneyMap.tsx';
import { stopAfter, stopsInSight } from './places.ts';
import { isPassed, markOf, progress } from './progress.ts';
import { addressOf, type Journey, loadJourney, type Stop, stopAt } from './stops.ts';

/** A game can be finished though its level has left the journey. */
function Gone({ route }: { route: Route }): JSX.Element {
  const seed = seedOf(route);
  const slot = slotFor(`journey/${route.restAsGiven}`, seed);
  const level = useMemo(() => levelLeftIn(slot), [slot]);
  if (!level) return <Problem title="Journey" message="This journey has no such level." back="#/journey" />;
  return <PlayScreen {...{ level, seed, slot }} back="#/journey" />;
}

/** Goes on to the first level that has not been passed or, if all have, to the map. */
function Onward({ journey }: { journey: Journey }): JSX.Element {
  useLayoutEffect(() => {
    const marks = progress.get();
    const next = stopsInSight(journey, marks).find(({ id }) => !isPassed(markOf(marks, id)));
    go(next ? addressOf(next) : '#/journey', { replace: true });
  }, []);
  return <Loading />;
}

/** Waits for a level that has yet to be drawn, and has the one after it drawn while this one is played. */
function Level({ journey, stop, seed }: { journey: Journey; stop: Stop; seed?: string }): JSX.Element {
  const { value: drawn, error } = useAsync(async () => {
    await draw(stop);
    const next = stopAfter(journey, stop.number);
    if (next) draw(next).catch(() => {});
    return stopAfter(journey, stop.number - 1);
  }, []);
  const [ready, land] = [useMemo(() => (stop.text ? stop : drawn), [drawn]), landOfLevel(stop.number)];
  if (ready) return <JourneyLevel stop={ready} land={land} seed={seed} />;
  if (error) return <Problem title={stop.name} message={messageOf(error)} back="#/journey" />;
  return (
    <Screen title={stop.name} back="#/journey">
      <Backdrop land={land} />
      <p class="panel drawing" role="status">
        Drawing a new level, and having the bots try it…
      </p>
      <Loading />
    </Screen>
  );
}

/** `#/journey` is the map, and `#/journey/NAME` a level, with an optional `?seed=N`. */
export default function JourneyScreen({ route }: { route: Route }): JSX.Element {
  const { value: journey, error } = useAsync(loadJourney, []);
  if (error) return <Problem title="Journey" message={messageOf(error)} />;
  if (!journey) return <Loading />;
  if (!route.rest)
    return route.query.has('next') ? <Onward journey={journey} /> : <JourneyMap journey={journey} />;
  const nth = journey.isEndless && nthOf(route.rest);
  const stop = nth ? endlessStop(journey, nth) : stopAt(journey.stops, route);
  return stop ? (
    <Level key={stop.id} journey={journey} stop={stop} seed={seedOf(route)} />
  ) : (
    <Gone route={route} />
  );
}
