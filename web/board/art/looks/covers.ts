// What lies over a tile. None tints the middle: the drop shadow or outline behind a tint would muddy the tile.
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
import { fade, GOLD } from '../palette.ts';
import type { Design, Form } from './design.ts';
import { COPPER, HONEY, ICE, SOAP, STEEL } from './materials.ts';
import { clang, glide, hiss, knock, soft, tinkle } from './notes.ts';
import { bead, byStrength, cornersOf, dripping, panel, slabbed, spaced } from './tools.ts';

function paintIce(pen: Pen, form: Form): void {
  const { ramp, strength, edge } = form;
  const [across, down] = [form.across + edge * 1.5, form.down + edge * 1.5];
  const pane = panel(across, down, 8);
  const rim = byStrength(form, 6, 8, 10);
  const [x, y] = [across - rim, down - rim];
  clipped(pen, pane, () => {
    const faces = [
      [`${-across},${-down} ${across},${-down} ${x},${-y} ${-x},${-y}`, ramp[4]],
      [`${-across},${-down} ${-x},${-y} ${-x},${y} ${-across},${down}`, ramp[3]],
      [`${across},${-down} ${across},${down} ${x},${y} ${x},${-y}`, ramp[2]],
      [`${-across},${down} ${-x},${y} ${x},${y} ${across},${down}`, ramp[1]],
    ] as const;
    for (const [face, color] of faces) fill(pen, polygon(points(face)), fade(color, 0.72 + strength * 0.07));
    innerShadow(pen, panel(x, y), fade(ramp[3], 0.8), 5, [0, 0]);
    stroke(pen, panel(x, y), '#ffffffb0', edge * 0.6);
    fill(pen, svg(`M${-across} ${36 - down}l36-36h10l-46 46Zm0 15l51-51h3l-54 54Z`), '#ffffff8c');
    fill(pen, svg(`M${across} ${down - 34}l-34 34h-5l39-39Z`), '#ffffff8c');
    const splits = `M${across} ${16 - down}l-15 7l-5 12l-10 3m15-15l-9-6M${18 - across} ${down}l5-14l11-5l2-9m-13 14l-11-6`;
    if (strength === 1) piped(pen, svg(splits), '#fff', edge, fade(ramp[0], 0.5), edge * 0.4);
    if (strength < 3) return;
    for (const [index, at] of spaced(x - 8, 13).entries())
      inked(
        pen,
        svg(`M${at - 5} ${-y - 1}l5 ${index % 3 ? 4 : 11}l5 ${index % 3 ? -4 : -11}`),
        ramp[4],
        fade(ramp[0], 0.3),
        edge * 0.3,
      );
  });
  stroke(pen, pane, fade(ramp[0], 0.9), edge * 0.9);
  twinkle(pen, [11 - across, 11 - down], 10);
}

/** Few large links, pale in a dark outline, so that their holes show at any size and against any tile. */
function paintLinks(pen: Pen, from: Point, to: Point, { ramp, edge }: Form): void {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const steps = spaced(Math.hypot(dx, dy) / 2, 34);
  const metal = linear(pen, [0, -10], [0, 10], [ramp[4], ramp[3], ramp[3], ramp[2]]);
  const paintRun = (): void => {
    for (const x of steps) piped(pen, box(x - 12, -7.5, 24, 15, 7.5), metal, 4.6, ramp[0], edge * 1.1);
    for (const [index, x] of steps.slice(1).entries())
      piped(pen, svg(`M${(steps[index] ?? x) + 8} 0H${x - 8}`), ramp[4], 4.6, ramp[0], edge * 1.1);
  };
  placed(pen, [from[0] + dx / 2, from[1] + dy / 2], 1, paintRun, Math.atan2(dy, dx));
}

/** Copper links with no frame and no padlock, where the built-in lock is a steel frame. A run for each layer. */
function paintChain(pen: Pen, form: Form): void {
  const [x, y] = [form.across - 8, form.down - 8];
  // No two cross, since that would hide the tile's shape.
  if (form.strength !== 2) paintLinks(pen, [-x, y], [x, -y], form);
  if (form.strength > 1) for (const at of [-y - 2, y + 2]) paintLinks(pen, [2 - x, at], [x - 2, at], form);
}

