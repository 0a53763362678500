// Drawing tools that the looks share. Those that take a `Form` keep an outline's width at any scale.
import {
  box,
  fill,
  inked,
  innerShadow,
  isolated,
  linear,
  oval,
  type Pen,
  type Point,
  placed,
  radial,
  stroke,
  svg,
} from '../paint.ts';
import { fade, type Ramp, shade } from '../palette.ts';
import type { Form } from './design.ts';

/** A rounded rectangle about the centre, by half its width and height. */
export function panel(across: number, down: number, radius = 0): Path2D {
  return box(-across, -down, across * 2, down * 2, radius);
}

export function cornersOf(across: number, down: number): Point[] {
  return [
    [-across, -down],
    [across, -down],
    [across, down],
    [-across, down],
  ];
}

/** Even steps of about `gap` from `-reach` to `reach`, with both ends. */
export function spaced(reach: number, gap: number): number[] {
  const steps = Math.max(1, Math.round((reach * 2) / gap));
  return Array.from({ length: steps + 1 }, (_, index) => -reach + (index * reach * 2) / steps);
}

/** Chooses by a piece's layers. */
export function byStrength<Choice>({ strength }: Form, one: Choice, two: Choice, more: Choice): Choice {
  if (strength === 1) return one;
  return strength === 2 ? two : more;
}

export function bevel(pen: Pen, path: Path2D, ramp: Ramp, { edge }: Form): void {
  innerShadow(pen, path, fade(ramp[4], 0.8), edge / 2, [edge * 0.75, edge * 1.1]);
  innerShadow(pen, path, fade(ramp[0], 0.5), edge * 0.75, [edge * -0.75, edge * -1.25]);
}

/** Fills a shape so that it looks hard and flat, with a bevelled rim. */
export function slabbed(pen: Pen, path: Path2D, ramp: Ramp, form: Form): void {
  const face = linear(
    pen,
    [-18, -form.down],
    [18, form.down],
    [shade(ramp, 0.72), ramp[2], shade(ramp, 0.34)],
  );
  inked(pen, path, face, ramp[0], form.edge);
  bevel(pen, path, ramp, form);
}

/** `innerShadow` reaches 200 from the centre, and a long look further, so this works at half scale. */
function longInnerShadow(pen: Pen, path: Path2D, color: string, blur: number, [x, y]: Point): void {
  const half = new Path2D();
  half.addPath(path, { a: 0.5, d: 0.5 });
  placed(pen, [0, 0], 2, () => innerShadow(pen, half, color, blur / 2, [x / 2, y / 2]));
}

/** Fills a shape so that it looks round and full. Unlike `plump`, it suits a long one. */
export function rounded(pen: Pen, path: Path2D, [deep, dark, base, light, glint]: Ramp, form: Form): void {
  inked(
    pen,
    path,
    linear(pen, [-14, -form.down], [14, form.down], [light, base, base]),
    deep,
    form.edge * 1.1,
  );
  longInnerShadow(pen, path, dark, 8, [-4, -6]);
  longInnerShadow(pen, path, fade(light, 0.8), 1.5, [-0.8, -1.6]);
  longInnerShadow(pen, path, fade(glint, 0.8), 3, [1.5, 2.5]);
}

/** The shading of an upright cylinder. */
export function turned(pen: Pen, radius: number, [, dark, base, light]: Ramp): CanvasGradient {
  return linear(pen, [-radius, 0], [radius, 0], [base, light, base, base, dark]);
}

/** A rivet, a berry or a pearl. */
export function bead(pen: Pen, [x, y]: Point, radius: number, ramp: Ramp, { edge }: Form): void {
  const lit = radial(pen, [x - radius * 0.35, y - radius * 0.4], radius * 1.5, [ramp[4], ramp[2], ramp[1]]);
  inked(pen, oval(x, y, radius), lit, ramp[0], edge * 0.55);
}

/** A dark split whose lower lip catches the light. */
export function fracture(pen: Pen, commands: string, ramp: Ramp, { edge }: Form): void {
  const width = 1 + edge * 0.7;
  isolated(pen, () => {
    pen.translate(width / 2, width / 2);
    stroke(pen, svg(commands), fade(ramp[4], 0.7), width * 0.7);
  });
  stroke(pen, svg(commands), ramp[0], width);
}

/** Paints along the longer side, given half its length. The flip is about the diagonal, so the light stays put. */
export function lengthwise(pen: Pen, { across, down }: Form, paint: (reach: number) => void): void {
  isolated(pen, () => {
    if (down > across) pen.transform(0, 1, 1, 0, 0, 0);
    paint(Math.max(across, down));
  });
}

/** A sauce that runs down from a level `top`, in drips of the given lengths in turn. */
export function dripping(across: number, top: number, hem: number, lengths: number[], gap: number): Path2D {
  const steps = spaced(across, gap);
  const width = (across * 2) / (steps.length - 1);
  const [neck, gutter] = [width * 0.27, width * 0.23];
  const drips = steps.slice(1).map((_, index) => {
    const length = lengths[index % lengths.length] ?? 0;
    const shoulder = `a${gutter} ${gutter} 0 0 1 ${gutter} ${gutter}v${length}`;
    return `${shoulder}a${neck} ${neck} 0 0 0 ${neck * 2} 0v${-length}a${gutter} ${gutter} 0 0 1 ${gutter} ${-gutter}`;
  });
  return svg(`M${-across} ${top}V${hem}${drips.join('')}V${top}Z`);
}

export function speckle(pen: Pen, spots: Point[], radius: number, color: string): void {
  for (const [index, [x, y]] of spots.entries()) {
    const size = radius * (1 - (index % 3) * 0.2);
    fill(pen, oval(x, y, size, size * 0.8), color);
  }
}
