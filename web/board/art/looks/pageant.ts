// Things that are carried or worn for show.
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
import { fade, GOLD, INK, RAMPS } from '../palette.ts';
import type { Design, Form } from './design.ts';
import { CHINA, ENAMEL, ICING, SATIN, SILVER, STEEL } from './materials.ts';
import { clang, glide, hiss, knock, ping, soft, tinkle } from './notes.ts';
import { bead, byStrength, fracture, rounded, slabbed } from './tools.ts';

function paintShield(pen: Pen, form: Form): void {
  const { ramp, strength, edge } = form;
  const metal = strength > 2 ? GOLD : STEEL;
  slabbed(pen, svg('M0-45Q18-34 39-37C42 4 32 30 0 46C-32 30-42 4-39-37Q-18-34 0-45Z'), metal, form);
  const field = svg('M0-36Q15-27 31.5-28C33 3 25 24 0 37C-25 24-33 3-31.5-28Q-15-27 0-36Z');
  inked(pen, field, linear(pen, [-20, -30], [20, 36], [ramp[3], ramp[2], ramp[1]]), metal[0], edge * 0.7);
  clipped(pen, field, () => {
    if (strength > 1) piped(pen, svg('M0-40V40M-40-4H40'), metal[3], 10, metal[0], edge * 0.6);
    fill(pen, box(0, -40, 40, 80), fade(ramp[0], 0.25));
    innerShadow(pen, field, fade(ramp[0], 0.6), 3, [1.5, 2.5]);
    if (strength === 1) fracture(pen, 'M22-29L14-20L19-14L10-9M-6 3L-12 12L-7 17L-12 28', ramp, form);
  });
  if (strength > 2) placed(pen, [0, -4], 1, () => slabbed(pen, polygon(ring(16, 21, 13), 1), metal, form));
  bead(pen, [0, -4], 9.5, metal, form);
  for (const [x, y] of points('-34,-31 34,-31 -31,8 31,8 0,41')) fill(pen, oval(x, y, 1.5), metal[0]);
  twinkle(pen, [-24, -24], 9);
}

/** A balloon for each layer. */
function paintBalloon(pen: Pen, form: Form): void {
  const { ramp, edge } = form;
  const bunch = points(byStrength(form, '0,-13', '17,-19 -15,-10', '0,-24 23,-7 -22,-6'));
  const scale = byStrength(form, 1, 0.8, 0.68);
  const lean = ([x]: Point): number => x / 70;
  for (const spot of bunch) {
    const [x, y] = [spot[0] - Math.sin(lean(spot)) * 36 * scale, spot[1] + 36 * scale];
    piped(pen, svg(`M${x} ${y}Q${x / 2 - 3} 30 0 34T-2 41T-15 44`), '#fff', 2, INK, edge * 0.55);
  }
  for (const spot of bunch) {
    const paintOne = (): void => {
      inked(pen, polygon(points('0,28 8,40 -8,40'), 2), ramp[2], ramp[0], edge / scale);
      const skin = svg('M0-32C19-32 30-19 30-4C30 15 12 31 0 32C-12 31-30 15-30-4C-30-19-19-32 0-32Z');
      rounded(pen, skin, ramp, { ...form, edge: edge / scale });
      gloss(pen, [-13, -17], 10, 5, -0.8);
      fill(pen, oval(-21, -3, 2.2), '#ffffffb0');
    };
    placed(pen, spot, scale, paintOne, lean(spot));
  }
}

/** Silver, level and with a three-leaved bow, where cargo is gold, slanted and round. */
function paintKey(pen: Pen, form: Form): void {
  const { ramp, strength } = form;
  slabbed(pen, svg('M18 0V27H26V19H34V27H42V0Z'), ramp, form);
  if (strength > 1) slabbed(pen, box(5, 0, 8, 22, 2), ramp, form);
  if (strength > 2) slabbed(pen, svg('M18 0V-23H26V-16H34V-23H42V0Z'), ramp, form);
  slabbed(pen, box(-14, -7, 59, 14, 6), ramp, form);
  const bow = svg('M-33-13A14 14 0 1 1-8-9V9A14 14 0 1 1-33 13A13 13 0 1 1-33-13Z');
  slabbed(pen, bow, ramp, form);
  slabbed(pen, box(-8, -11, 8, 22, 3), ramp, form);
  fill(pen, polygon(points('-22,-15 -12,0 -22,15 -36,0'), 6), ramp[0]);
  twinkle(pen, [-31, -25], 9);
}

