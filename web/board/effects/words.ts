import { blank } from '../art/canvases.ts';
import { linear, type Pen, type Point } from '../art/paint.ts';
import { INK, type Ramp } from '../art/palette.ts';
import { say } from '../art/themes.ts';
import { type Effects, fading } from './effects.ts';

export interface Callout {
  text: string;
  ramp: Ramp;
  /** From 0 to 1. The word grows with it. */
  excitement: number;
}

/** The page has Fredoka by the time that it shows a board. Another site's need not. */
function fontOf(size: number): string {
  return `600 ${size}px Fredoka, ui-rounded, "Arial Rounded MT Bold", system-ui, sans-serif`;
}

/** Writes centred on a point. */
function letter(pen: Pen, text: string, [x, middle]: Point, size: number, ramp: Ramp): void {
  const y = middle + size * 0.33;
  const border = (color: string, width: number, drop: number): void => {
    pen.strokeStyle = color;
    pen.lineWidth = size * width;
    pen.strokeText(text, x, y + size * drop);
  };
  pen.font = fontOf(size);
  pen.textAlign = 'center';
  border(INK, 0.3, 0.05);
  border(ramp[1], 0.15, 0.02);
  pen.fillStyle = linear(pen, [0, y - size * 0.75], [0, y + size * 0.1], ['#ffffff', ramp[4], ramp[3]]);
  pen.fillText(text, x, y);
}

/** Words on a large board are scaled up, since its cells are small. */
export function legible({ extent }: Effects): number {
  return Math.max(1, extent.columns / 9, extent.rows / 12);
}

/** Text is costly to draw, so a call-out is drawn once and then moved as a picture. */
export function lettering(effects: Effects, { text: english, ramp, excitement }: Callout): HTMLCanvasElement {
  const text = say(effects.sprites.style.theme, english);
  const size = Math.ceil((0.68 + excitement * 0.55) * legible(effects) * effects.sprites.size);
  return effects.sprites.banner(`${text} ${ramp[2]} ${size} ${document.fonts.check(fontOf(size))}`, () => {
    const ruler = blank(1, 1);
    ruler.font = fontOf(size);
    const [width, height] = [Math.ceil(ruler.measureText(text).width + size / 2), Math.ceil(size * 1.6)];
    letter(blank(width, height, ruler.canvas), text, [width / 2, height / 2], size, ramp);
    return ruler.canvas;
  });
}

/** From 0 to a little past 1 and back, over the first `share` of a life. */
export function popIn(progress: number, share: number): number {
  const rest = Math.min(1, progress / share) - 1;
  return 1 + 2.7 * rest ** 3 + 1.7 * rest ** 2;
}

/** A word across the upper board, or the lower to keep `clear` of a point. It is shrunk if need be to fit. */
export function callOut(effects: Effects, callout: Callout, still: boolean, clear?: Point): void {
  const { columns, rows } = effects.extent;
  const level = rows * (clear && clear[1] < rows / 2 ? 0.84 : clear ? 0.14 : 0.22);
  const image = lettering(effects, callout);
  const fit = Math.min(1 / effects.sprites.size, (columns * 0.94) / image.width);
  const [across, down] = [image.width * fit, image.height * fit];
  const top = Math.max(level - down / 2, -0.3);
  const room = { left: (columns - across) / 2, top, width: across, height: down * 0.85, points: 0 };
  for (const other of effects.inTheWayOf(room)) other.until = 0;
  effects.claim(room, 'callout', 900 + callout.excitement * 300, (pen, progress) => {
    const scale = fit * (still ? 1 : popIn(progress, 0.22));
    const [width, height] = [image.width * scale, image.height * scale];
    const y = level - (still ? 0 : progress * 0.25);
    pen.globalAlpha = fading(progress, 0.75);
    pen.drawImage(image, (columns - width) / 2, Math.max(y - height / 2, -0.3), width, height);
  });
}
