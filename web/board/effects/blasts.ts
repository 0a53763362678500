// Light from specials. Each effect rises once and fades, and none lights the whole board, so nothing strobes.
import { blit, type Slot } from '../art/atlas.ts';
import {
  between,
  box,
  fill,
  glow,
  line,
  linear,
  oval,
  type Pen,
  type Point,
  stroke,
  TAU,
} from '../art/paint.ts';
import { COLORS, fade, RAMPS, type Ramp } from '../art/palette.ts';
import { type Effects, easeOut, fading, random } from './effects.ts';
import { particle } from './particles.ts';

export function flareSprite({ sprites }: Effects, ramp: Ramp): Slot {
  return sprites.slot(`flare${ramp[2]}`, (pen) => {
    glow(pen, [0, 0], 50, ramp[2], 0.8);
    glow(pen, [0, 0], 28, ramp[4]);
  });
}

/** A soft ball of light that swells to `size` cells across. */
export function flare(effects: Effects, [x, y]: Point, ramp: Ramp, size: number, life = 320): void {
  const slot = flareSprite(effects, ramp);
  effects.add('blasts', life, (pen, progress) => {
    pen.globalAlpha = 1 - progress;
    pen.globalCompositeOperation = 'lighter';
    blit(pen, slot, x, y, size * (0.5 + easeOut(progress) / 2));
    pen.globalCompositeOperation = 'source-over';
  });
}

/** A ring that travels from one radius to another, thinning as it goes. */
export function ripple(
  effects: Effects,
  [x, y]: Point,
  color: string,
  [from, to]: Point,
  width: number,
  life: number,
): void {
  effects.add('blasts', life, (pen, progress) => {
    pen.globalAlpha = fading(progress, 0.4);
    pen.strokeStyle = color;
    pen.lineWidth = width * (1.02 - progress);
    pen.beginPath();
    pen.arc(x, y, from + (to - from) * easeOut(progress), 0, TAU);
    pen.stroke();
  });
}

export function shockWave(effects: Effects, centre: Point, ramp: Ramp, radius: number): void {
  const reach = Math.min(radius + 0.75, Math.hypot(effects.extent.columns, effects.extent.rows));
  const life = 380 + reach * 45;
  flare(effects, centre, ramp, Math.min(reach * 2.6, 6), life);
  ripple(effects, centre, fade(ramp[2], 0.7), [0.3, reach], 0.7, life);
  ripple(effects, centre, '#fff', [0.4, reach + 0.1], 0.2, life);
}

/** Two comets that leave `centre` along its row or column, `thickness` cells wide. */
export function beam(effects: Effects, centre: Point, ramp: Ramp, thickness: number, upright: boolean): void {
  const { columns, rows } = effects.extent;
  const [start, middle, length] = upright ? [centre[1], centre[0], rows] : [centre[0], centre[1], columns];
  const head = particle(effects, 'spark', ramp);
  const tones = [
    fade(ramp[2], 0),
    fade(ramp[2], 0.65),
    ramp[3],
    '#ffffff',
    ramp[3],
    fade(ramp[2], 0.65),
    fade(ramp[2], 0),
  ];
  effects.add('blasts', 480, (pen, progress) => {
    const travelled = length * easeOut(Math.min(1, progress * 1.7 + 0.03));
    const [from, to] = [Math.max(-0.1, start - travelled), Math.min(length + 0.1, start + travelled)];
    const half = thickness * 0.62 * fading(progress, 0.35);
    pen.save();
    if (upright) pen.transform(0, 1, 1, 0, 0, 0);
    pen.globalAlpha = fading(progress, 0.6) * (thickness > 1 ? 0.8 : 1);
    fill(
      pen,
      box(from, middle - half, to - from, half * 2, half),
      linear(pen, [0, middle - half], [0, middle + half], tones),
    );
    for (const end of [from, to]) blit(pen, head, end, middle, 1.7 * fading(progress, 0.3));
    pen.restore();
  });
}

function bolt(from: Point, to: Point): Point[] {
  const steps = Math.min(8, Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 1.6) + 1);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const [x, y] = between(from, to, step / steps);
    const stray = step % steps ? 0.26 : 0;
    return [x + random(-stray, stray), y + random(-stray, stray)];
  });
}

const MOST_BOLTS = 28;

export function lightning(effects: Effects, centre: Point, targets: Point[]): void {
  const spacing = Math.ceil(targets.length / MOST_BOLTS);
  flare(effects, centre, RAMPS.w, 3, 560);
  for (const [index, target] of targets.filter((_, at) => at % spacing === 0).entries()) {
    const ramp = RAMPS[COLORS[index % 6] ?? 'w'];
    const course = bolt(centre, target);
    const draw = (pen: Pen, progress: number): void => {
      const path = line(course.slice(0, 2 + Math.floor(progress * 9 * course.length)));
      if (progress > 0.1) path.addPath(oval(...target, 0.2 + progress * 0.3));
      pen.globalAlpha = fading(progress, 0.55);
      stroke(pen, path, fade(ramp[3], 0.6), 0.17);
      stroke(pen, path, '#fff', 0.05);
    };
    effects.add('blasts', 400, draw);
  }
}
