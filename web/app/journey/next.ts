// What Home says of a returning player's journey. It is fetched only for them.
import { wholeEngine } from '../engine.ts';
import type { Land } from '../lands/land.ts';
import { landOfLevel } from '../lands/lands.ts';
import { placesOf } from './places.ts';
import type { Marks } from './progress.ts';
import { addressOf, loadJourney } from './stops.ts';

export interface NextLevel {
  address: string;
  title: string;
  land: Land;
}

/**
 * The level at `unfinished`, whose save may know it by an old number, or else the first to pass.
 * There is none once every level of a journey that ends has been won.
 */
export async function nextLevel(marks: Marks, unfinished?: string): Promise<NextLevel | undefined> {
  const [journey] = await Promise.all([loadJourney(), wholeEngine()]);
  const stop =
    journey.stops.find((each) => addressOf(each) === unfinished) ??
    placesOf(journey, marks).find(({ state }) => state === 'current')?.stop;
  const title = stop?.text ? `${stop.number}. ${stop.name}` : stop?.name;
  return stop && { address: addressOf(stop), title: title ?? '', land: landOfLevel(stop.number) };
}
