import {
  between,
  clipped,
  corners,
  fill,
  glow,
  inked,
  linear,
  type Pen,
  type Point,
  points,
  polygon,
  ring,
  stroke,
  twinkle,
} from './paint.ts';
import { type Color, fade, RAMPS, type Ramp, shade } from './palette.ts';

export interface Cut {
  /** Clockwise. */
  outline: Point[];
  centre: Point;
  /** A brilliant's rim is cut in triangles; a step cut's in one face an edge. */
  brilliant: boolean;
  glint: Point;
}

/** Each colour's shape. Capsule glyphs and viruses take the same ones, so a shape always means one colour. */
export const CUTS: Record<Color, Cut> = {
  r: {
    outline: points('0,-24 13,-37 30,-37 43,-23 42,-2 24,22 0,41 -24,22 -42,-2 -43,-23 -30,-37 -13,-37'),
    centre: [0, -2],
    brilliant: true,
    glint: [-22, -21],
  },
  y: {
    outline: ring(10, 47, 27).map(([x, y]) => [x, y + 3]),
    centre: [0, 3],
    brilliant: false,
    glint: [-9, -11],
  },
  b: {
    outline: points('0,-46 19,-23 34,0 35,20 22,37 0,43 -22,37 -35,20 -34,0 -19,-23'),
    centre: [0, 8],
    brilliant: true,
    glint: [-14, -7],
  },
  g: {
    outline: points('-24,-38 24,-38 36,-26 36,26 24,38 -24,38 -36,26 -36,-26'),
    centre: [0, 0],
    brilliant: false,
    glint: [-17, -19],
  },
  p: {
    outline: points('-6,-41 6,-41 28,-8 44,26 38,36 0,39 -38,36 -44,26 -28,-8'),
    centre: [0, 8],
    brilliant: true,
    glint: [-8, -13],
  },
  o: {
    outline: points('-24,-34 24,-34 46,0 24,34 -24,34 -46,0'),
    centre: [0, 0],
    brilliant: true,
    glint: [-18, -12],
  },
  w: { outline: ring(12, 41, 41, 0.5), centre: [0, 0], brilliant: true, glint: [-16, -16] },
  c: { outline: points('0,-46 41,0 0,45 -41,0'), centre: [0, 0], brilliant: false, glint: [-9, -14] },
};

/** How squarely the face along an edge looks at the light, from -1 to 1. */
function facing([ax, ay]: Point, [bx, by]: Point): number {
  return ((by - ay) * -0.5 + (bx - ax) * 0.866) / Math.hypot(bx - ax, by - ay);
}

function facet(pen: Pen, ramp: Ramp, face: [Point, Point, Point, ...Point[]], brightness: number): void {
  const path = polygon(face);
  fill(
    pen,
    path,
    linear(pen, face[0], face[2], [shade(ramp, brightness + 0.07), shade(ramp, brightness - 0.07)]),
  );
  stroke(pen, path, fade(ramp[3], 0.4), 0.7);
}

export function paintCut(pen: Pen, { outline, centre, brilliant, glint }: Cut, ramp: Ramp): void {
  const [deep, dark, base, light, bright] = ramp;
  const body = polygon(outline, 3);
  const inward = (point: Point): Point => between(centre, point, brilliant ? 0.6 : 0.56);
  const table = corners(outline).map(([, at, after]) => inward(brilliant ? between(at, after) : at));
  inked(pen, body, base, deep, 2.2);
  clipped(pen, body, () => {
    for (const [before, at, after] of corners(outline)) {
      const lit = 0.47 + facing(at, after) * 0.33;
      if (brilliant) {
        const [left, right] = [inward(between(before, at)), inward(between(at, after))];
        facet(pen, ramp, [at, after, right], lit - 0.03);
        facet(pen, ramp, [left, right, at], 0.54 + facing(left, right) * 0.28);
      } else facet(pen, ramp, [at, after, inward(after), inward(at)], lit);
    }
    // Light that entered at the top leaves through the far side.
    glow(pen, [centre[0] + 14, centre[1] + 27], 24, light, 0.55);
    const top = polygon(table);
    fill(pen, top, linear(pen, [-14, centre[1] - 22], [12, centre[1] + 22], [dark, base, base, light]));
    clipped(pen, top, () => {
      for (const [, at, after] of corners(table)) {
        fill(pen, polygon([centre, at, after]), fade(light, 0.2 - facing(at, after) * 0.19));
      }
      const sheen = linear(pen, [-16, -22], [2, 6], [fade(bright, 0.75), fade(light, 0.2)]);
      fill(pen, polygon(points('-50,-50 50,-50 50,-30 -50,32')), sheen);
    });
    stroke(pen, top, linear(pen, [-15, -20], [15, 25], [bright, fade(bright, 0.4)]), 1.4);
    stroke(pen, body, linear(pen, [-25, -35], [20, 35], [bright, fade(light, 0.15), fade(light, 0.6)]), 2.4);
  });
  twinkle(pen, glint, 13);
}

export function paintGem(pen: Pen, color: Color): void {
  paintCut(pen, CUTS[color], RAMPS[color]);
}
