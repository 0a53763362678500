// The art and sound of a board's shape. This folder is one chunk, fetched when a level first has a shape.
// Its painters are listed from the bottom up, and all draw in cell units.
import type { ShapeView } from '../../engine.ts';
import type { Picture } from '../frame.ts';
import type { Pen } from '../paint.ts';
import type { Sprites } from '../sprites.ts';
import { paintBeds, paintHoods, paintTreads } from './belts.ts';
import { paintExits, paintSources } from './ends.ts';
import { paintFences } from './fences.ts';
import { paintArrows, paintLanes } from './flow.ts';
import { paintPortalLight, paintPortals } from './portals.ts';

export { paintPart } from './icons.ts';
export { animate, beltShift, NOTES } from './motion.ts';

type Painter = (pen: Pen, shape: ShapeView, sprites: Sprites, picture: Picture) => void;

function layerOf(...painters: Painter[]): (pen: Pen, picture: Picture, sprites: Sprites) => void {
  return (pen, picture, sprites) => {
    for (const paint of painters) if (picture.shape) paint(pen, picture.shape, sprites, picture);
  };
}

/** Under jelly and paint. */
export const paintGround = layerOf(paintLanes, paintBeds);

/** Over jelly and paint, which would hide it. */
export const paintSigns = layerOf(paintPortalLight, paintArrows);

/** Just under the pieces. `shift` is how far the belts are through a step, from 0 to 1. */
export function paintMoving(pen: Pen, { shape }: Picture, sprites: Sprites, shift = 0): void {
  if (shape) paintTreads(pen, shape, sprites, shift);
}

/** Over the pieces, which come out from under it. */
export const paintFittings = layerOf(paintFences, paintHoods, paintSources, paintExits, paintPortals);
