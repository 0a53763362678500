// Specials and locks. Each changes the outline of the tile that it is given, so it reads in any theme and in grey.
import {
  box,
  clipped,
  fill,
  gloss,
  glow,
  inked,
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
  TAU,
  twinkle,
} from './paint.ts';
import { GOLD, INK, RAMPS, type Ramp, SLATE } from './palette.ts';
import { haloed, type Mark } from './stripes.ts';

const wrapped: Mark = (pen, tile, [deep, dark, base, light, glint]) => {
  const twist = svg('M26 0L50-15Q53-8 56-6Q54 0 56 6Q53 8 50 15Z');
  for (const corner of [1, 3, 5, 7]) {
    placed(
      pen,
      [0, 0],
      1,
      () => {
        inked(pen, twist, linear(pen, [34, 0], [56, 0], [base, glint]), deep, 1.8);
        stroke(pen, svg('M38-2L52-6M38 2L52 6'), dark, 1.3);
      },
      (corner * TAU) / 8,
    );
  }
  const packet = box(-35, -35, 70, 70, 17);
  inked(pen, packet, radial(pen, [0, 0], 48, [light, dark, deep]), deep);
  haloed(pen, tile, 0.68);
  clipped(pen, packet, () => {
    fill(pen, svg('M-40 0L0-40H14L-40 14Z'), '#ffffff30');
    stroke(pen, packet, '#ffffffe6', 6);
  });
};

const flame: Mark = (pen, tile, ramp) => {
  const fire = svg(
    'M0 46C-28 46-45 29-45 6C-45-6-40-14-42-27C-35-24-31-19-29-15C-30-27-25-36-18-43C-17-35-14-31-10-29C-8-38-1-44 8-48C6-39 12-34 16-28C21-31 24-36 25-41C32-33 33-23 31-15C36-17 39-21 41-26C43-14 45-6 45 6C45 29 28 46 0 46Z',
  );
  inked(pen, fire, linear(pen, [0, -48], [0, 46], [ramp[3], ramp[2], ramp[1]]), ramp[0], 1.6);
  placed(pen, [0, 5], 0.84, () =>
    fill(pen, fire, linear(pen, [0, -48], [0, 46], ['#fffbe0', '#ffe55c', '#ffb02e'])),
  );
  placed(pen, [0, 10], 0.68, tile);
};

const star: Mark = (pen, tile, ramp) => {
  const rays = polygon(ring(8, 50, 21), 1);
  inked(pen, rays, '#fff', ramp[0], 1.6);
  inked(pen, oval(0, 0, 28), ramp[0], '#fff', 2);
  placed(pen, [0, 0], 0.7, tile);
  twinkle(pen, [13, -13], 17);
};

const nova: Mark = (pen, tile, ramp) => {
  inked(
    pen,
    polygon(ring(24, 48, 36), 1),
    radial(pen, [0, 0], 50, [ramp[2], ramp[2], ramp[3], '#ffffff']),
    ramp[0],
    1.5,
  );
  inked(pen, oval(0, 0, 32), radial(pen, [0, 0], 32, [ramp[0], INK]), '#fff', 3);
  placed(pen, [0, 0], 0.68, tile);
  twinkle(pen, [24, -24], 16);
  twinkle(pen, [-25, 23], 11);
};

export const MARKS = { wrapped, flame, star, nova } satisfies Record<string, Mark>;

/** A steel frame, chained across low down so that the tile's shape stays in view. */
export function paintLock(pen: Pen): void {
  const steel = linear(pen, [-30, -46], [30, 46], [SLATE[4], SLATE[3], SLATE[2]]);
  const chain = (): void => {
    for (const x of [14, 35, 56]) piped(pen, box(x - 7, -4.2, 14, 8.4, 4.2), SLATE[4], 2.8, SLATE[0], 1.4);
    piped(pen, svg('M19 0H30M40 0H51'), SLATE[3], 3.4, SLATE[0], 1.4);
  };
  for (const angle of [-0.78, Math.PI + 0.78]) placed(pen, [0, 24], 1, chain, angle);
  piped(pen, box(-44, -44, 88, 88, 12), steel, 5.5, SLATE[0], 1.6);
  placed(pen, [0, 27], 1.12, () => {
    piped(pen, svg('M-7 0V-6A7 7 0 0 1 7-6V0'), SLATE[4], 3.6, SLATE[0], 1.6);
    inked(pen, box(-13, -3, 26, 20, 4), linear(pen, [-8, -3], [8, 17], ['#ffffff', SLATE[3]]), SLATE[0], 1.8);
    fill(pen, oval(0, 5, 3.2), INK);
    stroke(pen, svg('M0 5V11'), INK, 2.8);
  });
}

export function paintPrism(pen: Pen): void {
  const orb = oval(0, 0, 41);
  inked(pen, orb, INK, INK, 2.5);
  const spectrum = [RAMPS.r, RAMPS.o, RAMPS.y, RAMPS.g, RAMPS.c, RAMPS.b, RAMPS.p, RAMPS.w];
  clipped(pen, orb, () => {
    for (const [index, ramp] of spectrum.entries()) {
      placed(
        pen,
        [0, 0],
        1,
        () => {
          const blade = svg('M0 0Q-16-22 0-44L31-31Q4-27 0 0Z');
          inked(pen, blade, radial(pen, [0, 0], 44, [ramp[4], ramp[3], ramp[2], ramp[1]]), INK, 0.9);
        },
        (index * TAU) / 8,
      );
    }
    fill(pen, orb, radial(pen, [-8, -10], 56, ['#1b123300', '#1b123300', '#1b123300', '#1b1233aa']));
  });
  stroke(pen, oval(0, 0, 39.5), '#ffffffb0', 2);
  gloss(pen, [-19, -24], 12, 5);
  glow(pen, [0, 0], 20, '#ffffff');
  twinkle(pen, [0, 0], 27);
}

/** What a wrapped tile leaves: a cracked, dark shell, with only a trace of the colour it had. */
export function paintPrimed(pen: Pen, ramp: Ramp): void {
  const shell = oval(0, 0, 33);
  inked(pen, shell, radial(pen, [-10, -12], 48, [SLATE[1], INK]), ramp[3], 3);
  clipped(pen, shell, () => {
    glow(pen, [0, 0], 28, '#ffb02e');
    for (const crack of [0, 1, 2, 3, 4]) {
      placed(
        pen,
        [0, 0],
        1,
        () => piped(pen, svg('M0 0L4-14L-3-22L2-36'), '#fffbe0', 2.2, '#ff8512', 1.3),
        (crack * TAU) / 5,
      );
    }
  });
  glow(pen, [0, 0], 19, GOLD[4]);
  fill(pen, oval(0, 0, 9), '#fff');
}

/** A tile whose colour is yet to be dealt. */
export function paintUndealt(pen: Pen): void {
  inked(pen, box(-35, -35, 70, 70, 22), linear(pen, [0, -35], [0, 35], [SLATE[3], SLATE[2]]), SLATE[1]);
  piped(pen, svg('M-11-11C-11-26 12-26 12-12C12-3 0-3 0 7M0 21V21.1'), '#fff', 7.5, SLATE[1], 1.2);
}
