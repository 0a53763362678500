// Emoji and letters that a player has typed, as tiles.
import { blank, release } from './canvases.ts';
import type { Pen } from './paint.ts';
import { COLORS, INK } from './palette.ts';

const FONT = 'bold 68px "Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif';
/** A flag, or a character with its marks, skin tone, tags and joined parts. Firefox 115 has no `Intl.Segmenter`. */
const SYMBOL = /\p{RI}{2}|\P{M}(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d\P{M})*/gu;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;

/** The different emoji or letters in what a player typed: one for each colour at most. */
export function splitEmoji(text: string): string[] {
  const typed = text.match(SYMBOL) ?? [];
  return [...new Set(typed.filter((symbol) => !/^[\s,;\p{C}]+$/u.test(symbol)))].slice(0, COLORS.length);
}

export function drawSymbol(pen: Pen, symbol: string, ink = INK): void {
  pen.font = FONT;
  pen.fillStyle = ink;
  const { width, actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = pen.measureText(symbol);
  pen.fillText(symbol, -Math.min(width, 90) / 2, (up - down) / 2, 90);
}

/** False for an emoji that no font here has a picture of. It would be a box like any other, in the pen's colour. */
export function canDraw(symbol: string): boolean {
  if (!EMOJI.test(symbol)) return true;
  const pen = blank(100, 100);
  pen.translate(50, 50);
  drawSymbol(pen, symbol, '#f0f');
  const { data } = pen.getImageData(0, 0, 100, 100);
  release(pen.canvas);
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
    if (alpha > 200 && (red < 200 || green > 55 || blue < 200)) return true;
  }
  return false;
}
