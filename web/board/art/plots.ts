// What a board's floor holds.
import { cellAt } from '../cells.ts';
import type { PieceView } from '../engine.ts';
import type { Picture } from './frame.ts';
import type { Point } from './paint.ts';
import { ownPiece } from './token.ts';

export interface Plot {
  token: string;
  piece: PieceView;
  corner: Point;
}

/** Where things are buried. */
export function plotsOf({ buried = [], pieces = [] }: Picture): Plot[] {
  return buried.flatMap(({ corner, piece: token }) => {
    const piece = ownPiece(token, pieces);
    return piece ? [{ token, piece, corner: cellAt(corner) }] : [];
  });
}

export function isInPlot({ corner: [left, top], piece }: Plot, x: number, y: number): boolean {
  return x >= left && x < left + piece.columns && y >= top && y < top + piece.rows;
}

export function hasFloor({ jelly = [], paint = [], buried = [], shape }: Picture): boolean {
  return Boolean(shape) || buried.length > 0 || [...jelly, ...paint].some((row) => row.some(Boolean));
}
