// Fetches the looks, which only a level with pieces of its own needs.
import type { PieceView } from '../engine.ts';
import { ownPieces } from './token.ts';

type Looks = typeof import('./looks/index.ts');

let loaded: Looks | undefined;
let request: Promise<void> | undefined;

/** Nothing until they have arrived, or if they could not be fetched. */
export function looks(): Looks | undefined {
  return loaded;
}

/** What to wait for before drawing these pieces, if anything. It never rejects: without looks there are stand-ins. */
export function looksPending(pieces: readonly PieceView[] = []): Promise<void> | undefined {
  if (loaded || ownPieces(pieces).length === 0) return undefined;
  request ??= import('./looks/index.ts').then(
    (module) => {
      loaded = module;
    },
    () => {
      request = undefined;
    },
  );
  return request;
}
