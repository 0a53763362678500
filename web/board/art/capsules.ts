import { CUTS } from './gems.ts';
import {
  clipped,
  fill,
  inked,
  linear,
  type Painter,
  type Pen,
  placed,
  polygon,
  stroke,
  svg,
} from './paint.ts';
import { type Color, fade, type Ramp } from './palette.ts';
import type { PILLS } from './token.ts';

export type Pill = (typeof PILLS)[number];

/** Each half runs past the sprite's edge on its joined side, so that the two meet without a gap. */
const SHELLS: Record<Pill, string> = {
  tile: 'M0-41A41 41 0 1 1 0 41A41 41 0 1 1 0-41Z',
  halfRight: 'M56-41V41H-3A41 41 0 0 1-3-41Z',
  halfLeft: 'M-56-41V41H3A41 41 0 0 0 3-41Z',
  halfUp: 'M-41-56H41V3A41 41 0 0 1-41 3Z',
  halfDown: 'M-41 56H41V-3A41 41 0 0 0-41-3Z',
};
const SHINES: Record<Pill, string> = {
  tile: 'M-28-14Q-22-28-7-31',
  halfRight: 'M-29-17Q-20-30-3-30H56',
  halfLeft: 'M-56-30H8',
  halfUp: 'M-30-56V6',
  halfDown: 'M-17-30Q-30-21-30-3V56',
};
const SEAMS: Record<Pill, string> = {
  tile: '',
  halfRight: 'M50-41V41',
  halfLeft: 'M-50-41V41',
  halfUp: 'M-41-50H41',
  halfDown: 'M-41 50H41',
};

/** A capsule half joined on the side that `shape` names, or a round one on its own. */
export function paintPill(pen: Pen, shape: Pill, ramp: Ramp, glyph: Painter): void {
  const [deep, dark, base, light] = ramp;
  const shell = svg(SHELLS[shape]);
  const tones = [light, base, base, dark];
  const upright = shape === 'halfUp' || shape === 'halfDown';
  inked(
    pen,
    shell,
    upright ? linear(pen, [-41, 0], [41, 0], tones) : linear(pen, [0, -41], [0, 41], tones),
    deep,
    3,
  );
  clipped(pen, shell, () => {
    stroke(pen, shell, fade(light, 0.55), 5);
    stroke(pen, svg(SHINES[shape]), '#ffffffc0', 6.5);
    stroke(pen, svg(SEAMS[shape]), fade(deep, 0.7), 4);
  });
  placed(pen, [0, 2], 1, glyph);
}

/** The colour's shape, pressed into the pill: dark on a pale colour, pale on a dark one. */
export function paintGlyph(pen: Pen, color: Color, ramp: Ramp): void {
  const pale = 'ywc'.includes(color);
  const shape = polygon(CUTS[color].outline, 8);
  placed(pen, [0, 2], 0.58, () => fill(pen, shape, pale ? ramp[4] : ramp[1]));
  placed(pen, [0, 0], 0.58, () => fill(pen, shape, pale ? ramp[0] : ramp[4]));
}
