import type * as art from './laterArt.ts';

/**
 * The art that a newcomer's first level does not use. The page fetches `allArt.ts` with the engine's second download,
 * and that fills this in. Any other host imports it at once.
 */
export const later = {} as typeof art;