function paintCombCell(pen: Pen, { ramp, edge }: Form): void {
  inked(pen, polygon(ring(6, 8.6)), ramp[3], ramp[0], edge * 0.4);
  fill(pen, polygon(ring(6, 5.6)), linear(pen, [0, -6], [0, 6], [ramp[1], ramp[2]]));
}

function paintComb(pen: Pen, form: Form): void {
  clipped(pen, panel(form.across, form.down, 12), () => {
    for (const [row, y] of spaced(form.down, 21).entries()) {
      for (let x = (row % 2) * 12 - form.across - 4; x < form.across + 12; x += 24)
        placed(pen, [x, y], 1.6, () => paintCombCell(pen, { ...form, edge: 0.1 }));
    }
  });
}

function paintFacets(pen: Pen, { ramp, across, down }: Form): void {
  const faces = [
    ['-1,-1 0.3,-1 -0.15,-0.1 -1,0.35', fade(ramp[4], 0.4)],
    ['1,-0.4 1,1 0.1,1 0.35,0.25', fade(ramp[1], 0.55)],
    ['-0.15,-0.1 0.35,0.25 0.1,1 -1,1 -1,0.35', fade(ramp[1], 0.25)],
  ] as const;
  for (const [face, color] of faces) {
    const facet = polygon(points(face).map(([x, y]) => [x * (across - 3), y * (down - 3)]));
    fill(pen, facet, color);
    stroke(pen, facet, fade(ramp[4], 0.5), 1);
  }
}

function paintHoney(pen: Pen, form: Form): void {
  const { ramp, strength, edge } = form;
  const [across, down] = [form.across + edge * 1.5, form.down + edge * 1.5];
  const pad = panel(across, down, 14);
  innerShadow(pen, pad, ramp[2], 6, [0, -1]);
  clipped(pen, pad, () => {
    stroke(pen, pad, ramp[2], 5 + strength);
    const lengths = [8 + strength * 7, 0, 0, 0, 3 + strength * 5];
    const flow = dripping(across, -down - 4, 2 + strength * 2.5 - down, lengths, 19);
    inked(
      pen,
      flow,
      linear(pen, [0, -down], [0, 50 - down], [ramp[3], ramp[2], ramp[1]]),
      ramp[0],
      edge * 0.6,
    );
    innerShadow(pen, flow, ramp[1], 2, [-1, -2.5]);
    stroke(
      pen,
      svg(`M${12 - across} ${6 - down}h20m7 0h3M${8 - across} ${24 - down}v${strength * 6}`),
      fade(ramp[4], 0.9),
      2.4,
    );
    for (const [index, x] of spaced(across - 2, 15).entries()) {
      placed(pen, [x, down - (strength > 1 ? 4 : 0)], 1, () => paintCombCell(pen, form));
      if (strength > 2 && index % 5 === 0)
        placed(pen, [x + 7.5, down - 17], 1, () => paintCombCell(pen, form));
    }
  });
  stroke(pen, pad, ramp[0], edge * 0.8);
}

/** A birdcage, with more hoops for more layers. */
function paintCage(pen: Pen, form: Form): void {
  const { ramp, strength, across, down, edge } = form;
  const [x, top, shoulder] = [across - 3, 5 - down, 38 - down];
  const bar = (at: number): string => `M${at} ${down - 4}V${shoulder}Q${at} ${top} ${at * 0.1} ${top}`;
  const metal = linear(pen, [-across, -down], [across, down], [ramp[4], ramp[4], ramp[3], ramp[2]]);
  const inner = spaced(x, 27)
    .slice(1, -1)
    .map((at) => at + Math.sign(at) * 5);
  piped(pen, svg(inner.map(bar).join('')), metal, 4, ramp[0], edge);
  if (strength > 1) piped(pen, svg(`M${3 - x} ${shoulder - 14}H${x - 3}`), metal, 4, ramp[0], edge);
  if (strength > 2) piped(pen, svg(`M${-x} ${down - 19}H${x}`), metal, 4, ramp[0], edge);
  piped(pen, svg(`${bar(-x)}H${x * 0.1}${bar(x)}`), metal, 5.4, ramp[0], edge);
  const trim = form.isColored ? ramp : GOLD;
  slabbed(pen, box(-across - edge, down - 8, (across + edge) * 2, 8 + edge, 3), trim, form);
  slabbed(pen, svg(`M-12 ${top + 3}Q0 ${top - 12} 12 ${top + 3}Z`), trim, form);
}

