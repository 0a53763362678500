// Drawing tools. A sprite is painted in a box from -50 to 50 on both axes, lit from the upper left.
import { blank, type Pen, release } from './canvases.ts';
import { fade, type Ramp } from './palette.ts';

export type { Pen };
export type Painter = (pen: Pen) => void;
export type Point = readonly [x: number, y: number];
type Ink = string | CanvasGradient;

export const TAU = Math.PI * 2;

/** The layers of the sprite that is being painted. */
const scratch: HTMLCanvasElement[] = [];

function scratchPainting(size: number, paint: Painter): HTMLCanvasElement {
  const pen = blank(size, size);
  scratch.push(pen.canvas);
  pen.setTransform(size / 100, 0, 0, size / 100, size / 2, size / 2);
  paint(pen);
  return pen.canvas;
}

/** Paints a sprite of `size` device pixels, with its corner at `x`, `y`. */
export function drawSprite(pen: Pen, size: number, paint: Painter, x = 0, y = 0): void {
  pen.drawImage(scratchPainting(size, paint), x, y);
  scratch.splice(0).forEach(release);
}

/** Paints apart from the sprite, so that the result can be shadowed, outlined or tinted as a whole. */
export function layer(pen: Pen, paint: Painter): HTMLCanvasElement {
  return scratchPainting(pen.canvas.width, paint);
}

export function stamp(pen: Pen, image: CanvasImageSource, x = 0, y = 0): void {
  pen.drawImage(image, x - 50, y - 50, 100, 100);
}

export function isolated(pen: Pen, paint: () => void): void {
  pen.save();
  paint();
  pen.restore();
}

export function placed(pen: Pen, [x, y]: Point, scale: number, paint: Painter, angle = 0): void {
  isolated(pen, () => {
    pen.translate(x, y);
    pen.rotate(angle);
    pen.scale(scale, scale);
    paint(pen);
  });
}

export function clipped(pen: Pen, path: Path2D, paint: () => void): void {
  isolated(pen, () => {
    pen.clip(path);
    paint();
  });
}

/** Canvas shadows ignore the transform, so this scales them to it. */
export function shadowed(pen: Pen, color: string, blur: number, [x, y]: Point, paint: () => void): void {
  const { a, b } = pen.getTransform();
  const scale = Math.hypot(a, b);
  isolated(pen, () => {
    pen.shadowColor = color;
    pen.shadowBlur = blur * scale;
    pen.shadowOffsetX = x * scale;
    pen.shadowOffsetY = y * scale;
    paint();
  });
}

/** Colours only what is already painted. */
export function atop(pen: Pen, paint: () => void): void {
  isolated(pen, () => {
    pen.globalCompositeOperation = 'source-atop';
    paint();
  });
}

export function tint(pen: Pen, ink: Ink): void {
  atop(pen, () => fill(pen, box(-50, -50, 100, 100), ink));
}

/** Paints with a border that follows the outline of whatever is painted. */
export function bordered(pen: Pen, color: string, width: number, paint: Painter): void {
  const art = layer(pen, paint);
  const silhouette = layer(pen, (inner) => {
    stamp(inner, art);
    tint(inner, color);
  });
  for (const [x, y] of ring(10, width)) stamp(pen, silhouette, x, y);
  stamp(pen, art);
}

export function fill(pen: Pen, path: Path2D, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, ink: Ink, width: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke(path);
}

/** Fills a shape with a border of `width` outside it. */
export function inked(pen: Pen, path: Path2D, ink: Ink, border: string, width = 2): void {
  stroke(pen, path, border, width * 2);
  fill(pen, path, ink);
}

/** Strokes a line with a border of `edge` on both sides. */
export function piped(pen: Pen, path: Path2D, ink: Ink, width: number, border: string, edge: number): void {
  stroke(pen, path, border, width + edge * 2);
  stroke(pen, path, ink, width);
}

