// A whole board that does not move, for thumbnails and the editor. It is no part of the first load.
import { blit } from './atlas.ts';
import { blank } from './canvases.ts';
import { paintFloor, paintFloorTags } from './floor.ts';
import { extentOf, type Picture, paintFrame } from './frame.ts';
import { shapes } from './lazyLooks.ts';
import type { Pen } from './paint.ts';
import type { Style } from './pieces.ts';
import { Sprites } from './sprites.ts';
import { devicePixels, paintWhenReady, styleOf } from './stills.ts';
import { sideOf } from './token.ts';

/** Where a drawn picture's cells lie on its canvas, in CSS pixels. */
export interface Placement {
  left: number;
  top: number;
  cell: number;
  width: number;
  height: number;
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

/** A big piece is drawn once, from the first of its cells. */
function paintTokens(pen: Pen, rows: Picture['board'], sprites: Sprites): void {
  const taken = new Set<string>();
  for (const [y, row] of rows.entries()) {
    for (const [x, token] of row.entries()) {
      if (taken.has(`${x} ${y}`)) continue;
      const own = sprites.ownPiece(token);
      const { columns = 1, rows = 1 } = own ?? {};
      for (let at = 1; at < columns * rows; at++)
        taken.add(`${x + (at % columns)} ${y + Math.floor(at / columns)}`);
      blit(pen, sprites.piece(token), x + columns / 2, y + rows / 2, sideOf(own));
    }
  }
}

/** Sizes `canvas` to hold a board and its frame at about `cell` CSS pixels a cell, and draws it. */
export function drawBoard(
  canvas: HTMLCanvasElement,
  picture: Picture,
  cell: number,
  style: Partial<Style> = {},
): Placement {
  const size = devicePixels(cell);
  const extent = extentOf(picture, style.theme);
  const [left, top] = [Math.ceil(extent.side * size), Math.ceil(extent.top * size)];
  const pen = blank(
    extent.columns * size + left * 2,
    top + Math.ceil((extent.rows + extent.bottom) * size),
    canvas,
  );
  pen.setTransform(size, 0, 0, size, left, top);
  const paint = (): void => {
    const sprites = spritesFor(size, styleOf({ ...style, mode: picture.mode, pieces: picture.pieces }));
    paintFrame(pen, picture, sprites);
    paintFloor(pen, picture, sprites);
    shapes()?.paintMoving(pen, picture, sprites);
    for (const rows of [picture.board, picture.cover ?? []]) paintTokens(pen, rows, sprites);
    shapes()?.paintFittings(pen, picture, sprites);
    paintFloorTags(pen, picture, sprites);
  };
  paintWhenReady(pen, picture, paint, () => drawBoard(canvas, picture, cell, style));
  const css = (pixels: number): number => pixels / devicePixelRatio;
  const [width, height] = [css(canvas.width), css(canvas.height)];
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  return { left: css(left), top: css(top), cell: css(size), width, height };
}
