// Fetches the art that only some levels need: the looks of their own pieces, a board's shape, and power-ups.
import type { PieceView } from '../engine.ts';
import { isPowerUp, ownPieces } from './token.ts';

/** What is to be drawn. A picture is one. */
export interface Needs {
  pieces?: readonly PieceView[] | undefined;
  shape?: unknown;
  hasPowerUps?: boolean;
  board?: readonly (readonly string[])[];
}

/** Returns what gives a chunk once it is here, and what asks for it. A request that fails can be made again. */
function onDemand<Chunk>(
  load: () => Promise<Chunk>,
): [() => Chunk | undefined, () => Promise<void> | undefined] {
  let loaded: Chunk | undefined;
  let request: Promise<void> | undefined;
  const ask = (): Promise<void> | undefined => {
    if (loaded) return undefined;
    request ??= load().then(
      (module) => {
        loaded = module;
      },
      () => {
        request = undefined;
      },
    );
    return request;
  };
  return [() => loaded, ask];
}

const [looks, askLooks] = onDemand(() => import('./looks/index.ts'));
const [shapes, askShapes] = onDemand(() => import('./shapes/index.ts'));
const [powerUps, askPowerUps] = onDemand(() => import('./power-ups/index.ts'));

/** Each gives nothing until it has arrived, or if it could not be fetched. */
export { looks, powerUps, shapes };

/** A host or the editor can put one on the board of any level. */
export function needsPowerUps({ hasPowerUps, board = [] }: Needs): boolean {
  return hasPowerUps || board.some((row) => row.some(isPowerUp));
}

/** What to wait for before drawing, if anything. It never rejects: a level plays without its looks. */
export function looksPending(needs: Needs = {}): Promise<unknown> | undefined {
  const { pieces = [], shape } = needs;
  const requests = [
    ownPieces(pieces).length > 0 && askLooks(),
    shape && askShapes(),
    needsPowerUps(needs) && askPowerUps(),
  ];
  return requests.some(Boolean) ? Promise.all(requests) : undefined;
}