function spread(gradient: CanvasGradient, colors: readonly string[]): CanvasGradient {
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

export function linear(pen: Pen, from: Point, to: Point, colors: readonly string[]): CanvasGradient {
  return spread(pen.createLinearGradient(...from, ...to), colors);
}

export function radial(pen: Pen, centre: Point, radius: number, colors: readonly string[]): CanvasGradient {
  return spread(pen.createRadialGradient(...centre, 0, ...centre, radius), colors);
}

export function glow(pen: Pen, centre: Point, radius: number, hex: string, opacity = 1): void {
  const colors = [fade(hex, opacity), fade(hex, opacity * 0.55), fade(hex, 0)];
  fill(pen, oval(...centre, radius), radial(pen, centre, radius, colors));
}

export function oval(x: number, y: number, across: number, down = across, angle = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, angle, 0, TAU);
  return path;
}

export function box(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function svg(commands: string): Path2D {
  return new Path2D(commands);
}

export function line(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const point of points) path.lineTo(...point);
  return path;
}

export function between([ax, ay]: Point, [bx, by]: Point, share = 0.5): Point {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

/** Each corner of a closed shape with its two neighbours. */
export function corners(points: readonly Point[]): [before: Point, at: Point, after: Point][] {
  return points.map((at, index) => [points.at(index - 1) ?? at, at, points[index + 1] ?? points[0] ?? at]);
}

/** A closed shape whose corners are softened over `rounding` units. */
export function polygon(points: readonly Point[], rounding = 0): Path2D {
  const path = new Path2D();
  for (const [before, at, after] of corners(points)) {
    const toward = (other: Point): Point =>
      between(at, other, Math.min(0.5, rounding / Math.hypot(other[0] - at[0], other[1] - at[1])));
    path.lineTo(...toward(before));
    path.quadraticCurveTo(...at, ...toward(after));
  }
  path.closePath();
  return path;
}

/** Points clockwise from the top. With `inner`, every second one is at that radius: a star. */
export function ring(count: number, radius: number, inner = radius, turn = 0): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + turn) / count) * TAU;
    const reach = index % 2 ? inner : radius;
    return [Math.sin(angle) * reach, -Math.cos(angle) * reach];
  });
}

/** Reads "x,y x,y …". */
export function points(text: string): Point[] {
  return text.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return [x, y];
  });
}

export const TWINKLE = 'M0-50Q5-5 50 0Q5 5 0 50Q-5 5-50 0Q-5-5 0-50Z';

export function twinkle(pen: Pen, centre: Point, radius: number): void {
  glow(pen, centre, radius * 0.7, '#ffffff', 0.7);
  placed(pen, centre, radius / 50, () => fill(pen, svg(TWINKLE), '#fff'));
}

/** Darkens or lights the inside of a shape's edge, on the side away from `offset`. */
export function innerShadow(pen: Pen, path: Path2D, color: string, blur: number, offset: Point): void {
  const outside = box(-200, -200, 400, 400);
  outside.addPath(path);
  clipped(pen, path, () =>
    shadowed(pen, color, blur, offset, () => {
      pen.fillStyle = color;
      pen.fill(outside, 'evenodd');
    }),
  );
}

/** Fills a shape so that it looks soft, full and lit through. */
export function plump(pen: Pen, path: Path2D, [deep, dark, base, light, glint]: Ramp): void {
  inked(pen, path, radial(pen, [-10, -16], 66, [light, base, base, dark]), deep);
  innerShadow(pen, path, dark, 9, [-3, -8]);
  innerShadow(pen, path, fade(light, 0.9), 2, [-1, -2.2]);
  innerShadow(pen, path, fade(glint, 0.75), 4, [1.5, 3]);
  stroke(pen, path, deep, 1);
}

/** The reflection of a window on something wet. */
export function gloss(pen: Pen, [x, y]: Point, across: number, down: number, angle = -0.6): void {
  const sheen = linear(pen, [x - down, y - down], [x + down, y + down * 1.4], ['#ffffff', '#ffffff73']);
  fill(pen, oval(x, y, across, down, angle), sheen);
}
