import {
  box,
  clipped,
  fill,
  gloss,
  inked,
  line,
  oval,
  type Pen,
  placed,
  plump,
  points,
  polygon,
  radial,
  ring,
  stroke,
  svg,
} from './paint.ts';
import { type Color, fade, RAMPS, type Ramp } from './palette.ts';

type Recipe = (pen: Pen, ramp: Ramp) => void;

const strawberry: Recipe = (pen, ramp) => {
  plump(pen, svg('M0-31C14-40 39-35 39-11C39 14 15 42 0 42C-15 42-39 14-39-11C-39-35-14-40 0-31Z'), ramp);
  for (const [x, y] of points('-4,-5 13,-9 26,-5 -19,7 -6,14 10,8 21,12 4,26')) {
    fill(pen, oval(x, y + 1, 2.6, 3.8), ramp[1]);
    fill(pen, oval(x, y, 1.9, 3), '#ffe9c4');
  }
  inked(
    pen,
    polygon(points('0,-43 6,-37 19,-39 12,-31 14,-23 4,-27 -1,-19 -5,-28 -15,-25 -11,-32 -18,-40 -5,-37'), 3),
    '#5fd35a',
    RAMPS.g[0],
    1.5,
  );
  gloss(pen, [-23, -16], 10, 5.5, -1);
};

const star: Recipe = (pen, ramp) =>
  placed(pen, [0, 3], 1, () => {
    plump(pen, polygon(ring(10, 52, 26), 13), ramp);
    fill(pen, polygon(ring(10, 27, 14), 6), fade(ramp[4], 0.45));
    gloss(pen, [-5, -25], 9, 3.6, -1.1);
    gloss(pen, [-26, -11], 6, 2.8, -0.2);
  });

const swirl: Recipe = (pen, ramp) => {
  const ball = oval(0, 0, 40);
  plump(pen, ball, ramp);
  const spiral = Array.from({ length: 60 }, (_, step) => {
    const reach = 1 + step * 0.5;
    return [Math.cos(step * 0.215) * reach, Math.sin(step * 0.215) * reach] as const;
  });
  placed(pen, [0.6, 1.6], 1, () => stroke(pen, line(spiral), ramp[1], 5.5));
  stroke(pen, line(spiral), radial(pen, [-8, -10], 50, [ramp[4], ramp[3]]), 4.6);
  gloss(pen, [-19, -25], 12, 5.5);
};

const gumdrop: Recipe = (pen, ramp) => {
  plump(
    pen,
    svg(
      'M0-40C23-40 29-16 38 22Q42 38 26 38Q19 38 14 36Q0 41-14 36Q-19 38-26 38Q-42 38-38 22C-29-16-23-40 0-40Z',
    ),
    ramp,
  );
  stroke(pen, svg('M-11 6Q-14 20-14 33M11 6Q14 20 14 33'), fade(ramp[1], 0.55), 3);
  for (const grain of points('8,-27 17,-13 4,-11 23,4 -2,4 -21,5 27,21 4,20 -26,22 -6,27')) {
    placed(pen, grain, 1, () => fill(pen, box(-1.7, -1.7, 3.4, 3.4, 0.8), fade(ramp[4], 0.85)), grain[0]);
  }
  gloss(pen, [-13, -21], 12, 5.5, -1.05);
};

const hoop: Recipe = (pen, ramp) => {
  const body = polygon(points('0,-53 53,0 0,53 -53,0'), 22);
  body.addPath(svg('M0-11A11 11 0 0 0 0 11A11 11 0 0 0 0-11Z'));
  plump(pen, body, ramp);
  stroke(pen, svg('M22 6Q18 18 6 22'), fade(ramp[3], 0.8), 3.5);
  gloss(pen, [-16, -17], 14, 4.6, -0.78);
};

const slice: Recipe = (pen, ramp) =>
  placed(
    pen,
    [1, 1],
    1,
    () => {
      plump(pen, svg('M-40-20H40Q46-20 46-13C46 14 26 33 0 33C-26 33-46 14-46-13Q-46-20-40-20Z'), ramp);
      const flesh = svg('M-36-16H36C36 8 21 23 0 23C-21 23-36 8-36-16Z');
      fill(pen, flesh, radial(pen, [0, -16], 42, [ramp[3], ramp[2], ramp[2]]));
      clipped(pen, flesh, () =>
        stroke(pen, svg('M0-16L-40 12M0-16L-15 30M0-16L15 30M0-16L40 12'), ramp[4], 2.6),
      );
      stroke(pen, flesh, ramp[4], 3.2);
      gloss(pen, [-21, -9], 8, 3, 0);
    },
    -0.55,
  );

const pillow: Recipe = (pen, ramp) => {
  plump(
    pen,
    svg(
      'M-27-37Q0-33 27-37Q38-38 37-27Q33 0 37 27Q38 38 27 37Q0 33-27 37Q-38 38-37 27Q-33 0-37-27Q-38-38-27-37Z',
    ),
    ramp,
  );
  for (const [x, y] of points('-9,-8 11,-8 -9,12 11,12')) {
    fill(pen, oval(x - 0.6, y, 4.6), '#fff');
    fill(pen, oval(x - 1, y - 1.2, 3.8), ramp[1]);
  }
  gloss(pen, [-19, -24], 10, 4, -0.1);
};

const blossom: Recipe = (pen, ramp) => {
  const dips = ring(6, 30, 30, 0.5).map((point) => point.join(' '));
  plump(pen, svg(`M${dips.at(-1)}${dips.map((dip) => `A15.2 15.2 0 1 1 ${dip}`).join('')}Z`), ramp);
  for (const dip of ring(6, 27, 27, 0.5)) stroke(pen, line([[0, 0], dip]), fade(ramp[1], 0.6), 2.4);
  inked(pen, oval(0, 0, 11), radial(pen, [-3, -4], 16, ['#ffffff', ramp[3]]), ramp[1], 1.5);
  gloss(pen, [-3, -33], 6.5, 3.5, -0.3);
  gloss(pen, [-28, -18], 6.5, 3.5, -0.9);
};

const RECIPES: Record<Color, Recipe> = {
  r: strawberry,
  y: star,
  b: swirl,
  g: gumdrop,
  p: hoop,
  o: slice,
  w: pillow,
  c: blossom,
};

export function paintSweet(pen: Pen, color: Color): void {
  RECIPES[color](pen, RAMPS[color]);
}