/** A skin for each layer. */
function paintBubble(pen: Pen, form: Form): void {
  const { ramp, strength, edge } = form;
  const [across, down] = [form.across + edge * 1.5, form.down + edge * 1.5];
  const skin = panel(across, down, Math.min(across, down));
  const rainbow = form.isColored
    ? [ramp[3], ramp[2]]
    : ['#8ff4ff', '#ffffff', '#ff9fe0', '#ffe98a', '#8ff4ff'];
  const sheen = linear(pen, [-across, -down], [across, down], rainbow);
  innerShadow(pen, skin, ramp[3], 7, [0, 0]);
  innerShadow(pen, skin, fade(ramp[1], 0.7), 5, [-2, -3]);
  stroke(pen, skin, ramp[0], edge * 1.7);
  for (let index = 0; index < strength; index++) {
    const inset = 1.8 + index * 3.6;
    stroke(
      pen,
      panel(across - inset, down - inset, Math.min(across, down) - inset),
      sheen,
      index ? 1.6 : 3.2,
    );
  }
  gloss(pen, [24 - across, 20 - down], 12, 4.6, -0.75);
  fill(pen, oval(12 - across, 35 - down, 2.6), '#fff');
  for (const spot of cornersOf(7 - across, down - 7)
    .slice(1, strength + 1)
    .reverse())
    bead(pen, spot, 4.6, ramp, form);
}

export const COVERS: Record<string, Design> = {
  ice: {
    build: 'film',
    paint: paintIce,
    paintCore: paintFacets,
    breaking: {
      shape: 'shard',
      ramp: ICE,
      crack: [hiss(6500, 4200, 0.05, 0.4), ...tinkle([3136, 4186], 0.03, 0.12, 0.08)],
      burst: [hiss(7000, 3000, 0.28, 0.4), ...tinkle([4186, 3136, 3729, 2637, 3520], 0.04, 0.22, 0.08)],
    },
  },
  chain: {
    build: 'bars',
    paint: paintChain,
    breaking: {
      shape: 'link',
      ramp: COPPER,
      crack: [...clang(1180, 0.1, 0.12), ...clang(1430, 0.14, 0.1, 0.07)],
      burst: [
        hiss(4000, 2200, 0.25, 0.3),
        ...tinkle([1430, 1180, 1610, 1090, 1320, 940], 0.045, 0.09, 0.13),
        knock(240, 0.22, 0.27),
      ],
    },
  },
  honey: {
    build: 'film',
    paint: paintHoney,
    paintCore: paintComb,
    breaking: {
      shape: 'drop',
      ramp: HONEY,
      crack: [soft(glide(140, 290, 0.26, 0.26)), soft(hiss(500, 900, 0.15, 0.2))],
      burst: [
        soft(glide(120, 340, 0.36, 0.26)),
        soft(hiss(400, 1300, 0.25, 0.25)),
        glide(700, 260, 0.09, 0.22, 0.22),
      ],
    },
  },
  cage: {
    build: 'bars',
    paint: paintCage,
    breaking: {
      shape: 'splinter',
      ramp: STEEL,
      crack: [...clang(740, 0.25, 0.13), ...clang(770, 0.25, 0.08, 0.05)],
      burst: [
        knock(420, 0.22),
        ...tinkle([587, 740, 880, 1109], 0.04, 0.2, 0.11),
        ...clang(1175, 0.5, 0.11, 0.17),
      ],
    },
  },
  bubble: {
    build: 'film',
    paint: paintBubble,
    breaking: {
      shape: 'drop',
      ramp: SOAP,
      crack: [glide(520, 1100, 0.07, 0.2)],
      burst: [
        glide(600, 1700, 0.06, 0.24),
        hiss(5000, 6500, 0.04, 0.2),
        glide(1100, 2200, 0.05, 0.1, 0.08),
        glide(1500, 2800, 0.04, 0.07, 0.14),
      ],
    },
  },
};
