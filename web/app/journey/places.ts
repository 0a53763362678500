// Where a player stands on the journey.
import { LEVELS_A_LAND } from '../lands/land.ts';
import { endlessStop } from './endless.ts';
import { isPassed, type Mark, type Marks, markOf } from './progress.ts';
import type { Journey, Stop } from './stops.ts';

export interface Place {
  stop: Stop;
  mark: Mark;
  state: 'locked' | 'open' | 'current';
}

export function stopAfter(journey: Journey, number: number): Stop | undefined {
  const { stops, isEndless } = journey;
  return stops[number] ?? (isEndless ? endlessStop(journey, number - stops.length + 1) : undefined);
}

/** Once the last level is passed, an endless journey shows one land at a time. */
export function stopsInSight(journey: Journey, marks: Marks): Stop[] {
  const stops = [...journey.stops];
  while (journey.isEndless && isPassed(markOf(marks, stops.at(-1)?.id ?? ''))) {
    do stops.push(endlessStop(journey, stops.length - journey.stops.length + 1));
    while (stops.length % LEVELS_A_LAND > 0);
  }
  return stops;
}

/** Everything up to the furthest level passed is open, so a level added behind the player locks nothing. */
export function placesOf(journey: Journey, kept: Marks): Place[] {
  const marked = stopsInSight(journey, kept).map((stop) => ({ stop, mark: markOf(kept, stop.id) }));
  const reach = marked.findLastIndex(({ mark }) => isPassed(mark)) + 1;
  const current = reach < marked.length ? reach : marked.findIndex(({ mark }) => mark.stars === 0);
  return marked.map(({ stop, mark }, index) => {
    const isOpen = index <= reach || mark.isOpen;
    return { stop, mark, state: index === current ? 'current' : isOpen ? 'open' : 'locked' };
  });
}
