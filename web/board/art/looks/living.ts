// Things that grow or hatch.
import {
  clipped,
  fill,
  gloss,
  inked,
  innerShadow,
  linear,
  oval,
  type Pen,
  type Point,
  piped,
  placed,
  points,
  polygon,
  radial,
  ring,
  stroke,
  svg,
} from '../paint.ts';
import { fade, GOLD, INK, RAMPS, shade, WOOD } from '../palette.ts';
import type { Design, Form } from './design.ts';
import { CREAM, LEAF, OAK, OOZE } from './materials.ts';
import { glide, hiss, knock, soft } from './notes.ts';
import { bead, byStrength, fracture, rounded, slabbed, speckle } from './tools.ts';

/** The nest keeps it from being taken for a round tile. */
function paintEgg(pen: Pen, form: Form): void {
  const { ramp, strength, edge } = form;
  inked(pen, oval(0, 19, 41, 11), OAK[1], OAK[0], edge);
  const egg = svg('M0-45C17-45 31-17 31 5C31 27 17 37 0 37S-31 27-31 5C-31-17-17-45 0-45Z');
  rounded(pen, egg, ramp, form);
  speckle(pen, points('9,-29 18,-14 -3,-17 -19,5 6,10 21,6 -8,16 4,-4'), 3.4, fade(ramp[0], 0.3));
  gloss(pen, [-13, -24], 9, 3.6, -1.1);
  clipped(pen, egg, () => {
    if (strength === 2) fracture(pen, 'M28-18L16-10L9-18L1-7L-6-11M16-10L17-1', ramp, form);
    if (strength > 1) return;
    const gap = polygon(points('-32,-6 -20,-15 -11,-10 -2,-19 8,-11 18,-18 32,-8 20,6 11,0 1,9 -9,1 -18,7'));
    inked(pen, gap, INK, ramp[0], edge / 2);
    fracture(pen, 'M-2-19L3-28L-1-34M1 9L5 17', ramp, form);
    for (const x of [-9, 9]) {
      fill(pen, oval(x, -5, 4.6), '#fff');
      fill(pen, oval(x + 1, -4.6, 2.3), INK);
    }
  });
  const nest = svg('M-43 18Q0 36 43 18C43 38 24 45 0 45S-43 38-43 18Z');
  slabbed(pen, nest, OAK, form);
  const twigs = [
    'M-45 17Q-26 31 0 29',
    'M45 16Q24 31-6 29',
    'M-40 30Q-16 41 12 35',
    'M42 28Q26 40 2 41',
    'M-26 26Q-12 36 24 31',
  ];
  for (const twig of twigs) piped(pen, svg(twig), WOOD[3], 2.6, OAK[0], edge * 0.55);
}

/** Pointed leaves on a stem, where moss is a square of tufts. It fruits, then flowers. */
function paintBush(pen: Pen, form: Form): void {
  const { ramp, strength, edge } = form;
  slabbed(pen, svg('M-6 18V35Q-7 41-17 44H17Q7 41 6 35V18Z'), OAK, form);
  const leaf = svg('M0 10C-14 4-12-8 0-16C12-8 14 4 0 10Z');
  fill(pen, oval(0, -6, 34, 28), ramp[0]);
  for (const [count, radius, brightness] of [
    [13, 31, 0.36],
    [9, 19, 0.52],
    [5, 8, 0.68],
  ] as const) {
    for (const [x, y] of ring(count, radius)) {
      const lit = brightness - (x + y * 1.4) / 300;
      const paintLeaf = (): void => {
        inked(
          pen,
          leaf,
          linear(pen, [0, -16], [0, 10], [shade(ramp, lit + 0.16), shade(ramp, lit - 0.1)]),
          ramp[0],
          edge * 0.7,
        );
        stroke(pen, svg('M0 6V-8'), fade(ramp[0], 0.35), 1.2);
      };
      placed(pen, [x, y * 0.78 - 6], 1, paintLeaf, Math.atan2(x, -y));
    }
  }
  if (strength > 1)
    for (const spot of points('-25,-12 -18,-6 20,-22 25,-15 -2,14 6,13')) bead(pen, spot, 5, RAMPS.r, form);
  if (strength < 3) return;
  for (const spot of points('-8,-27 -25,11 15,-2')) {
    placed(pen, spot, 1, () => {
      for (const [x, y] of ring(5, 6)) inked(pen, oval(x, y, 4.2), '#fff', ramp[0], edge / 2);
      bead(pen, [0, 0], 3.4, GOLD, form);
    });
  }
}

