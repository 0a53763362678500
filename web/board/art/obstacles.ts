import {
  box,
  clipped,
  fill,
  gloss,
  inked,
  innerShadow,
  linear,
  oval,
  type Pen,
  piped,
  placed,
  plump,
  points,
  polygon,
  radial,
  ring,
  stroke,
  svg,
  twinkle,
} from './paint.ts';
import { fade, GOLD, INK, JELLY, MOSS, type Ramp, ROCK, SLATE, shade, WOOD } from './palette.ts';

function bevel(pen: Pen, path: Path2D, ramp: Ramp): void {
  innerShadow(pen, path, fade(ramp[4], 0.8), 1, [1.5, 2.2]);
  innerShadow(pen, path, fade(ramp[0], 0.55), 1.5, [-1.5, -2.5]);
}

export function paintWall(pen: Pen): void {
  const block = box(-48, -48, 96, 96, 7);
  inked(pen, block, SLATE[0], SLATE[0], 1);
  clipped(pen, block, () => {
    for (const [index, [x, y]] of points('-47,-47 1,-47 -71,-15 -23,-15 25,-15 -47,17 1,17').entries()) {
      const brick = box(x + 0.5, y + 0.5, 45, 29, 4);
      const tone = 0.36 + ((index * 5) % 3) * 0.05;
      fill(
        pen,
        brick,
        linear(pen, [0, y], [0, y + 30], [shade(SLATE, tone + 0.08), shade(SLATE, tone - 0.06)]),
      );
      innerShadow(pen, brick, SLATE[3], 1, [1, 2]);
    }
  });
}

const DIGITS = [
  '',
  '',
  'M-7-6C-7-14 7-14 7-5C7 1-7 5-7 11H8',
  'M-7-11H6L-1-2C11-3 10 11 0 11Q-5 11-7 8',
  'M4 11V-11L-9 5H9',
  'M6-11H-5L-6-1C11-7 11 11 0 11Q-5 11-7 8',
];

/** Each layer adds timber or iron; from two up a plate also gives the number. */
export function paintCrate(pen: Pen, layers: number): void {
  const wood = (brightness: number): string => shade(WOOD, brightness + 0.16 - layers * 0.07);
  const body = box(-44, -44, 88, 88, 7);
  inked(pen, body, linear(pen, [0, -44], [0, 44], [wood(0.55), wood(0.4)]), WOOD[0]);
  stroke(pen, svg('M-40-12H40M-40 12H40'), fade(WOOD[0], 0.6), 2);
  stroke(pen, svg('M-28-24Q-8-27 6-23M-4 1Q12-3 28 1M-26 23Q-10 20 2 24'), fade(WOOD[0], 0.25), 1.4);
  const iron = linear(pen, [-40, -44], [30, 44], layers === 5 ? [SLATE[2], SLATE[0]] : [SLATE[4], SLATE[2]]);
  const braces = ['', 'M-34 34L34-34', 'M-34 34L34-34M-34-34L34 34'][Math.min(layers - 1, 2)] ?? '';
  piped(pen, svg(braces), layers > 3 ? iron : wood(0.72), 12, WOOD[0], 1.5);
  piped(pen, box(-38, -38, 76, 76, 1), layers > 3 ? iron : wood(0.7), 11, WOOD[0], 1.4);
  bevel(pen, body, WOOD);
  for (const corner of [0, 1, 2, 3]) {
    placed(
      pen,
      [0, 0],
      1,
      () => {
        if (layers === 3)
          inked(
            pen,
            polygon(points('-44,-44 -17,-44 -17,-32 -32,-32 -32,-17 -44,-17'), 3),
            SLATE[3],
            SLATE[0],
            1.3,
          );
        fill(pen, oval(-37.5, -37.5, layers === 5 ? 3.6 : 2.5), layers === 5 ? GOLD[2] : WOOD[0]);
      },
      (corner * Math.PI) / 2,
    );
  }
  if (layers < 2) return;
  inked(pen, oval(0, 0, 19), radial(pen, [-5, -7], 28, ['#ffffff', WOOD[4]]), WOOD[0]);
  stroke(pen, svg(DIGITS[layers] ?? ''), WOOD[0], 5.2);
}

export function paintStone(pen: Pen): void {
  const rock = polygon(points('-14,-38 18,-35 38,-13 44,20 29,38 -25,39 -44,20 -37,-17'), 7);
  inked(pen, rock, ROCK[1], ROCK[0], 2.2);
  clipped(pen, rock, () => {
    const faces = [
      ['-14,-40 20,-37 16,-14 -8,-6 -26,-14 -39,-18', 0.8],
      ['-39,-18 -26,-14 -8,-6 -14,20 -46,22', 0.56],
      ['-8,-6 16,-14 26,14 8,26 -14,20', 0.47],
      ['20,-37 40,-14 46,20 26,14 16,-14', 0.36],
      ['-46,22 -14,20 8,26 4,42 -26,42', 0.3],
    ] as const;
    for (const [face, brightness] of faces) fill(pen, polygon(points(face)), shade(ROCK, brightness));
    for (const [x, y] of points('-25,4 -20,10 12,8 -6,-24 2,-21 30,0'))
      fill(pen, oval(x, y, 2.2, 1.6), fade(ROCK[0], 0.35));
    stroke(pen, svg('M20-36L11-19L17-9L7 2M11-19L2-15'), ROCK[0], 2.2);
  });
  bevel(pen, rock, ROCK);
}

