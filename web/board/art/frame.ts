// The board's frame. It is drawn in cell units.

import { cellAt, cellsOf } from '../cells.ts';
import type { PieceView, ShapeView } from '../engine.ts';
import { blit } from './atlas.ts';
import { later } from './later.ts';
import { shapes } from './lazyLooks.ts';
import { outlineOf } from './outline.ts';
import { box, clipped, fill, inked, linear, type Pen, shadowed, stroke, svg } from './paint.ts';
import { type Look, SURFACES } from './palette.ts';
import type { Style } from './pieces.ts';
import type { Sprites } from './sprites.ts';
import type { Theme } from './themes.ts';

/** A board to draw. A stage's view is one. */
export interface Picture {
  /** Tokens, in rows from the top. */
  board: readonly (readonly string[])[];
  jelly?: readonly (readonly number[])[];
  /** Tokens too. */
  cover?: readonly (readonly string[])[];
  paint?: readonly (readonly boolean[])[];
  /** Each by its top left cell. */
  buried?: readonly { corner: string; piece: string }[];
  /** The level's table of pieces, if it has any of its own. */
  pieces?: readonly PieceView[];
  /** The cells where cargo leaves. */
  exits?: readonly string[];
  /** There is none if pieces simply enter at the top and fall down. */
  shape?: ShapeView;
  mode?: Style['mode'];
}

/** A picture's size in cells, and the room that its frame needs on each side. */
export interface Extent {
  columns: number;
  rows: number;
  side: number;
  top: number;
  bottom: number;
}

export function extentOf({ board, mode, exits, shape }: Picture, theme?: Theme): Extent {
  const size = { columns: Math.max(1, ...board.map((row) => row.length)), rows: Math.max(1, board.length) };
  if (mode === 'capsule') return { ...size, side: 0.5, top: 1.6, bottom: 0.55 };
  // Sources, portals and exits can be on any side.
  const around = theme?.skin?.image('frame') ? 0.5 : shape && 0.42;
  if (around) return { ...size, side: around, top: around, bottom: around };
  return { ...size, side: 0.22, top: 0.22, bottom: exits?.length ? 0.42 : 0.3 };
}

function paintRim(pen: Pen, shape: Path2D, rows: number, look: Look, width: number): void {
  const { rim, edge, well, shadow } = SURFACES[look];
  const down = (colors: readonly string[]): CanvasGradient => linear(pen, [0, 0], [0, rows], colors);
  shadowed(pen, shadow, 0.06, [0, 0.06], () => stroke(pen, shape, edge, width * 2 + 0.04));
  stroke(pen, shape, down(rim), width * 2);
  stroke(pen, shape, '#ffffff38', width * 1.45);
  stroke(pen, shape, edge, width * 0.8);
  inked(pen, shape, down(well), well[0], width * 0.25);
}

function paintBottle(pen: Pen, { columns, rows }: Extent, look: Look): Path2D {
  const [left, right, floor] = [-0.08, columns + 0.08, rows + 0.08];
  const entry = Math.floor(columns / 2);
  const [neckLeft, neckRight] = [Math.max(left, entry - 1.25), Math.min(right, entry + 1.25)];
  const shoulder = Math.min(0.6, (neckLeft - left) / 2);
  const glass = new Path2D();
  glass.moveTo(neckRight, -1.2);
  glass.arcTo(neckRight, -0.62, right, -0.62, shoulder / 2);
  glass.arcTo(right, -0.62, right, floor, shoulder);
  glass.arcTo(right, floor, left, floor, 0.4);
  glass.arcTo(left, floor, left, 0, 0.4);
  glass.arcTo(left, -0.62, neckLeft, -0.62, shoulder);
  glass.arcTo(neckLeft, -0.62, neckLeft, -1.2, shoulder / 2);
  glass.lineTo(neckLeft, -1.2);
  glass.closePath();
  paintRim(pen, glass, rows, look, 0.26);
  const { rim, edge } = SURFACES[look];
  const lip = box(neckLeft - 0.38, -1.54, neckRight - neckLeft + 0.76, 0.44, 0.2);
  inked(pen, lip, linear(pen, [0, -1.54], [0, -1.1], rim), edge, 0.03);
  stroke(pen, svg(`M${neckLeft - 0.1} -1.41h0.9`), '#ffffffa0', 0.08);
  if (look !== 'contrast') {
    const sheen = linear(pen, [0, 0], [0, rows * 0.8], ['#ffffff26', '#ffffff00']);
    stroke(pen, svg(`M0.4 0.2V${rows * 0.8}`), sheen, 0.36);
    stroke(pen, svg(`M0.85 0.1V${rows * 0.5}`), sheen, 0.1);
  }
  return glass;
}

/** The rim or the bottle, and the floor within it. Returns that floor's outline. */
export function paintWell(pen: Pen, picture: Picture, look: Look): Path2D {
  const extent = extentOf(picture);
  if (picture.mode === 'capsule') return paintBottle(pen, extent, look);
  const shape = outlineOf(cellsOf(picture.board), 0.16, 0.3);
  paintRim(pen, shape, extent.rows, look, 0.15);
  return shape;
}

export function paintChequer(pen: Pen, shape: Path2D, { board, mode }: Picture, look: Look): void {
  clipped(pen, shape, () => {
    if (mode === 'capsule') pen.globalAlpha = 0.5;
    for (const [x, y] of cellsOf(board)) {
      if ((x + y) % 2 === 0) fill(pen, box(x + 0.02, y + 0.02, 0.96, 0.96, 0.12), SURFACES[look].checker);
    }
  });
}

/** The frame and the chequered floor: all that stays the same through a game. */
export function paintFrame(pen: Pen, picture: Picture, sprites: Sprites): void {
  const { look, theme } = sprites.style;
  if (theme.skin) theme.skin.paintBoard(pen, picture, look);
  else paintChequer(pen, paintWell(pen, picture, look), picture, look);
  shapes()?.paintGround(pen, picture, sprites);
  // A shape draws its own exits, which point the way of gravity.
  if (picture.shape) return;
  for (const exit of picture.exits ?? []) {
    const [x, y] = cellAt(exit);
    blit(pen, sprites.part(later.paintExit, ['exit']), x + 0.5, y + 1.17, 0.46);
  }
}
