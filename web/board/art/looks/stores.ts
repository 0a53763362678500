// Things that hold something.
import {
  box,
  clipped,
  fill,
  gloss,
  glow,
  inked,
  innerShadow,
  linear,
  oval,
  type Pen,
  piped,
  placed,
  polygon,
  radial,
  ring,
  stroke,
  svg,
  twinkle,
} from '../paint.ts';
import { fade, GOLD, INK, RAMPS, type Ramp, shade } from '../palette.ts';
import { type Design, type Form, REACH } from './design.ts';
import { CHINA, CREAM, ENAMEL, GUNMETAL, IRON, MAHOGANY, OAK, STEEL, TAR } from './materials.ts';
import { clang, glide, hiss, knock, ping, tinkle } from './notes.ts';
import { bead, byStrength, cornersOf, fracture, panel, rounded, slabbed, spaced, turned } from './tools.ts';

/** The body of a barrel or a keg, with a hoop at each of `heights`. */
function paintCask(pen: Pen, form: Form, heights: number[], metal: Ramp): void {
  const { ramp, edge } = form;
  const cask = svg('M-29-35C-42-14-42 16-29 37C-18 47 18 47 29 37C42 16 42-14 29-35Z');
  inked(pen, cask, turned(pen, 39, ramp), ramp[0], edge * 1.1);
  clipped(pen, cask, () => {
    const staves = 'M-18-30Q-30 6-18 44M-6-30Q-10 6-6 46M6-30Q10 6 6 46M18-30Q30 6 18 44';
    stroke(pen, svg(staves), fade(ramp[0], 0.6), 0.6 + edge / 2);
    for (const y of heights)
      piped(
        pen,
        svg(`M-42 ${y - 5}Q0 ${y + 11} 42 ${y - 5}`),
        turned(pen, 39, metal),
        6.5,
        metal[0],
        edge * 0.65,
      );
    innerShadow(pen, cask, fade(ramp[0], 0.45), 7, [-4, -3]);
  });
  inked(pen, oval(0, -35, 29, 9), ramp[3], ramp[0], edge);
  inked(pen, oval(0, -34.6, 24, 5.8), linear(pen, [0, -41], [0, -29], [ramp[1], ramp[2]]), ramp[0], edge / 2);
}

function paintBarrel(pen: Pen, form: Form): void {
  const heights = byStrength(form, [4], [-13, 23], [-16, 6, 28]);
  paintCask(pen, form, heights, STEEL);
  for (const y of heights) for (const x of [-16, 16]) fill(pen, oval(x, y + 1.9, 1.6), STEEL[0]);
  if (form.strength === 1)
    fracture(pen, 'M10-26L15-17L10-11L14-3M-14 42L-18 31L-12 25L-15 18', form.ramp, form);
}

function paintKeg(pen: Pen, form: Form): void {
  const { edge } = form;
  const paintLeaning = (): void => {
    paintCask(
      pen,
      form,
      byStrength(form, [31], [-20, 31], [-21, -13, 24, 32]),
      form.isColored ? IRON : RAMPS.r,
    );
    piped(pen, svg('M0-35C-2-50 12-54 20-47'), CREAM[2], 4, IRON[0], edge * 0.8);
    placed(pen, [-1, 8], 1, () => {
      inked(pen, polygon(ring(16, 21, 11), 1), GOLD[2], IRON[0], edge * 0.8);
      fill(pen, polygon(ring(16, 11, 5.5), 1), RAMPS.r[2]);
    });
  };
  placed(pen, [-4, 6], 0.87, paintLeaning, 0.24);
  glow(pen, [25, -31], 17, '#ff8512', 0.8);
  placed(pen, [25, -31], 1, () => inked(pen, polygon(ring(12, 13, 5)), GOLD[3], RAMPS.o[1], edge / 2));
  twinkle(pen, [25, -31], 9);
}

