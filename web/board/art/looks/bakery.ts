// Things baked, and what bakes them.
import {
  box,
  clipped,
  corners,
  fill,
  gloss,
  glow,
  inked,
  innerShadow,
  linear,
  oval,
  type Pen,
  type Point,
  piped,
  placed,
  radial,
  stroke,
  svg,
} from '../paint.ts';
import { fade, RAMPS, ROCK, shade } from '../palette.ts';
import { type Design, type Form, REACH } from './design.ts';
import { BRICK, CHINA, CHOCOLATE, CREAM, DOUGH, ICING, IRON } from './materials.ts';
import { clang, glide, hiss, knock, ping, soft } from './notes.ts';
import { bead, bevel, byStrength, dripping, fracture, panel, slabbed, spaced, turned } from './tools.ts';

/** A rectangle with a fluted edge. */
function fluted(across: number, down: number): Path2D {
  const [xs, ys] = [spaced(across - 5, 15).slice(1), spaced(down - 5, 15).slice(1)];
  const half = [...xs.map((x): Point => [x, 5 - down]), ...ys.map((y): Point => [across - 5, y])];
  const notches = [...half, ...half.map(([x, y]): Point => [-x, -y])];
  const flutes = corners(notches).map(([, , [x, y]]) => `A9 9 0 0 1 ${x} ${y}`);
  return svg(`M${notches[0]?.join(' ')}${flutes.join('')}Z`);
}

/** A plain biscuit, then a cream sandwich, then one dipped in chocolate. */
function paintBiscuit(pen: Pen, form: Form): void {
  const { ramp, strength, across, edge } = form;
  const depth = strength > 1 ? 7 : 0;
  const down = form.down - depth;
  const biscuit = fluted(across, down);
  if (depth) {
    placed(pen, [0, depth], 1, () => inked(pen, biscuit, shade(ramp, 0.33), ramp[0], edge));
    inked(pen, box(3 - across, down - 24, across * 2 - 6, 23, 6), CREAM[3], ramp[0], edge * 0.6);
  }
  placed(pen, [0, -depth], 1, () => {
    slabbed(pen, biscuit, ramp, form);
    innerShadow(pen, biscuit, fade(ramp[1], 0.7), 8, [0, -1]);
    stroke(pen, panel(across - 12, down - 12, 5), fade(ramp[1], 0.75), 1.8);
    for (const x of spaced(across - 26, 18)) {
      for (const y of spaced(down - 25, depth ? 24 : 18)) {
        fill(pen, oval(x + 0.7, y + 1.1, 3.3), ramp[4]);
        fill(pen, oval(x, y, 3.1), shade(ramp, 0.1));
      }
    }
    clipped(pen, biscuit, () => {
      if (strength === 1) fracture(pen, `M14 ${-down}l-6 13l5 7l-5 9`, ramp, form);
      if (strength < 3) return;
      const dip = dripping(across, -down, -down * 0.3, [5, 13, 2, 9], 22);
      slabbed(pen, dip, CHOCOLATE, form);
      const drizzle = spaced(across - 16, 14).map((x) => `M${x + 4} ${9 - down}L${x - 4} ${-down * 0.3 - 6}`);
      stroke(pen, svg(drizzle.join('')), CREAM[2], 2.4);
    });
  });
}

/** A tier a layer, and more where there is headroom. */
function paintCake(pen: Pen, form: Form): void {
  const { ramp, strength, across, down, edge } = form;
  const tiers = strength + Math.round((down / REACH - 1) * 2);
  const floor = down - 6;
  const height = Math.min(50, (down * 2 - 21) / tiers);
  const narrowing = Math.min(9, 20 / Math.max(1, tiers - 1));
  for (let tier = 0; tier < tiers; tier++) {
    const [half, top] = [across - 5 - tier * narrowing, floor - (tier + 1) * height];
    const sponge = box(-half, top, half * 2, height, Math.min(8, height / 4));
    const crumb = tier % 2 ? DOUGH : CHOCOLATE;
    inked(pen, sponge, turned(pen, half, crumb), CHOCOLATE[0], edge);
    clipped(pen, sponge, () => {
      fill(pen, box(-half, top + height * 0.72, half * 2, height * 0.12), CREAM[2]);
      const icing = dripping(half, top, top + height * 0.27, [height * 0.06, height * 0.2, 0], 15);
      inked(
        pen,
        icing,
        linear(pen, [0, top], [0, top + height * 0.7], [ramp[3], ramp[2]]),
        ramp[0],
        edge / 2,
      );
      innerShadow(pen, icing, ramp[4], 1, [1, 2]);
    });
  }
  inked(pen, box(-across, floor - 1, across * 2, 7, 3.5), turned(pen, across, CHINA), CHINA[0], edge);
  const summit = floor - tiers * height;
  const shelf = across - 5 - (tiers - 1) * narrowing;
  for (const x of shelf < 50 ? [0] : spaced(shelf - 24, 48)) {
    placed(pen, [x, summit], tiers === 1 ? 1.25 : 0.85, () => {
      inked(pen, svg('M-14 1C-18-7-8-9 0-9S18-7 14 1Z'), CREAM[3], CREAM[0], edge * 0.7);
      bead(pen, [0, -10], 7.5, RAMPS.r, form);
      gloss(pen, [-2.5, -13], 2.4, 1.4);
    });
  }
}

