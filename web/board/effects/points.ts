// Points that float up from where they were scored. No two numbers are ever in one place.
import { blit, type Slot } from '../art/atlas.ts';
import { linear, type Pen, type Point, placed, stroke, svg } from '../art/paint.ts';
import { GOLD, INK } from '../art/palette.ts';
import { type Claim, type Effects, easeOut, fading } from './effects.ts';
import { legible, popIn } from './words.ts';

/** Our own figures, as strokes, so that they look the same on a page that has none of our fonts. */
const FIGURES = [
  'M0-22C19-22 19 22 0 22S-19-22 0-22',
  'M-9-13L3-22V22',
  'M-12-13C-8-28 20-23 10-4L-12 22H13',
  'M-11-17C6-31 24-6-1-2C26 0 9 33-12 17',
  'M7 22V-22L-14 10H14',
  'M11-22H-8L-11-2C22-14 18 34-12 18',
  'M7-22C-20-14-17 22 0 22C19 22 17-12-12 2',
  'M-13-22H13L-4 22',
  'M0-2C-17-5-14-22 0-22S17-5 0-2C-20 1-16 22 0 22S20 1 0-2',
  'M-7 22C20 14 17-22 0-22C-19-22-17 12 12-2',
];
/** From one figure to the next, and a figure's height, as shares of its sprite. */
const [PITCH, HEIGHT] = [0.47, 0.7];
const RISE = 0.6;
const LIFE_MS = 850;

function paintFigure(pen: Pen, figure: number): void {
  const path = svg(FIGURES[figure] ?? '');
  placed(pen, [0, 2], 1, () => stroke(pen, path, INK, 25));
  stroke(pen, path, GOLD[1], 17);
  stroke(pen, path, linear(pen, [0, -26], [0, 26], ['#fff', GOLD[4], GOLD[3]]), 11.5);
}

export function digit({ sprites }: Effects, figure: string): Slot {
  return sprites.slot(`digit ${figure}`, (pen) => paintFigure(pen, Number(figure)));
}

/** The room that a number needs for all of its rise, on the board and clear of any call-out. */
function roomFor(effects: Effects, [x, y]: Point, points: number, size: number): Claim {
  const [width, height] = [String(points).length * size * PITCH, size * HEIGHT + RISE];
  const left = Math.min(Math.max(x - width / 2, 0), effects.extent.columns - width);
  const room = { left, top: Math.max(y + size / 3 - height, -0.2), width, height, points };
  const words = effects.inTheWayOf(room).find((claim) => !claim.points);
  if (!words) return room;
  const isRoomBelow = words.top + words.height + height <= effects.extent.rows;
  return { ...room, top: isRoomBelow ? words.top + words.height : words.top - height };
}

/** A number that is in the way is added to the new one. */
export function floatPoints(
  effects: Effects,
  at: Point,
  points: number,
  chain: number,
  still: boolean,
): void {
  const size = (0.74 + Math.min(chain, 6) * 0.045) * legible(effects);
  const room = roomFor(effects, at, points, size);
  const other = effects.inTheWayOf(room).find((claim) => claim.points);
  if (other) {
    other.until = 0;
    floatPoints(effects, at, points + other.points, chain, still);
    return;
  }
  const digits = [...String(points)].map((figure) => digit(effects, figure));
  effects.claim(room, 'words', LIFE_MS, (pen, progress) => {
    const shown = size * (still ? 1 : popIn(progress, 0.25));
    const y = room.top + (size * HEIGHT) / 2 + RISE * (still ? 1 : 1 - easeOut(progress));
    pen.globalAlpha = fading(progress, 0.7);
    digits.forEach((slot, index) => {
      blit(
        pen,
        slot,
        room.left + room.width / 2 + (index - (digits.length - 1) / 2) * shown * PITCH,
        y,
        shown,
      );
    });
  });
}
