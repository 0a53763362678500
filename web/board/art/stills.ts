// Pictures that do not move, for counters and palettes.

import type { ShapePart } from '../engine.ts';
import { blank } from './canvases.ts';
import { POWER_UP_GOALS, paintGoal } from './goals.ts';
import { later } from './later.ts';
import { looksPending, type Needs, shapes } from './lazyLooks.ts';
import { drawSprite, type Painter, type Pen } from './paint.ts';
import { paintPiece, type Style } from './pieces.ts';
import { GEMS, skinned } from './themes.ts';
import { ownPiece } from './token.ts';

export function styleOf({ theme = GEMS, look = 'dark', mode = 'swap', pieces }: Partial<Style>): Style {
  return { theme, look, mode, pieces };
}

export function devicePixels(size: number): number {
  return Math.max(1, Math.round(size * devicePixelRatio));
}

/** Paints now or, if it `needs` looks, when those arrive: unless the canvas has been redrawn or freed by then. */
export function paintWhenReady(
  { canvas }: Pen,
  needs: Needs | undefined,
  paint: () => void,
  redraw: () => void,
): void {
  const { width } = canvas;
  canvas.oncontextrestored = redraw;
  const pending = looksPending(needs);
  if (pending)
    void pending.then(() => canvas.oncontextrestored === redraw && canvas.width === width && paint());
  else paint();
}

function drawIcon(canvas: HTMLCanvasElement, size: number, paint: Painter, needs?: Needs): void {
  const pixels = devicePixels(size);
  const pen = blank(pixels, pixels, canvas);
  canvas.style.width = canvas.style.height = `${size}px`;
  paintWhenReady(
    pen,
    needs,
    () => drawSprite(pen, pixels, paint),
    () => drawIcon(canvas, size, paint, needs),
  );
}

/** Sizes `canvas` to `size` CSS pixels square, and draws the piece that a level-file token names. */
export function drawPiece(
  canvas: HTMLCanvasElement,
  token: string,
  size: number,
  style: Partial<Style> = {},
): void {
  const own = ownPiece(token, style.pieces ?? []);
  drawIcon(canvas, size, (pen) => paintPiece(pen, token, styleOf(style)), {
    pieces: own && [own],
    board: [[token]],
  });
}

/** As {@link drawPiece}, for 1 to 3 layers of jelly. */
export function drawJelly(canvas: HTMLCanvasElement, layers: number, size: number, theme = GEMS): void {
  drawIcon(
    canvas,
    size,
    skinned(theme, (pen) => later.paintJelly(pen, layers), `jelly-${layers}`, 'jelly'),
  );
}

/** As {@link drawPiece}, for a goal named as in a level file: `red`, `jelly`, `score`, one of the style's pieces… */
export function drawGoal(
  canvas: HTMLCanvasElement,
  kind: string,
  size: number,
  style: Partial<Style> = {},
): void {
  const own = style.pieces?.find(({ name }) => name === kind);
  drawIcon(canvas, size, (pen) => paintGoal(pen, kind, styleOf(style)), {
    pieces: own && [own],
    hasPowerUps: POWER_UP_GOALS.has(kind),
  });
}

/** As {@link drawPiece}, for a part of a board's shape. */
export function drawPart(
  canvas: HTMLCanvasElement,
  name: ShapePart['name'],
  size: number,
  style: Style,
): void {
  drawIcon(canvas, size, (pen) => shapes()?.paintPart(pen, name, style), { shape: true });
}
