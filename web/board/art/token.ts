// What the engine says of a token. It is asked once for each, since every frame needs the answers.
import { type PieceParts, type PieceView, pieceParts, tileToken } from '../engine.ts';
import { COLOR_NAMES, type Color, colorNamed } from './palette.ts';

export type Shape = PieceParts['shape'];
export type Parts = Omit<PieceParts, 'color'> & { color: Color | undefined };

export const POWER_UPS = ['rowRocket', 'columnRocket', 'bomb', 'dart'] as const satisfies Shape[];
export type PowerUp = (typeof POWER_UPS)[number];

const known = new Map<string, Parts | undefined>();

/** Nothing for text that is no token. */
export function partsOf(token: string): Parts | undefined {
  if (!known.has(token)) {
    const parts = pieceParts(token);
    known.set(token, parts ? { ...parts, color: parts.color && colorNamed(parts.color) } : undefined);
  }
  return known.get(token);
}

export function isShape(token: string | undefined, shape: Shape): boolean {
  return token !== undefined && partsOf(token)?.shape === shape;
}

export function isPowerUp(token: string): boolean {
  return POWER_UPS.includes(partsOf(token)?.shape as PowerUp);
}

/** The token of a tile, a special, a virus or a half. */
export function tokenOf(shape: Shape, color: Color): string {
  const token = tileToken(shape, COLOR_NAMES[color]);
  if (!token) throw new Error(`A piece of the shape "${shape}" has no colour.`);
  return token;
}

/** The level's own piece that a token is or carries. */
export function ownPiece(token: string, pieces: readonly PieceView[]): PieceView | undefined {
  const own = partsOf(token)?.own;
  return own ? pieces.find((piece) => piece.token === own) : undefined;
}

export function ownPieces(pieces: readonly PieceView[]): PieceView[] {
  return pieces.filter(({ token }) => token);
}

/** The side of a piece's square sprite, in cells. */
export function sideOf(piece: PieceView | undefined): number {
  return piece ? Math.max(piece.columns, piece.rows) : 1;
}

export const SPECIALS = ['rowStripe', 'columnStripe', 'wrapped', 'flame', 'star', 'nova', 'primed'] as const;
export const PILLS = ['tile', 'halfRight', 'halfLeft', 'halfUp', 'halfDown'] as const;
