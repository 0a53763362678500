import { blit } from '../art/atlas.ts';
import type { Point } from '../art/paint.ts';
import { GOLD } from '../art/palette.ts';
import type { PieceView } from '../engine.ts';
import { flare } from './blasts.ts';
import { type Effects, easeOut, fading } from './effects.ts';

/** Holds a buried piece up over the tiles, where it is seen whole for the first time. */
export function unearth(effects: Effects, [x, y]: Point, piece: PieceView, still: boolean): void {
  const size = 0.9 + Math.min(piece.columns, piece.rows) * 0.5;
  flare(effects, [x, y], GOLD, size * 1.8, 700);
  effects.add('words', 900, (pen, progress) => {
    const risen = still ? 1 : easeOut(Math.min(1, progress * 2.5));
    pen.globalAlpha = fading(progress, 0.7);
    blit(pen, effects.sprites.icon(piece, size), x, y - (still ? 0 : risen * 0.25), size * (0.5 + risen / 2));
  });
}