export function paintMoss(pen: Pen): void {
  const tufts = points('-29,-29 0,-31 29,-29 -31,-1 31,-1 -2,-6 -29,28 29,28 0,26');
  const tuft = polygon(ring(18, 21, 15.5), 4);
  fill(pen, box(-42, -42, 84, 84, 12), MOSS[0]);
  for (const [index, [x, y]] of tufts.entries()) {
    placed(
      pen,
      [x, y],
      index === 5 ? 1.25 : 0.95,
      () => {
        inked(pen, tuft, radial(pen, [-4, -8], 28, [MOSS[3], MOSS[2], MOSS[1]]), MOSS[0], 1.2);
        stroke(pen, svg('M-7 1L-9-4M-2-2V-8M4 1L7-4'), fade(MOSS[4], 0.6), 1.8);
      },
      (index % 3) * 0.3 - 0.3,
    );
  }
  for (const spot of points('17,12 -19,-17')) {
    placed(pen, spot, spot[0] > 0 ? 1 : 0.7, () => {
      piped(pen, svg('M0 0V9'), '#f4ecd4', 5, MOSS[0], 1.3);
      inked(pen, svg('M-11 1C-11-13 11-13 11 1Z'), '#e8d9a8', MOSS[0], 1.3);
    });
  }
}

/** A golden key: like no tile of any theme, and plainly something to bring home. */
export function paintCargo(pen: Pen): void {
  placed(
    pen,
    [0, 0],
    1,
    () => {
      const key = svg('M7-3V19H22V28H15V33H22V43H7Q7 50 0 50Q-7 50-7 43V-3A23 23 0 1 1 7-3Z');
      plump(pen, key, GOLD);
      inked(pen, box(-11, -1, 22, 7, 3.5), GOLD[3], GOLD[0], 1.5);
      inked(pen, oval(0, -25, 10), radial(pen, [2, -22], 12, [GOLD[1], GOLD[0]]), GOLD[4], 1.5);
      gloss(pen, [-15, -32], 7, 2.6, -1.1);
    },
    -0.7,
  );
  twinkle(pen, [24, -22], 13);
}

/** Where cargo leaves. */
export function paintExit(pen: Pen): void {
  inked(pen, oval(0, 0, 44), linear(pen, [0, -44], [0, 44], [GOLD[3], GOLD[2], GOLD[1]]), GOLD[0], 5);
  fill(pen, polygon(points('-10,-28 10,-28 10,-3 27,-3 0,30 -27,-3 -10,-3'), 3), INK);
}

/** Thicker jelly is darker, hides more of the floor, and has a ring. */
export function paintJelly(pen: Pen, layers: number): void {
  const pad = box(-47.5, -47.5, 95, 95, 13);
  const opacity = Math.min(1, 0.52 + layers * 0.16);
  fill(
    pen,
    pad,
    linear(
      pen,
      [0, -48],
      [0, 48],
      [fade(JELLY[layers > 1 ? 2 : 3], opacity), fade(JELLY[layers > 1 ? 1 : 2], opacity)],
    ),
  );
  innerShadow(pen, pad, fade(JELLY[2], 0.9), 7, [0, -2]);
  innerShadow(pen, pad, fade(JELLY[4], 0.85), 2, [1, 2.5]);
  stroke(pen, pad, JELLY[2], 1.6);
  if (layers > 1) stroke(pen, box(-42, -42, 84, 84, 9), '#ffffffd9', 2.4);
}

/** The count of layers, in the corner that no piece uses for its own. */
export function paintJellyDepth(pen: Pen, layers: number): void {
  placed(pen, [-32, 32], 0.78, () => {
    inked(pen, box(-18, -18, 36, 36, 12), JELLY[4], JELLY[0], 2.5);
    stroke(pen, svg(DIGITS[layers] ?? ''), JELLY[0], 5.4);
  });
}

/** The icon of a jelly goal: one turned out of its mould, since a square says nothing. */
export function paintJellyMould(pen: Pen): void {
  inked(pen, oval(0, 31, 46, 11), JELLY[4], JELLY[0], 2.5);
  plump(
    pen,
    svg('M-38 26L-29-20Q-26-36-12-31Q0-41 12-31Q26-36 29-20L38 26Q28 39 14 32Q0 42-14 32Q-28 39-38 26Z'),
    JELLY,
  );
  stroke(pen, svg('M-11-22L-14 24M11-22L14 24'), JELLY[1], 3);
  stroke(pen, svg('M-22-16L-26 6M-1-26V-10'), '#fff', 4.5);
}

/** The icon of a score goal: a medal, since a star is a tile. */
export function paintMedal(pen: Pen): void {
  inked(pen, polygon(points('-26,-45 26,-45 12,-5 -12,-5'), 3), JELLY[1], JELLY[0]);
  plump(pen, oval(0, 12, 33), GOLD);
  placed(pen, [0, 13], 1, () => inked(pen, polygon(ring(10, 21, 10), 2), GOLD[4], GOLD[1], 1.5));
}