function paintChest(pen: Pen, form: Form): void {
  const { ramp, strength, across, down, edge } = form;
  const seam = Math.min(-5, 44 - down + (down - REACH) * 0.3);
  const chest = new Path2D();
  chest.roundRect(-across, 1 - down, across * 2, down * 2 - 1, [24, 24, 5, 5]);
  slabbed(pen, chest, ramp, form);
  const trim = linear(pen, [-20, -down], [20, down], [GOLD[3], GOLD[2], GOLD[1]]);
  clipped(pen, chest, () => {
    for (const y of spaced(down, 15))
      stroke(pen, svg(`M${-across} ${y}H${across}`), fade(ramp[0], 0.5), 0.6 + edge / 2);
    fill(pen, box(-across, 14 - down, across * 2, 6), fade(ramp[4], 0.35));
    fill(pen, box(-across, seam, across * 2, 10), fade(ramp[0], 0.45));
    const straps = strength > 1 ? spaced(across - 19, 60).filter((x) => Math.abs(x) > 18) : [];
    for (const x of straps) {
      inked(pen, box(x - 5, -down, 10, down * 2), trim, GOLD[0], edge * 0.7);
      for (const y of spaced(down - 19, 25)) fill(pen, oval(x, y, 1.8), GOLD[0]);
    }
    if (strength > 2) piped(pen, chest, turned(pen, across, STEEL), 17, STEEL[0], edge * 0.7);
    else piped(pen, chest, trim, 8, GOLD[0], edge * 0.6);
    inked(pen, box(-across, seam - 4.5, across * 2, 9), trim, GOLD[0], edge * 0.7);
    stroke(pen, svg(`M${-across} ${seam}H${across}`), GOLD[0], edge * 0.7);
  });
  placed(pen, [0, seam + 5], 1, () => {
    slabbed(pen, svg('M-10-16H10Q14-16 14-12V6Q14 16 0 21Q-14 16-14 6V-12Q-14-16-10-16Z'), GOLD, form);
    fill(pen, svg('M-2.4 1A5.6 5.6 0 1 1 2.4 1L4.4 12H-4.4Z'), INK);
  });
}

function paintSafe(pen: Pen, form: Form): void {
  const { ramp, strength, across, down, edge } = form;
  slabbed(pen, panel(across, down, 9), ramp, form);
  const door = panel(across - 11, down - 11, 6);
  slabbed(pen, door, strength > 2 && !form.isColored ? IRON : ramp, form);
  for (const y of [-down * 0.42, down * 0.42]) slabbed(pen, box(6 - across, y - 7, 9, 14, 3), STEEL, form);
  if (strength === 1) fracture(pen, `M${across - 22} ${11 - down}l-5 8l6 5l-4 7`, ramp, form);
  else for (const spot of cornersOf(across - 6, down - 6)) bead(pen, spot, 2.6, STEEL, form);
  const metal = strength > 2 ? GOLD : STEEL;
  const spokes = ring(byStrength(form, 3, 4, 6), 24, 24, strength === 2 ? 0.5 : 0);
  fill(pen, oval(2, 3, 20), fade(ramp[0], 0.5));
  piped(
    pen,
    oval(0, 0, 16),
    linear(pen, [-12, -16], [12, 16], [metal[4], metal[2]]),
    4.5,
    metal[0],
    edge * 0.7,
  );
  for (const [x, y] of spokes) {
    piped(pen, svg(`M0 0L${x} ${y}`), metal[3], 3.6, metal[0], edge * 0.7);
    bead(pen, [x, y], 4, metal, form);
  }
  bead(pen, [0, 0], 7, metal, form);
}

