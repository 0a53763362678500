import type { Point } from './art/paint.ts';
import { isShape } from './art/token.ts';

export interface Move {
  from: string;
  to: string;
  /** The cells that a tap takes, or that a capsule passes. */
  path?: readonly string[];
}

export function isTap({ from, to }: Move): boolean {
  return from === to;
}

/** The cells that a move is pointed out on. */
export function cellsOfMove(move: Move): readonly string[] {
  return isTap(move) && move.path ? move.path : [move.from, move.to];
}

export function moveInWords(move: Move): string {
  return isTap(move) ? `tap ${move.to}` : `${move.from} to ${move.to}`;
}

/** The spreadsheet name of a cell: column 2 of row 0 is `c1`. */
export function cellName(x: number, y: number): string {
  return `${String.fromCharCode(97 + x)}${y + 1}`;
}

export function cellAt(name: string): Point {
  return [name.charCodeAt(0) - 97, Number(name.slice(1)) - 1];
}

export function centreOf(name: string): Point {
  const [x, y] = cellAt(name);
  return [x + 0.5, y + 0.5];
}

/** Every cell of a grid of tokens that is not a hole. */
export function cellsOf(board: readonly (readonly string[])[]): Point[] {
  return board.flatMap((row, y) =>
    row.flatMap((token, x): Point[] => (isShape(token, 'hole') ? [] : [[x, y]])),
  );
}
