// What a piece wears to say its number and its colour. Each is painted about the origin, at the scale of one cell.
import {
  bordered,
  box,
  inked,
  linear,
  oval,
  type Painter,
  type Pen,
  placed,
  polygon,
  radial,
  ring,
  stroke,
  svg,
} from '../paint.ts';
import { GOLD, INK, RAMPS } from '../palette.ts';
import { CREAM } from './materials.ts';
import { panel } from './tools.ts';

/** With this many moves left, or fewer, a countdown is urgent. */
const URGENT = 3;
const DIGIT_PITCH = 19;

/** Each is 14 wide and 22 tall. */
const DIGITS = [
  'M0-11C9-11 9 11 0 11C-9 11-9-11 0-11Z',
  'M-5-6L2-11V11',
  'M-6.5-6C-6-13 6.5-13 6.5-5C6.5 1-6.5 5-6.5 11H7',
  'M-6-11H6L-1-2C10-3 9 11 0 11Q-4 11-6.5 8',
  'M3.5 11V-11L-7.5 5H7.5',
  'M6-11H-4.5L-5.5-1C10-7 10 11 0 11Q-4 11-6.5 8',
  'M4-11Q-6.5-8-6.5 4A6.5 6.8 0 1 0-6.5 3.9',
  'M-6.5-11H6.5L-2 11',
  'M0-1C-8-2-7-11 0-11C7-11 8-2 0-1C-9 0-8.5 11 0 11C8.5 11 9 0 0-1Z',
  'M-4 11Q6.5 8 6.5-4A6.5 6.8 0 1 0 6.5-3.9',
];

function paintNumber(pen: Pen, count: number, scale: number, ink: string): void {
  const digits = [...String(count)];
  for (const [index, digit] of digits.entries()) {
    const x = (index - (digits.length - 1) / 2) * DIGIT_PITCH * scale;
    placed(pen, [x, 0], scale, () => stroke(pen, svg(DIGITS[Number(digit)] ?? ''), ink, 5));
  }
}

/** The count of layers. For two digits it widens to the left, away from the piece's corner. */
export function paintPlate(pen: Pen, layers: number): void {
  const extra = layers > 9 ? 5.5 : 0;
  placed(pen, [-extra, 0], 1, () => {
    inked(pen, panel(16 + extra, 16, 16), radial(pen, [-5, -7], 28, ['#ffffff', CREAM[2]]), INK);
    paintNumber(pen, layers, 0.86, INK);
  });
}

/** The moves left: a calm round dial, and then a red burst. */
export function paintCountdown(pen: Pen, moves: number): void {
  if (moves <= URGENT) {
    const burst = polygon(ring(20, 27.5, 20.5), 1);
    stroke(pen, burst, INK, 6.5);
    inked(pen, burst, linear(pen, [0, -24], [0, 24], [RAMPS.r[2], RAMPS.r[1]]), '#fff', 1.7);
    paintNumber(pen, moves, 1.2, '#fff');
    return;
  }
  inked(pen, oval(0, 0, 25.5), linear(pen, [-14, -22], [14, 22], [GOLD[3], GOLD[2], GOLD[1]]), INK);
  inked(pen, oval(0, 0, 21.5), '#fff', GOLD[0], 0.8);
  paintNumber(pen, moves, moves > 9 ? 0.98 : 1.22, INK);
}

/** The button that makes a stopwatch of a countdown. */
export function paintWinder(pen: Pen): void {
  inked(pen, box(-3.5, -33, 7, 14), GOLD[1], INK, 1.6);
  inked(pen, box(-8.5, -38, 17, 7, 3), linear(pen, [0, -38], [0, -31], [GOLD[3], GOLD[2]]), INK, 1.8);
}

/** The tile whose matches hit a piece, on a pale ground so that its shape reads in grey. */
export function paintColorBadge(pen: Pen, tile: Painter): void {
  inked(pen, oval(0, 0, 17.5), '#fff', INK);
  // A white tile needs more than its own outline to part it from the ground.
  placed(pen, [0, 0], 0.31, () => bordered(pen, INK, 2.5, tile));
}
