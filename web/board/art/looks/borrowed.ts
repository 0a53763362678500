// Looks whose art comes from elsewhere: the built-in obstacles, and emoji.
import { paintLock } from '../marks.ts';
import { paintCrate, paintMoss, paintStone, paintWall } from '../obstacles.ts';
import { bordered, fill, layer, type Painter, type Pen, placed, stamp } from '../paint.ts';
import { INK, MOSS, RAMPS, ROCK, SLATE, WOOD } from '../palette.ts';
import { drawSymbol } from '../symbols.ts';
import type { Design, Form } from './design.ts';
import { glide, hiss, knock, ping, soft } from './notes.ts';
import { bead, cornersOf, panel, slabbed } from './tools.ts';

/** These painters take no ramp, so a colour is laid over them, keeping their light and shade. */
function dyed(pen: Pen, { ramp, isColored }: Form, paint: Painter): void {
  const art = layer(pen, paint);
  const paintDyed = (inner: Pen): void => {
    stamp(inner, art);
    inner.globalCompositeOperation = 'color';
    fill(inner, panel(50, 50), ramp[2]);
    inner.globalCompositeOperation = 'destination-in';
    stamp(inner, art);
  };
  stamp(pen, isColored ? layer(pen, paintDyed) : art);
}

/** A boss hides the crate's own number, which stops at 5. */
function paintBossedCrate(pen: Pen, form: Form): void {
  dyed(pen, form, (inner) => paintCrate(inner, form.strength));
  if (form.strength === 1) return;
  slabbed(pen, panel(20.5, 20.5, 6), form.ramp, form);
  for (const spot of cornersOf(12, 12)) bead(pen, spot, 2.6, SLATE, form);
}

export const BUILT_IN: Record<string, Design> = {
  crate: {
    build: 'figure',
    paint: paintBossedCrate,
    repeats: true,
    breaking: {
      shape: 'splinter',
      ramp: WOOD,
      crack: [knock(220, 0.4), hiss(1400, 600, 0.2, 0.6)],
      burst: [knock(220, 0.4), hiss(1400, 500, 0.3, 0.6), knock(300, 0.2, 0.09)],
    },
  },
  stone: {
    build: 'figure',
    paint: (pen, form) => dyed(pen, form, paintStone),
    breaking: {
      shape: 'shard',
      ramp: ROCK,
      crack: [knock(150, 0.45), hiss(900, 400, 0.15, 0.6)],
      burst: [knock(130, 0.5), hiss(700, 250, 0.35, 0.8)],
    },
  },
  moss: {
    build: 'figure',
    paint: (pen, form) => dyed(pen, form, paintMoss),
    repeats: true,
    breaking: {
      shape: 'leaf',
      ramp: MOSS,
      crack: [soft(hiss(3800, 2400, 0.12, 0.25))],
      burst: [soft(hiss(3800, 1800, 0.2, 0.3))],
    },
  },
  wall: {
    build: 'figure',
    paint: (pen, form) => dyed(pen, form, paintWall),
    repeats: true,
    breaking: {
      shape: 'shard',
      ramp: SLATE,
      crack: [knock(100, 0.5), hiss(500, 250, 0.15, 0.6)],
      burst: [knock(100, 0.5), hiss(600, 150, 0.5, 0.8), knock(140, 0.3, 0.12), knock(115, 0.25, 0.22)],
    },
  },
  lock: {
    build: 'bars',
    paint: (pen, form) => dyed(pen, form, paintLock),
    breaking: {
      shape: 'link',
      ramp: SLATE,
      crack: [ping(2140, 0.18, 0.12)],
      burst: [ping(2140, 0.3, 0.12), ping(3190, 0.2, 0.1, 0.04)],
    },
  },
};

/** A pale border and a dark one keep any picture clear on any backing. */
export function stickerOf(emoji: string): Design {
  return {
    build: 'trinket',
    paint(pen, { edge }) {
      const paintSymbol: Painter = (inner) => placed(inner, [0, 0], 1.1, () => drawSymbol(inner, emoji));
      bordered(pen, INK, edge * 0.6, (inner) => bordered(inner, '#fff', edge * 1.2, paintSymbol));
    },
    breaking: {
      shape: 'paper',
      ramp: RAMPS.w,
      crack: [glide(380, 560, 0.07, 0.2)],
      burst: [glide(420, 900, 0.09, 0.24), hiss(2400, 1200, 0.06, 0.3)],
    },
  };
}
