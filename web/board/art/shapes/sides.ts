// Putting a sprite on one side of a cell. Each is painted as for pieces that move down, and turned.
import { cellAt, centreOf } from '../../cells.ts';
import type { Direction, ShapeView } from '../../engine.ts';
import { blit, type Slot } from '../atlas.ts';
import { type Pen, type Point, placed, TAU } from '../paint.ts';

export const STEPS: Record<Direction, Point> = { down: [0, 1], left: [-1, 0], up: [0, -1], right: [1, 0] };
export const TURNS: Record<Direction, number> = { down: 0, left: TAU / 4, up: TAU / 2, right: -TAU / 4 };

export function gravityAt({ gravity }: ShapeView, cell: string): Direction {
  const [x, y] = cellAt(cell);
  return gravity[y]?.[x] ?? 'down';
}

/** From a cell's centre, so far `ahead` of a piece that is going that way, and so far to one side. */
export function pointBy(cell: string, way: Direction, ahead: number, aside = 0): Point {
  const [[x, y], [dx, dy]] = [centreOf(cell), STEPS[way]];
  return [x + dx * ahead + dy * aside, y + dy * ahead - dx * aside];
}

export function blitTurned(pen: Pen, slot: Slot, at: Point, angle: number, size = 1): void {
  placed(pen, at, size, () => blit(pen, slot, 0, 0), angle);
}

/** A number or a letter, centred on the origin. */
export function paintLabel(pen: Pen, text: string, size: number, ink: string): void {
  const font = `900 ${size}px ui-rounded, "Arial Rounded MT Bold", system-ui, sans-serif`;
  Object.assign(pen, { font, textAlign: 'center', fillStyle: ink });
  pen.fillText(text, 0, size * 0.36, size * 1.05);
}
