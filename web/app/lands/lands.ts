import { type Land, LEVELS_A_LAND } from './land.ts';
import { MEADOW } from './meadow.ts';
import { DESERT, FOREST, SHORE, SNOW, SPACE } from './outdoors.ts';
import { BAKERY, CASTLE, FAIR, MINE } from './towns.ts';

/** In turn from the bottom of the map, and then round again. */
const LANDS = [MEADOW, SHORE, FOREST, DESERT, SPACE, SNOW, BAKERY, FAIR, MINE, CASTLE];

export function landAt(index: number): Land {
  return LANDS.at(index % LANDS.length) ?? MEADOW;
}

export function landOfLevel(number: number): Land {
  return landAt(Math.floor((number - 1) / LEVELS_A_LAND));
}
