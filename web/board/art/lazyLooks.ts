// Fetches the art that only some levels need: the looks of their own pieces, and those of a board's shape.
import type { PieceView } from '../engine.ts';
import { ownPieces } from './token.ts';

/** What is to be drawn. A picture is one. */
export interface Needs {
  pieces?: readonly PieceView[] | undefined;
  shape?: unknown;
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

/** Each gives nothing until it has arrived, or if it could not be fetched. */
export { looks, shapes };

/** What to wait for before drawing, if anything. It never rejects: a level plays without its looks. */
export function looksPending({ pieces = [], shape }: Needs = {}): Promise<unknown> | undefined {
  const requests = [ownPieces(pieces).length > 0 && askLooks(), shape && askShapes()];
  return requests.some(Boolean) ? Promise.all(requests) : undefined;
}
