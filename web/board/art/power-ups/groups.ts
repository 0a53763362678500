// In tap mode, a group that would leave a special stands on a floor of its colour, and each of its tiles shows which.
import { blit } from '../atlas.ts';
import { box, fill, inked, oval, type Pen, placed, radial } from '../paint.ts';
import { fade, GOLD, INK, rampOf } from '../palette.ts';
import { paintPiece } from '../pieces.ts';
import type { Sprites } from '../sprites.ts';
import { partsOf } from '../token.ts';

const MARK_SIZE = 0.56;
/** From the middle of a tile to that of its mark, which leaves most of the tile's outline in view. */
const MARK_OFFSET = 0.21;

/** Under the tile `token`, whose middle is at `x`, `y`. */
export function drawGroupFloor(pen: Pen, sprites: Sprites, token: string, x: number, y: number): void {
  const ramp = rampOf(partsOf(token)?.color);
  const slot = sprites.slot(`group ${ramp[2]}`, (inner) =>
    fill(inner, box(-50, -50, 100, 100, 12), fade(ramp[2], 0.42)),
  );
  blit(pen, slot, x, y);
}

/** Over a tile of a group that `leaves` that token. It moves to the left of a tile that carries something. */
export function drawGroupMark(
  pen: Pen,
  sprites: Sprites,
  leaves: string,
  x: number,
  y: number,
  carries: boolean,
): void {
  const slot = sprites.slot(`leaves ${leaves}`, (inner) => {
    inked(inner, oval(0, 0, 43), radial(inner, [0, 0], 43, ['#ffffff', '#ffffff', GOLD[3]]), INK, 4);
    placed(inner, [0, 0], 0.94, () => paintPiece(inner, leaves, { ...sprites.style, look: 'light' }));
  });
  blit(pen, slot, x + (carries ? -MARK_OFFSET : MARK_OFFSET), y + MARK_OFFSET, MARK_SIZE);
}
