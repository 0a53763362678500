// The looks of a level's own pieces. This folder is one chunk, fetched when a level first needs it.
import { type Pen, type Point, placed } from '../paint.ts';
import type { Color } from '../palette.ts';
import { canDraw } from '../symbols.ts';
import { BAKERY } from './bakery.ts';
import { BUILT_IN, stickerOf } from './borrowed.ts';
import { COVERS } from './covers.ts';
import type { Breaking, Design, Dress } from './design.ts';
import { FINDS } from './finds.ts';
import { paintColorBadge, paintCountdown, paintPlate, paintWinder } from './labels.ts';
import { LIVING } from './living.ts';
import { PAGEANT } from './pageant.ts';
import { paintAlone, paintInPlace } from './places.ts';
import { STORES } from './stores.ts';

export type { Dress };

const DESIGNS = new Map(
  Object.entries({ ...BAKERY, ...STORES, ...LIVING, ...PAGEANT, ...COVERS, ...FINDS, ...BUILT_IN }),
);

/** What stands in for an emoji that this device cannot draw. */
const USUAL_LOOKS: Record<Dress['on'], string> = {
  board: 'biscuit',
  cover: 'ice',
  tile: 'ribbon',
  buried: 'bone',
};

export const LOOK_NAMES: readonly string[] = [...DESIGNS.keys()];

function designOf(look: string): Design {
  return DESIGNS.get(look) ?? stickerOf(look);
}

type TilePainter = (pen: Pen, color: Color) => void;

function drawableLook({ look, on }: Dress): string {
  return DESIGNS.has(look) || canDraw(look) ? look : USUAL_LOOKS[on];
}

function paintColor(pen: Pen, at: Point, { color }: Dress, paintTile: TilePainter): void {
  if (color) placed(pen, at, 1, () => paintColorBadge(pen, (inner) => paintTile(inner, color)));
}

/**
 * Paints a piece in a square sprite whose side is its longer side, filling the centred rectangle of its
 * proportions. `paintTile` paints a plain tile of the theme, for the badge of a piece with a colour.
 */
export function paintLook(pen: Pen, dress: Dress, paintTile: TilePainter): void {
  const { on, layers, countdown, columns, rows } = dress;
  const look = drawableLook(dress);
  const [right, bottom] = [columns * 50, rows * 50];
  const isStopwatch = countdown && on === 'tile' && look === 'timer';
  placed(pen, [0, 0], 1 / Math.max(columns, rows), () => {
    // Emblems and badges are shrunk from layers the size of the whole sprite.
    pen.imageSmoothingQuality = 'high';
    // A cover's number goes at the top, to leave in view that of the piece under it.
    const corner = (inset: number): Point => [right - inset, (bottom - inset) * (on === 'cover' ? -1 : 1)];
    if (isStopwatch) placed(pen, corner(30), 1, paintWinder, 0.45);
    else paintInPlace(pen, designOf(look), dress);
    if (countdown) placed(pen, corner(30), 1, () => paintCountdown(pen, layers));
    else if (layers > 1) placed(pen, corner(20), 1, () => paintPlate(pen, layers));
    paintColor(pen, [20 - right, 20 - bottom], dress, paintTile);
  });
}

/** Paints what a piece is, filling one cell, with no number and nothing of where it lies. */
export function paintIcon(pen: Pen, dress: Dress, paintTile: TilePainter): void {
  pen.imageSmoothingQuality = 'high';
  paintAlone(pen, designOf(drawableLook(dress)), dress);
  paintColor(pen, [-30, -30], dress, paintTile);
}

export function breakingOf(look: string): Breaking {
  return designOf(look).breaking;
}