/** A stopwatch. A countdown draws its own dial in place of this. */
function paintTimer(pen: Pen, form: Form): void {
  const { ramp, strength, edge } = form;
  for (const angle of [0, 0.75, -0.75].slice(0, strength)) {
    const paintButton = (): void => {
      slabbed(pen, box(-4, -46, 8, 12), STEEL, form);
      slabbed(pen, box(-10, -52, 20, 9, 3), ramp, form);
    };
    placed(pen, [0, 7], 1, paintButton, angle);
  }
  placed(pen, [0, 7], 1, () => {
    slabbed(pen, oval(0, 0, 37), ramp, form);
    const face = oval(0, 0, 28);
    inked(pen, face, CHINA[3], ramp[0], edge * 0.7);
    fill(pen, svg('M0 0V-28A28 28 0 0 1 24.2 14Z'), RAMPS.r[3]);
    innerShadow(pen, face, fade(INK, 0.35), 3, [1.5, 2.5]);
    for (const [x, y] of ring(4, 23)) fill(pen, oval(x, y, 2.4), INK);
    stroke(pen, svg('M0-17V0L14 8'), INK, 5);
  });
}

function paintRibbon(pen: Pen, form: Form): void {
  const { ramp, strength, edge } = form;
  const loop = svg('M4-10C14-30 36-42 42-28C46-18 46 0 40 7C32 14 14 4 4-2Z');
  for (const side of [-1, 1]) {
    placed(pen, [0, 0], 1, () => {
      pen.scale(side, 1);
      slabbed(pen, polygon(points('0,-8 12,-6 36,32 22,30 15,43'), 1.5), ramp, form);
      if (strength > 2) placed(pen, [0, -7], 0.72, () => rounded(pen, loop, ramp, form), -0.7);
      if (strength > 1) placed(pen, [3, 0], 0.8, () => rounded(pen, loop, ramp, form), 0.6);
      rounded(pen, loop, ramp, form);
      fill(pen, svg('M8-7Q20-20 30-17Q22-11 29-3Q18-2 8-5Z'), fade(ramp[0], 0.6));
      stroke(pen, svg('M19-23Q28-32 35-30'), fade(ramp[4], 0.8), 1.5 + edge / 2);
    });
  }
  slabbed(pen, box(-9, -17, 18, 22, 7), ramp, form);
}

export const PAGEANT: Record<string, Design> = {
  shield: {
    build: 'figure',
    paint: paintShield,
    breaking: {
      shape: 'shard',
      ramp: ENAMEL,
      crack: [hiss(3000, 1500, 0.05, 0.4), ...clang(440, 0.4, 0.18)],
      burst: [hiss(3200, 1000, 0.14, 0.5), ...clang(392, 0.5, 0.2), ...clang(294, 0.6, 0.15, 0.14)],
    },
  },
  balloon: {
    build: 'figure',
    paint: paintBalloon,
    breaking: {
      shape: 'paper',
      ramp: ICING,
      crack: [
        { wave: 'triangle', pitch: 700, to: 1250, seconds: 0.14, gain: 0.16, attack: 0.02 },
        hiss(2000, 900, 0.04, 0.4),
      ],
      burst: [hiss(2200, 600, 0.07, 0.9), glide(520, 90, 0.07, 0.4)],
    },
  },
  key: {
    build: 'trinket',
    paint: paintKey,
    breaking: {
      shape: 'spark',
      ramp: SILVER,
      crack: tinkle([2640, 3320], 0.05, 0.14, 0.1),
      burst: [
        knock(1000, 0.16),
        knock(700, 0.2, 0.07),
        ping(1760, 0.3, 0.12, 0.12),
        ping(2637, 0.45, 0.1, 0.19),
      ],
    },
  },
  timer: {
    build: 'trinket',
    paint: paintTimer,
    breaking: {
      shape: 'spark',
      ramp: GOLD,
      crack: [knock(1500, 0.16), knock(1100, 0.16, 0.13)],
      burst: [...tinkle([2093, 2217, 2093, 2217, 2093], 0.04, 0.1, 0.1), ping(2093, 0.5, 0.12, 0.2)],
    },
  },
  ribbon: {
    build: 'trinket',
    paint: paintRibbon,
    breaking: {
      shape: 'paper',
      ramp: SATIN,
      crack: [soft(hiss(1800, 4600, 0.14, 0.3))],
      burst: [
        soft(hiss(1400, 6000, 0.22, 0.35)),
        soft(glide(660, 1320, 0.2, 0.12)),
        ping(1568, 0.3, 0.1, 0.16),
      ],
    },
  },
};
