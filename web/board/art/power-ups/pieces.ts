// Power-ups have no colour, so they are the same in every theme. A gold edge parts them from the tiles.
import {
  bordered,
  box,
  clipped,
  fill,
  gloss,
  glow,
  inked,
  innerShadow,
  isolated,
  linear,
  oval,
  type Painter,
  type Pen,
  piped,
  placed,
  points,
  polygon,
  radial,
  ring,
  stroke,
  svg,
  TAU,
  twinkle,
} from '../paint.ts';
import { GOLD, INK, RAMPS, type Ramp } from '../palette.ts';
import type { PowerUp } from '../token.ts';

const HULL: Ramp = ['#2b2350', '#8d8fc4', '#e4e6fb', '#ffffff', '#ffffff'];
export const FIRE: Ramp = ['#7a1405', '#f0400f', '#ff9a1a', '#ffdc4d', '#fffbe0'];
export const BREEZE: Ramp = ['#053f52', '#0a8fa8', '#19d0cf', '#8ff7e6', '#f0fffc'];

/** The shading of a tube that lies along the x axis. */
function tube(pen: Pen, radius: number, [deep, dark, base, light, glint]: Ramp): CanvasGradient {
  return linear(pen, [0, -radius], [0, radius], [base, glint, light, base, base, dark, deep]);
}

function mirrored(pen: Pen, x: number, y: number, paint: () => void): void {
  paint();
  isolated(pen, () => {
    pen.scale(x, y);
    paint();
  });
}

function paintFins(pen: Pen, fin: string): void {
  const [deep, dark, base, light] = RAMPS.r;
  mirrored(pen, 1, -1, () =>
    inked(pen, svg(fin), linear(pen, [0, -38], [0, -14], [light, base, dark]), deep),
  );
}

/** The red nose of a hull, from `x` on. */
function paintNose(pen: Pen, hull: Path2D, x: number): void {
  clipped(pen, hull, () => {
    inked(pen, svg(`M${x - 2}-22Q${x + 4} 0 ${x - 2} 22H60V-22Z`), tube(pen, 21, RAMPS.r), RAMPS.r[0], 1.2);
  });
}

function paintPorthole(pen: Pen, x: number, radius: number): void {
  inked(pen, oval(x, 0, radius + 2), linear(pen, [0, -8], [0, 8], [GOLD[3], GOLD[1]]), INK, 1.2);
  fill(
    pen,
    oval(x, 0, radius - 0.4),
    radial(pen, [x + 2, 3], radius * 1.5, [RAMPS.c[3], RAMPS.b[2], RAMPS.b[0]]),
  );
  fill(pen, oval(x - radius / 3, -radius / 3, radius / 3.4), '#fff');
}

/** It has a nose at each end, since it flies both ways. */
function paintTwinRocket(pen: Pen): void {
  const hull = svg('M-46 0Q-37-20-17-20H17Q37-20 46 0Q37 20 17 20H-17Q-37 20-46 0Z');
  mirrored(pen, -1, 1, () => paintFins(pen, 'M24-17Q19-32 4-36L3-17Z'));
  inked(pen, hull, tube(pen, 21, HULL), INK);
  mirrored(pen, -1, 1, () => paintNose(pen, hull, 23));
  inked(pen, box(-4, -22, 8, 44, 3), tube(pen, 23, GOLD), GOLD[0], 1.4);
  for (const x of [-14.5, 14.5]) paintPorthole(pen, x, 4.6);
}

/** One in flight, to the right. */
export function paintRocket(pen: Pen): void {
  const hull = svg('M-33-13Q-18-21 2-20Q32-19 47 0Q32 19 2 20Q-18 21-33 13Z');
  inked(pen, svg('M-31-9L-42-13V13L-31 9Z'), tube(pen, 14, GOLD), GOLD[0], 1.6);
  paintFins(pen, 'M-6-18Q-20-35-43-36L-31-11Z');
  inked(pen, hull, tube(pen, 21, HULL), INK);
  paintNose(pen, hull, 19);
  paintPorthole(pen, 1, 7.5);
}

export function paintBomb(pen: Pen): void {
  const shell = oval(-4, 7, 35);
  piped(pen, svg('M18-23Q22-39 33-35'), '#f3dcae', 4.5, INK, 1.6);
  placed(
    pen,
    [16, -21],
    1,
    () => inked(pen, box(-8, -11, 14, 22, 3), tube(pen, 12, GOLD), GOLD[0], 1.6),
    -0.95,
  );
  inked(pen, shell, radial(pen, [-16, -7], 54, ['#7d74c4', '#3b3277', '#1d1642', '#0c0822']), INK);
  innerShadow(pen, shell, '#ff7a3dd0', 4, [-2.5, -4]);
  innerShadow(pen, shell, '#d9d2ffb0', 2, [1.2, 1.8]);
  placed(pen, [-2, 11], 1, () => {
    glow(pen, [0, 0], 26, FIRE[1], 0.75);
    inked(
      pen,
      polygon(ring(16, 20, 11), 1),
      radial(pen, [0, 0], 20, [FIRE[4], FIRE[3], FIRE[2]]),
      FIRE[0],
      1.2,
    );
  });
  gloss(pen, [-20, -14], 10, 4.5, -0.75);
}

function paintLitBomb(pen: Pen): void {
  edged(pen, paintBomb);
  glow(pen, [35, -35], 15, FIRE[2]);
  placed(pen, [35, -35], 1, () => inked(pen, polygon(ring(12, 13, 5.5)), FIRE[3], FIRE[1], 1));
  twinkle(pen, [35, -35], 8);
}

/** Folded from paper, and flying to the right. */
export function paintDart(pen: Pen): void {
  const face = (corners: string, from: string, to: string): Path2D => {
    const path = polygon(points(corners), 1.5);
    inked(pen, path, linear(pen, [34, -14], [-36, 22], [from, to]), BREEZE[0], 1.6);
    return path;
  };
  face('48,0 -22,-10 -36,1 -22,10', BREEZE[1], BREEZE[0]);
  face('48,0 -36,1 -22,10', BREEZE[3], BREEZE[1]);
  const wings = [
    face('48,0 -38,-37 -23,-8', '#ffffff', '#eef4ff'),
    face('48,0 -38,37 -23,9', '#ffffff', '#b4c3ea'),
  ];
  for (const wing of wings) {
    clipped(pen, wing, () => {
      stroke(pen, svg('M-26-42L-6 0L-26 42'), linear(pen, [0, -34], [0, 34], [BREEZE[2], BREEZE[1]]), 10);
      stroke(pen, svg('M-11-42L9 0L-11 42'), RAMPS.r[2], 4);
      fill(pen, svg('M24-20L30 0L24 20H52V-20Z'), tube(pen, 12, GOLD));
    });
    stroke(pen, wing, BREEZE[0], 1.2);
  }
}

export function edged(pen: Pen, paint: Painter): void {
  bordered(pen, GOLD[3], 2, paint);
}

const PAINTERS: Record<PowerUp, Painter> = {
  rowRocket: (pen) => edged(pen, paintTwinRocket),
  columnRocket: (pen) => edged(pen, (inner) => placed(inner, [0, 0], 1, paintTwinRocket, -TAU / 4)),
  bomb: paintLitBomb,
  dart: (pen) => edged(pen, (inner) => placed(inner, [6, -6], 0.96, paintDart, -TAU / 8)),
};

export function paintPowerUp(pen: Pen, shape: PowerUp): void {
  PAINTERS[shape](pen);
}
