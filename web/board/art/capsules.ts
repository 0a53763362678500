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

/** Each half runs past the sprite's edge on its joined side, so that the two meet without a gap. */
const SHELLS: Record<string, string> = {
  '': 'M0-41A41 41 0 1 1 0 41A41 41 0 1 1 0-41Z',
  '>': 'M56-41V41H-3A41 41 0 0 1-3-41Z',
  '<': 'M-56-41V41H3A41 41 0 0 0 3-41Z',
  '^': 'M-41-56H41V3A41 41 0 0 1-41 3Z',
  v: 'M-41 56H41V-3A41 41 0 0 0-41-3Z',
};
const SHINES: Record<string, string> = {
  '': 'M-28-14Q-22-28-7-31',
  '>': 'M-29-17Q-20-30-3-30H56',
  '<': 'M-56-30H8',
  '^': 'M-30-56V6',
  v: 'M-17-30Q-30-21-30-3V56',
};
const SEAMS: Record<string, string> = {
  '>': 'M50-41V41',
  '<': 'M-50-41V41',
  '^': 'M-41-50H41',
  v: 'M-41 50H41',
};

export function isHalf(mark: string): boolean {
  return mark in SEAMS;
}

/** A capsule half joined on the side that `mark` names, or a round one on its own. */
export function paintPill(pen: Pen, mark: string, ramp: Ramp, glyph: Painter): void {
  const [deep, dark, base, light] = ramp;
  const shell = svg(SHELLS[mark] ?? '');
  const tones = [light, base, base, dark];
  const upright = mark === '^' || mark === 'v';
  inked(
    pen,
    shell,
    upright ? linear(pen, [-41, 0], [41, 0], tones) : linear(pen, [0, -41], [0, 41], tones),
    deep,
    3,
  );
  clipped(pen, shell, () => {
    stroke(pen, shell, fade(light, 0.55), 5);
    stroke(pen, svg(SHINES[mark] ?? ''), '#ffffffc0', 6.5);
    stroke(pen, svg(SEAMS[mark] ?? ''), fade(deep, 0.7), 4);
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
