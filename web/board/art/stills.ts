// Pictures that do not move, for counters, palettes, thumbnails and the editor.
import { blit } from './atlas.ts';
import { blank } from './canvases.ts';
import { extentOf, type Picture, paintFrame, paintJellies } from './frame.ts';
import { paintJelly, paintMedal } from './obstacles.ts';
import { drawSprite, type Painter, placed } from './paint.ts';
import { colorNamed } from './palette.ts';
import { paintPiece, type Style } from './pieces.ts';
import { Sprites } from './sprites.ts';
import { GEMS } from './themes.ts';

/** Where a drawn picture's cells lie on its canvas, in CSS pixels. */
export interface Placement {
  left: number;
  top: number;
  cell: number;
  width: number;
  height: number;
}

const GOAL_TOKENS: Record<string, string> = {
  crate: '#1',
  lock: '.!',
  stone: 's',
  moss: 'm',
  cargo: '$',
  virus: 'r=',
  special: 'p-',
};

function styleOf({ theme = GEMS, look = 'dark', mode = 'swap' }: Partial<Style>): Style {
  return { theme, look, mode };
}

function devicePixels(size: number): number {
  return Math.max(1, Math.round(size * devicePixelRatio));
}

function drawIcon(canvas: HTMLCanvasElement, size: number, paint: Painter): void {
  const pixels = devicePixels(size);
  drawSprite(blank(pixels, pixels, canvas), pixels, paint);
  canvas.style.width = canvas.style.height = `${size}px`;
  canvas.oncontextrestored = () => drawIcon(canvas, size, paint);
}

/** Sizes `canvas` to `size` CSS pixels square, and draws the piece that a level-file token names. */
export function drawPiece(
  canvas: HTMLCanvasElement,
  token: string,
  size: number,
  style: Partial<Style> = {},
): void {
  drawIcon(canvas, size, (pen) => paintPiece(pen, token, styleOf(style)));
}

/** As {@link drawPiece}, for 1 to 3 layers of jelly. */
export function drawJelly(canvas: HTMLCanvasElement, layers: number, size: number): void {
  drawIcon(canvas, size, (pen) => paintJelly(pen, layers));
}

/** As {@link drawPiece}, for a goal named as in a level file: `red`, `jelly`, `score`… */
export function drawGoal(
  canvas: HTMLCanvasElement,
  kind: string,
  size: number,
  style: Partial<Style> = {},
): void {
  const piece =
    (token: string): Painter =>
    (pen) =>
      paintPiece(pen, token, styleOf(style));
  const token = colorNamed(kind) ?? GOAL_TOKENS[kind];
  drawIcon(canvas, size, (pen) => {
    if (token) piece(token)(pen);
    else if (kind === 'jelly') placed(pen, [0, 0], 0.86, () => paintJelly(pen, 2));
    else if (kind === 'tiles') {
      placed(pen, [0, -20], 0.6, piece('y'));
      placed(pen, [-21, 19], 0.6, piece('r'));
      placed(pen, [22, 18], 0.6, piece('b'));
    } else paintMedal(pen);
  });
}

/** The editor redraws on every stroke and a list draws many thumbnails, so the last few atlases are kept. */
const ATLASES_KEPT = 4;
let recent: Sprites[] = [];

function spritesFor(size: number, style: Style): Sprites {
  const sprites = recent.find((each) => each.suits(size, style)) ?? new Sprites(size, style);
  recent = [sprites, ...recent.filter((each) => each !== sprites)];
  for (const old of recent.splice(ATLASES_KEPT)) old.release();
  return sprites;
}

/** Sizes `canvas` to hold a board and its frame at about `cell` CSS pixels a cell, and draws it. */
export function drawBoard(
  canvas: HTMLCanvasElement,
  picture: Picture,
  cell: number,
  style: Partial<Style> = {},
): Placement {
  const size = devicePixels(cell);
  const sprites = spritesFor(size, styleOf({ ...style, mode: picture.mode }));
  const extent = extentOf(picture);
  const [left, top] = [Math.ceil(extent.side * size), Math.ceil(extent.top * size)];
  const pen = blank(
    extent.columns * size + left * 2,
    top + Math.ceil((extent.rows + extent.bottom) * size),
    canvas,
  );
  pen.setTransform(size, 0, 0, size, left, top);
  paintFrame(pen, picture, sprites);
  paintJellies(pen, picture, sprites);
  for (const [y, row] of picture.board.entries()) {
    for (const [x, token] of row.entries()) blit(pen, sprites.piece(token), x + 0.5, y + 0.5);
  }
  canvas.oncontextrestored = () => drawBoard(canvas, picture, cell, style);
  const css = (pixels: number): number => pixels / devicePixelRatio;
  const [width, height] = [css(canvas.width), css(canvas.height)];
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  return { left: css(left), top: css(top), cell: css(size), width, height };
}