function paintVase(pen: Pen, form: Form): void {
  const { ramp, strength, edge } = form;
  const glaze = form.isColored ? CHINA : ENAMEL;
  const trim = strength > 2 ? GOLD : ramp;
  piped(pen, svg('M-12-30C-40-42-44-16-27-6M12-30C40-42 44-16 27-6'), trim[2], 4.5, trim[0], edge * 0.9);
  const vase = svg(
    'M-17-40C-8-30-9-22-20-16C-42-2-32 24-13 36L-18 44H18L13 36C32 24 42-2 20-16C9-22 8-30 17-40Z',
  );
  rounded(pen, vase, ramp, form);
  clipped(pen, vase, () => {
    const band = radial(pen, [-12, 0], 46, [shade(glaze, 0.6), glaze[2], glaze[1]]);
    stroke(pen, svg('M-40 1Q0 11 40 1'), band, 17);
    stroke(pen, svg('M-36 6L-27-1L-18 9L-9 1L0 10L9 1L18 9L27-1L36 6'), ramp[3], 2.4);
    if (strength > 1) stroke(pen, svg('M-30 22Q0 31 30 22M-20-26Q0-21 20-26'), glaze[2], 4);
    if (strength > 2)
      piped(pen, svg('M-40-9Q0 1 40-9M-40 11Q0 21 40 11M-20 40H20'), GOLD[2], 3, GOLD[0], edge / 2);
    if (strength < 3) fracture(pen, 'M22-16L13-9L16-3', ramp, form);
    if (strength === 1) fracture(pen, 'M16-3L6 10L10 19L0 27L2 35M6 10L-6 17L-15 16', ramp, form);
  });
  slabbed(pen, box(-20, -44, 40, 7, 3.5), trim, form);
  gloss(pen, [-19, -9], 7, 2.6, -0.8);
}

export const STORES: Record<string, Design> = {
  barrel: {
    build: 'figure',
    paint: paintBarrel,
    breaking: {
      shape: 'splinter',
      ramp: OAK,
      crack: [knock(170, 0.4), glide(150, 125, 0.22, 0.25)],
      burst: [
        knock(170, 0.4),
        hiss(1100, 400, 0.25, 0.6),
        knock(250, 0.25, 0.1),
        knock(200, 0.2, 0.19),
        knock(290, 0.12, 0.26),
      ],
    },
  },
  chest: {
    build: 'block',
    paint: paintChest,
    breaking: {
      shape: 'splinter',
      ramp: MAHOGANY,
      crack: [knock(950, 0.18), knock(200, 0.35, 0.06), ping(1760, 0.12, 0.08, 0.06)],
      burst: [
        knock(190, 0.35),
        { wave: 'sawtooth', pitch: 130, to: 260, seconds: 0.25, gain: 0.07, attack: 0.04 },
        ...tinkle([1047, 1319, 1568, 2093], 0.07, 0.35, 0.12),
      ],
    },
  },
  vase: {
    build: 'figure',
    paint: paintVase,
    breaking: {
      shape: 'shard',
      ramp: CHINA,
      crack: [ping(1240, 0.14, 0.18), ping(1810, 0.09, 0.1), hiss(3500, 2800, 0.03, 0.3)],
      burst: [
        knock(480, 0.25),
        hiss(3600, 1800, 0.22, 0.5),
        ...tinkle([1810, 1240, 2230, 1490, 1970], 0.045, 0.09, 0.13),
      ],
    },
  },
  safe: {
    build: 'block',
    paint: paintSafe,
    breaking: {
      shape: 'shard',
      ramp: GUNMETAL,
      crack: [knock(110, 0.35), ...clang(196, 0.35, 0.2)],
      burst: [
        knock(1200, 0.12),
        knock(1200, 0.12, 0.05),
        knock(90, 0.45, 0.11),
        ...clang(131, 0.8, 0.28, 0.11),
      ],
    },
  },
  keg: {
    build: 'figure',
    paint: paintKeg,
    breaking: {
      shape: 'splinter',
      ramp: TAR,
      crack: [knock(190, 0.3), hiss(5500, 7500, 0.35, 0.3, 0.03)],
      burst: [glide(130, 38, 0.5, 0.55), hiss(1800, 140, 0.5, 0.8), hiss(5000, 3000, 0.05, 0.3, 0.2)],
    },
  },
};