function paintOven(pen: Pen, form: Form): void {
  const { ramp, strength, edge } = form;
  slabbed(pen, box(14, -42, 16, 30, 1), ramp, form);
  slabbed(pen, box(11, -45, 22, 7, 2), ROCK, form);
  const dome = svg('M-41 36V8C-41-44 41-44 41 8V36Z');
  slabbed(pen, dome, ramp, form);
  clipped(pen, dome, () => {
    for (const [course, y] of [-31, -19, -7, 5, 17, 29].entries()) {
      const joints = spaced(40, 20).map((x) => `M${x + (course % 2) * 10} ${y}v12`);
      stroke(pen, svg(`M-44 ${y}H44${joints.join('')}`), fade(ramp[0], 0.5), 0.6 + edge / 2);
    }
    innerShadow(pen, dome, fade(ramp[0], 0.5), 9, [-6, -2]);
    if (strength === 1) fracture(pen, 'M-18-31L-12-20L-18-14L-12-5M41 0L32 3L30 12', ramp, form);
  });
  const mouth = svg('M-22 36V14A22 22 0 0 1 22 14V36Z');
  if (strength > 1) {
    piped(pen, mouth, CREAM[2], 15, ramp[0], edge * 0.8);
    stroke(pen, svg('M-30 14H30M-21-7L0 14L21-7M0-16V0'), CREAM[0], edge * 0.7);
  }
  inked(pen, mouth, radial(pen, [0, 34], 40, ['#ff8512', '#7a1a05', '#1d0703']), ramp[0], edge);
  clipped(pen, mouth, () => {
    glow(pen, [0, 28], 26, '#ffb02e', 0.8);
    const fire = svg(
      'M-12 36C-20 28-15 20-12 14C-10 19-8 20-6 21C-7 11-2 5 3 1C2 9 8 13 8 20C11 19 12 16 13 14C18 22 19 30 12 36Z',
    );
    fill(pen, fire, linear(pen, [0, 0], [0, 36], ['#ffb02e', '#ffe55c']));
    placed(pen, [0, 16], 0.55, () => fill(pen, fire, '#fffbe0'));
    piped(pen, svg(byStrength(form, '', '', 'M-11-9V36M0-9V36M11-9V36')), IRON[2], 2, IRON[0], edge / 2);
  });
  const hearth = box(-44, 34, 88, 10, 3);
  inked(pen, hearth, ROCK[2], ROCK[0], edge);
  bevel(pen, hearth, ROCK, form);
}

export const BAKERY: Record<string, Design> = {
  biscuit: {
    build: 'block',
    paint: paintBiscuit,
    breaking: {
      shape: 'shard',
      ramp: DOUGH,
      crack: [hiss(2600, 1500, 0.05, 0.6), hiss(1900, 1100, 0.07, 0.5, 0.045), knock(340, 0.15)],
      burst: [
        knock(280, 0.25),
        hiss(2800, 1500, 0.06, 0.6),
        hiss(2100, 1200, 0.06, 0.55, 0.05),
        hiss(1600, 900, 0.07, 0.5, 0.11),
        hiss(3200, 1400, 0.2, 0.3, 0.17),
      ],
    },
  },
  cake: {
    build: 'figure',
    paint: paintCake,
    breaking: {
      shape: 'drop',
      ramp: ICING,
      crack: [glide(210, 120, 0.14, 0.3), soft(hiss(900, 400, 0.12, 0.35))],
      burst: [
        glide(190, 80, 0.2, 0.35),
        hiss(1000, 300, 0.22, 0.5),
        ping(784, 0.2, 0.12, 0.1),
        ping(1047, 0.35, 0.12, 0.18),
      ],
    },
  },
  oven: {
    build: 'figure',
    paint: paintOven,
    breaking: {
      shape: 'shard',
      ramp: BRICK,
      crack: [knock(160, 0.4), soft(hiss(350, 1100, 0.25, 0.5))],
      burst: [knock(120, 0.45), soft(hiss(1300, 200, 0.5, 0.7)), ...clang(1568, 0.6, 0.1, 0.16)],
    },
  },
};
