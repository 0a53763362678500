// Which way each part of the board falls. A board that falls straight down needs no telling.
import { cellName, cellsOf } from '../../cells.ts';
import type { Direction, ShapeView } from '../../engine.ts';
import type { Picture } from '../frame.ts';
import { outlineOf } from '../outline.ts';
import { clipped, fill, inked, type Pen, points, polygon, stroke } from '../paint.ts';
import { fade, type Look, RAMPS, type Ramp } from '../palette.ts';
import type { Sprites } from '../sprites.ts';
import { blitTurned, gravityAt, pointBy, TURNS } from './sides.ts';

export const STREAMS: Record<Direction, Ramp> = { down: RAMPS.w, up: RAMPS.c, left: RAMPS.o, right: RAMPS.g };

function isTurned({ parts }: ShapeView): boolean {
  return parts.some(({ name }) => name === 'flow');
}

/** A wash over the cells of each direction, with a bank round it. */
export function paintLanes(pen: Pen, shape: ShapeView, { style }: Sprites, { board }: Picture): void {
  for (const way of ['up', 'left', 'right'] as const) {
    const cells = cellsOf(board).filter(([x, y]) => shape.gravity[y]?.[x] === way);
    const lane = outlineOf(cells, 0.16, 0.1);
    const [, dark, base] = STREAMS[way];
    fill(pen, lane, fade(base, style.look === 'light' ? 0.24 : 0.15));
    clipped(pen, lane, () => stroke(pen, lane, fade(style.look === 'light' ? dark : base, 0.7), 0.06));
  }
}

/** An arrowhead as wide as the gap between two tiles lets it be seen. */
export function paintArrow(pen: Pen, way: Direction, look: Look): void {
  const [deep, dark, , light] = STREAMS[way];
  const head = polygon(points('-40,-25 0,-6 40,-25 40,-13 0,15 -40,-13'), 3);
  if (look === 'light') inked(pen, head, way === 'down' ? '#6a58c4' : dark, '#ffffffd0', 2);
  else inked(pen, head, way === 'down' ? '#b3a8f5' : light, deep, 2);
}

export function paintArrows(pen: Pen, shape: ShapeView, sprites: Sprites, { board }: Picture): void {
  if (!isTurned(shape)) return;
  const portals = shape.portals.map(({ from }) => from);
  for (const cell of cellsOf(board).map((at) => cellName(...at))) {
    const way = gravityAt(shape, cell);
    const arrow = sprites.slot(`arrow ${way}`, (inner) => paintArrow(inner, way, sprites.style.look));
    if (!portals.includes(cell)) blitTurned(pen, arrow, pointBy(cell, way, 0.46), TURNS[way], 0.9);
  }
}
