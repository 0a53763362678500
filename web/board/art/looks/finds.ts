// Things that are dug up: pale and bold, since they are seen through jelly and between tiles.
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
  type Point,
  piped,
  placed,
  points,
  polygon,
  ring,
  stroke,
  svg,
  twinkle,
} from '../paint.ts';
import { fade, GOLD, RAMPS } from '../palette.ts';
import { type Design, type Form, REACH } from './design.ts';
import { CORAL, CREAM, STEEL } from './materials.ts';
import { hiss, knock, ping, soft, tinkle } from './notes.ts';
import { bead, byStrength, lengthwise, rounded, slabbed } from './tools.ts';

/** A level bone of half-length `reach`, whose four knuckles have the radius `knuckle`. */
function paintShank(pen: Pen, reach: number, knuckle: number, form: Form): void {
  const [neck, waist, cleft] = [reach - knuckle * 1.9, knuckle * 0.72, reach - knuckle * 0.45];
  const arc = `A${knuckle} ${knuckle} 0 1 1`;
  const end = (side: number): string =>
    `${arc} ${cleft * side} 0${arc} ${neck * side} ${waist * side}Q0 ${waist * side * 0.7} ${-neck * side} ${waist * side}`;
  rounded(pen, svg(`M${neck} ${-waist}${end(1)}${end(-1)}Z`), form.ramp, form);
  stroke(
    pen,
    svg(`M${-neck * 0.8} ${-waist * 0.4}Q0 ${-waist * 0.2} ${neck * 0.5} ${-waist * 0.35}`),
    '#fff',
    knuckle * 0.16,
  );
  for (const x of byStrength(form, [], [0], [-8, 8]))
    slabbed(pen, box(x - 4.5, -waist - 1, 9, waist * 2 + 2, 3), STEEL, form);
}

function paintBone(pen: Pen, form: Form): void {
  // In a square it lies corner to corner, where tiles hide the least of it.
  if (form.across === form.down) placed(pen, [0, 0], 1, () => paintShank(pen, 45, 13, form), -Math.PI / 4);
  else lengthwise(pen, form, (reach) => paintShank(pen, reach - 2, 20, form));
}

function paintScallop(pen: Pen, form: Form): void {
  const { ramp, edge } = form;
  slabbed(pen, polygon(points('-21,24 21,24 24,43 -24,43'), 4), ramp, form);
  const tips = points('-41,3 -40,-19 -27,-33 -9,-40 9,-40 27,-33 40,-19 41,3');
  const fan = svg(
    `M0 41L-41 3${tips
      .slice(1)
      .map(([x, y]) => `A14 14 0 0 1 ${x} ${y}`)
      .join('')}Z`,
  );
  rounded(pen, fan, ramp, form);
  clipped(pen, fan, () => {
    stroke(pen, oval(0, 22, 46), fade(ramp[1], 0.35), 6);
    stroke(pen, oval(0, 30, 34), fade(ramp[1], 0.35), 4);
    for (const [x, y] of tips.slice(1, -1)) {
      stroke(pen, svg(`M${x * 0.1 + 2} 34L${x + 2} ${y}`), fade(ramp[4], 0.8), 1.8);
      stroke(pen, svg(`M${x * 0.1} 34L${x} ${y}`), fade(ramp[0], 0.65), 0.8 + edge / 2);
    }
  });
}

