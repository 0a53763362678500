// A level's own pieces, in their looks.
import type { PieceView } from '../engine.ts';
import { looks } from './lazyLooks.ts';
import type { Dress } from './looks/index.ts';
import { box, inked, type Pen, placed } from './paint.ts';
import { colorNamed, INK } from './palette.ts';
import type { Style } from './pieces.ts';
import { drawSymbol } from './symbols.ts';
import type { Theme } from './themes.ts';

function dressOf({ look, on, countdown, color, columns, rows }: PieceView, layers: number): Dress {
  return { look, on, layers, countdown, color: color && colorNamed(color), columns, rows };
}

/** Words on a card, for what has no picture. */
export function paintStandIn(pen: Pen, text: string, columns = 1, rows = 1): void {
  placed(pen, [0, 0], 1 / Math.max(columns, rows), () => {
    inked(pen, box(6 - columns * 50, 6 - rows * 50, columns * 100 - 12, rows * 100 - 12, 14), '#fff', INK, 3);
    placed(pen, [0, 0], 0.8, () => drawSymbol(pen, text));
  });
}

/** A piece as it lies, with its layers or its moves. What is on a tile or over one leaves that to the caller. */
export function paintOwn(pen: Pen, piece: PieceView, number: number, theme: Theme): void {
  if (theme.skin?.paintOwn(pen, piece, number)) return;
  const art = looks();
  const text = `${piece.token}${number !== 1 || piece.countdown ? number : ''}`;
  if (art) art.paintLook(pen, dressOf(piece, number), theme.paint);
  else if (piece.on === 'cover' || piece.on === 'tile')
    placed(pen, [piece.on === 'tile' ? 23 : -23, 23], 0.54, () => paintStandIn(pen, text));
  else paintStandIn(pen, text, piece.columns, piece.rows);
}

/** What a piece is, in one cell, whatever its size and wherever it lies. */
export function paintOwnIcon(pen: Pen, piece: PieceView, theme: Theme): void {
  if (theme.skin?.paintOwn(pen, piece)) return;
  const art = looks();
  if (art) art.paintIcon(pen, dressOf(piece, 1), theme.paint);
  else paintStandIn(pen, piece.token ?? '');
}

/** Where two pieces look alike, one that is not square is drawn in its own proportions. */
export function paintOwnGoal(pen: Pen, piece: PieceView, { pieces = [], theme }: Style): void {
  const isTwin = (other: PieceView): boolean =>
    other !== piece && other.look === piece.look && other.color === piece.color;
  if (piece.columns !== piece.rows && pieces.some(isTwin)) paintOwn(pen, piece, 1, theme);
  else paintOwnIcon(pen, piece, theme);
}
