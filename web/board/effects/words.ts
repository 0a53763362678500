import { blank, linear, type Pen, type Point } from '../art/paint.ts';
import { INK, type Ramp } from '../art/palette.ts';
import { type Effects, easeOut, fading } from './effects.ts';

const FONT = 'ui-rounded, "Arial Rounded MT Bold", system-ui, sans-serif';

/** Text is costly to draw, so each is drawn once and then moved as a picture. `size` is in cells. */
function lettering(effects: Effects, text: string, ramp: Ramp, size: number): HTMLCanvasElement {
  const pixels = Math.ceil(size * effects.sprites.size);
  const font = `900 ${pixels}px ${FONT}`;
  const ruler = blank(1, 1);
  ruler.font = font;
  const pen = blank(
    Math.ceil(ruler.measureText(text).width + pixels * 0.6),
    Math.ceil(pixels * 1.6),
    ruler.canvas,
  );
  const [x, y] = [pixels * 0.3, pixels * 1.1];
  pen.font = font;
  const border = (color: string, width: number, drop: number): void => {
    pen.strokeStyle = color;
    pen.lineWidth = pixels * width;
    pen.strokeText(text, x, y + pixels * drop);
  };
  border(INK, 0.36, 0.06);
  border(ramp[1], 0.2, 0.02);
  pen.fillStyle = linear(pen, [0, y - pixels * 0.75], [0, y + pixels * 0.1], ['#ffffff', ramp[4], ramp[3]]);
  pen.fillText(text, x, y);
  return pen.canvas;
}

/** Draws lettering centred on a point, but moved or shrunk as far as it takes to stay over the board. */
function show(
  pen: Pen,
  { sprites, extent }: Effects,
  image: HTMLCanvasElement,
  [x, y]: Point,
  scale: number,
): void {
  const fit = Math.min(1 / sprites.size, extent.columns / image.width);
  const margin = (image.width * fit) / 2;
  const [width, height] = [image.width * fit * scale, image.height * fit * scale];
  const centre = Math.min(Math.max(x, margin), extent.columns - margin);
  pen.drawImage(image, centre - width / 2, Math.max(y - height / 2, -0.3), width, height);
}

/** From 0 to a little past 1 and back, over the first `share` of a life. */
function popIn(progress: number, share: number): number {
  const rest = Math.min(1, progress / share) - 1;
  return 1 + 2.7 * rest ** 3 + 1.7 * rest ** 2;
}

/** Words on a large board are scaled up, since its cells are small. */
function legible({ extent }: Effects): number {
  return Math.max(1, extent.columns / 9, extent.rows / 12);
}

export function floatPoints(
  effects: Effects,
  [x, y]: Point,
  points: number,
  ramp: Ramp,
  chain: number,
  still: boolean,
): void {
  const image = lettering(
    effects,
    points.toLocaleString(),
    ramp,
    (0.5 + Math.min(chain, 6) * 0.035) * legible(effects),
  );
  effects.add('words', 850, (pen, progress) => {
    pen.globalAlpha = fading(progress, 0.7);
    if (still) show(pen, effects, image, [x, y], 1);
    else show(pen, effects, image, [x, y - easeOut(progress) * 0.7], popIn(progress, 0.25));
  });
}

/** A word across the upper board. It grows with `excitement`, from 0 to 1. */
export function callOut(
  effects: Effects,
  text: string,
  ramp: Ramp,
  excitement: number,
  still: boolean,
): void {
  const { columns, rows } = effects.extent;
  const image = lettering(effects, text, ramp, (0.68 + excitement * 0.55) * legible(effects));
  effects.add('callout', 900 + excitement * 300, (pen, progress) => {
    pen.globalAlpha = fading(progress, 0.75);
    if (still) show(pen, effects, image, [columns / 2, rows * 0.22], 1);
    else show(pen, effects, image, [columns / 2, rows * 0.22 - progress * 0.25], popIn(progress, 0.22));
  });
}