/** A spire of slanted whorls, from its tip to its mouth. */
function paintConch(pen: Pen, reach: number, form: Form): void {
  const { ramp, edge } = form;
  const spire = reach * 2 - 66;
  const whorls = Math.max(3, Math.round(spire / 34));
  const seam = (index: number): Point => [
    spire * (index / whorls) ** 1.25 - reach,
    2 + 32 * (index / whorls),
  ];
  for (let index = 0; index < whorls; index++) {
    const [[from, narrow], [to, wide]] = [seam(index), seam(index + 1)];
    const [back, front, middle] = [narrow * 0.22, wide * 0.22, (from + to) / 2];
    const whorl = svg(
      `M${from + back} ${-narrow}Q${middle + front} ${-wide - 5} ${to + front + 6} ${-wide}L${to + 6} ${wide}Q${middle - front} ${wide + 5} ${from - back} ${narrow}Q${from - back * 2} 0 ${from + back} ${-narrow}Z`,
    );
    rounded(pen, whorl, ramp, form);
    const stripe = svg(
      `M${middle + front} ${-wide - 4}Q${middle - front * 1.6} 0 ${middle - front} ${wide + 4}`,
    );
    clipped(pen, whorl, () => stroke(pen, stripe, fade(ramp[1], 0.75), (to - from) / 5));
  }
  placed(pen, [reach - REACH, 0], 1, () => {
    const body = svg(
      'M-14-35L-7-43L0-37C22-34 30-12 44 8C38 22 18 38-10 37L-22 43L-26 33C-32 10-26-20-14-35Z',
    );
    rounded(pen, body, ramp, form);
    clipped(pen, body, () => stroke(pen, svg('M0-40Q-20-4-14 40M16-34Q4-20 0-4'), fade(ramp[1], 0.75), 5));
    const mouth = svg('M-5 25C-8 6 14-8 38 8C30 20 8 36-5 25Z');
    piped(pen, mouth, ramp[4], 5, ramp[0], edge / 2);
    fill(pen, mouth, linear(pen, [8, 0], [20, 28], [ramp[0], ramp[1]]));
  });
}

function paintShell(pen: Pen, form: Form): void {
  if (form.across === form.down) paintScallop(pen, form);
  else lengthwise(pen, form, (reach) => paintConch(pen, reach, form));
  for (const spot of byStrength(form, [], points('0,20'), points('-13,22 13,22 0,18')))
    bead(pen, spot, 9, RAMPS.w, form);
}

/** A pile, with a coin for each layer. */
function paintCoin(pen: Pen, form: Form): void {
  const { ramp, edge } = form;
  const paintOne = (): void => {
    slabbed(pen, oval(0, 0, 43), ramp, form);
    for (const [x, y] of ring(28, 1))
      stroke(pen, svg(`M${x * 36} ${y * 36}L${x * 40} ${y * 40}`), fade(ramp[0], 0.45), 1.6);
    const face = oval(0, 0, 32);
    inked(pen, face, linear(pen, [-20, -24], [20, 24], [ramp[1], ramp[2]]), ramp[0], edge * 0.6);
    innerShadow(pen, face, fade(ramp[0], 0.55), 2, [1.5, 2.5]);
    const crown = polygon(points('-17,11 -22,-14 -9,-3 0,-20 9,-3 22,-14 17,11'), 1.5);
    inked(pen, crown, linear(pen, [-10, -20], [10, 12], [ramp[4], ramp[3]]), ramp[0], edge * 0.8);
    piped(pen, svg('M-15 17H15'), ramp[3], 3.5, ramp[0], edge * 0.8);
    gloss(pen, [-23, -29], 9, 2.2, -0.7);
  };
  for (const spot of points(byStrength(form, '0,0', '7,7 -6,-6', '11,11 1,1 -9,-9')))
    placed(pen, spot, byStrength(form, 1, 0.87, 0.8), paintOne);
  twinkle(pen, [22, -27], 11);
}

export const FINDS: Record<string, Design> = {
  bone: {
    build: 'trinket',
    paint: paintBone,
    breaking: {
      shape: 'splinter',
      ramp: CREAM,
      crack: [knock(720, 0.28), knock(560, 0.2, 0.06)],
      burst: [
        knock(523, 0.28),
        knock(659, 0.28, 0.06),
        knock(784, 0.28, 0.12),
        knock(1047, 0.28, 0.18),
        knock(1319, 0.2, 0.26),
      ],
    },
  },
  shell: {
    build: 'trinket',
    paint: paintShell,
    breaking: {
      shape: 'shard',
      ramp: CORAL,
      crack: [knock(1350, 0.16), ping(2350, 0.07, 0.08, 0.03)],
      burst: [{ ...hiss(500, 2400, 0.6, 0.35), attack: 0.14 }, ...tinkle([880, 1175, 1319], 0.11, 0.5, 0.12)],
    },
  },
  coin: {
    build: 'trinket',
    paint: paintCoin,
    repeats: true,
    breaking: {
      shape: 'spark',
      ramp: GOLD,
      crack: [ping(2794, 0.25, 0.11), ping(4290, 0.14, 0.06)],
      burst: [...tinkle([2349, 3136, 2794, 3520], 0.06, 0.3, 0.1), soft(ping(1568, 0.6, 0.1, 0.18))],
    },
  },
};