function paintEye(pen: Pen, [x, y]: Point, radius: number, { ramp, edge }: Form): void {
  inked(
    pen,
    oval(x, y, radius),
    radial(pen, [x - 2, y - 3], radius * 1.5, ['#ffffff', '#ffffff', ramp[3]]),
    ramp[0],
    edge * 0.8,
  );
  fill(pen, oval(x + 1, y + 1, radius * 0.48), INK);
  fill(pen, oval(x - radius * 0.1, y - radius * 0.12, radius * 0.17), '#fff');
}

/** It has an eye for each layer, and swells with them. */
function paintSlime(pen: Pen, form: Form): void {
  const { ramp, edge } = form;
  const top = byStrength(form, -24, -34, -43);
  const blob = svg(
    `M0 ${top}C26 ${top} 31-4 34 12C35 22 45 22 45 31C45 39 35 39 29 37C23 36 23 45 13 45C4 45 4 39-3 39C-10 39-11 44-20 43C-27 42-26 37-33 38C-47 39-48 27-41 22C-35 18-35 14-34 8C-31-8-26 ${top} 0 ${top}Z`,
  );
  rounded(pen, blob, ramp, form);
  innerShadow(pen, blob, fade(ramp[3], 0.8), 3, [0, -3]);
  for (const [x, y] of points('-27,26 24,16 14,34'))
    inked(pen, oval(x, y, 3), fade(ramp[4], 0.8), ramp[1], edge / 2);
  bead(pen, [35, -22], 5.5, ramp, form);
  bead(pen, [-38, -13], 3.8, ramp, form);
  bead(pen, [40, -36], 3, ramp, form);
  gloss(pen, [-13, top + 9], 7, 2.6);
  for (const spot of points(byStrength(form, '0,0', '-12,-5 12,-5', '0,-21 -15,-1 15,-1')))
    paintEye(pen, spot, byStrength(form, 12, 10, 9), form);
  inked(pen, svg('M-12 18Q0 22 12 17Q9 29-1 28Q-10 27-12 18Z'), ramp[0], ramp[0], edge / 2);
  fill(pen, polygon(points('1,19 7,18 5,24'), 1), '#fff');
}

export const LIVING: Record<string, Design> = {
  egg: {
    build: 'figure',
    paint: paintEgg,
    breaking: {
      shape: 'shard',
      ramp: CREAM,
      crack: [knock(1100, 0.16), hiss(4200, 3000, 0.03, 0.45), hiss(3400, 2600, 0.03, 0.35, 0.05)],
      burst: [
        knock(800, 0.2),
        hiss(3600, 1800, 0.09, 0.5),
        glide(2200, 3100, 0.08, 0.11, 0.12),
        glide(2300, 3300, 0.1, 0.11, 0.23),
      ],
    },
  },
  bush: {
    build: 'figure',
    paint: paintBush,
    repeats: true,
    breaking: {
      shape: 'leaf',
      ramp: LEAF,
      crack: [soft(hiss(5200, 3200, 0.1, 0.3)), soft(hiss(4400, 2800, 0.12, 0.25, 0.09))],
      burst: [knock(620, 0.22), soft(hiss(5600, 3000, 0.14, 0.35)), soft(hiss(4200, 1600, 0.35, 0.3, 0.11))],
    },
  },
  slime: {
    build: 'figure',
    paint: paintSlime,
    breaking: {
      shape: 'drop',
      ramp: OOZE,
      crack: [glide(420, 130, 0.12, 0.25), glide(150, 300, 0.1, 0.2, 0.08)],
      burst: [
        hiss(1500, 300, 0.18, 0.5),
        glide(480, 90, 0.22, 0.28),
        glide(170, 380, 0.07, 0.18, 0.14),
        glide(230, 520, 0.07, 0.14, 0.22),
      ],
    },
  },
};
