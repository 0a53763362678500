// What lies between the frame and the pieces: paint, buried pieces, jelly and a shape's signs. The board's is drawn in cell units.

import { blit } from './atlas.ts';
import type { Picture } from './frame.ts';
import { shapes } from './lazyLooks.ts';
import { outlineOf } from './outline.ts';
import {
  box,
  clipped,
  fill,
  inked,
  isolated,
  line,
  type Pen,
  type Point,
  piped,
  placed,
  stroke,
  svg,
} from './paint.ts';
import { GOLD, INK, type Look, PAINT } from './palette.ts';
import type { Style } from './pieces.ts';
import { plotsOf } from './plots.ts';
import type { Sprites } from './sprites.ts';
import { sideOf } from './token.ts';

/** Lighter than a dark floor and darker than a light one. */
const COATS: Record<Look, [coat: string, streak: string, edge: string]> = {
  dark: [PAINT[1], PAINT[2], PAINT[4]],
  light: [PAINT[2], PAINT[3], PAINT[0]],
  contrast: [PAINT[0], PAINT[2], '#ffffff'],
};
const STREAKS_A_CELL = 4;

/** The icon of paint: a streaked patch that drips. */
export function paintWetCell(pen: Pen): void {
  const patch = svg(
    'M-26-41H26Q40-41 40-27V22A8 8 0 0 1 24 22V17A5 5 0 0 0 14 17V36A9 9 0 0 1-4 36V20A6 6 0 0 0-16 20V25A12 12 0 0 1-40 25V-27Q-40-41-26-41Z',
  );
  inked(pen, patch, PAINT[2], PAINT[0], 3);
  clipped(pen, patch, () => {
    for (let x = -100; x < 50; x += 25) stroke(pen, svg(`M${x} 50l100-100`), PAINT[3], 7);
    stroke(pen, patch, PAINT[4], 5);
  });
}

/** One coat over all painted cells. Its streaks and its edge tell it from the floor without colour. */
function paintCoat(pen: Pen, paint: NonNullable<Picture['paint']>, { look, theme }: Style): void {
  const cells = paint.flatMap((row, y) =>
    row.flatMap((isPainted, x): Point[] => (isPainted ? [[x, y]] : [])),
  );
  const patch = theme.skin?.picture('paint');
  if (patch) for (const [x, y] of cells) placed(pen, [x + 0.5, y + 0.5], 0.01, patch);
  if (patch || cells.length === 0) return;
  const [coat, streak, edge] = COATS[look];
  const shape = outlineOf(cells, 0.16, 0.08);
  const reach = paint.length + (paint[0]?.length ?? 0);
  fill(pen, shape, coat);
  clipped(pen, shape, () => {
    for (let at = 0; at < reach; at += 1 / STREAKS_A_CELL) {
      const slant = line([
        [at, 0],
        [0, at],
      ]);
      stroke(pen, slant, streak, 0.065);
    }
    stroke(pen, shape, edge, 0.08);
  });
}

export function paintFloor(pen: Pen, picture: Picture, sprites: Sprites): void {
  const { jelly = [], paint = [] } = picture;
  const plots = plotsOf(picture);
  paintCoat(pen, paint, sprites.style);
  for (const { token, piece, corner } of plots) {
    const [x, y] = corner;
    blit(pen, sprites.piece(token), x + piece.columns / 2, y + piece.rows / 2, sideOf(piece));
  }
  for (const [y, row] of jelly.entries()) {
    for (const [x, layers] of row.entries()) {
      // Thick jelly would hide paint altogether, so there it leaves a margin.
      if (layers > 0) blit(pen, sprites.jelly(layers), x + 0.5, y + 0.5, paint[y]?.[x] ? 0.86 : 1);
    }
  }
  for (const { piece, corner } of plots) {
    const rope = box(corner[0] + 0.035, corner[1] + 0.035, piece.columns - 0.07, piece.rows - 0.07, 0.1);
    piped(pen, rope, GOLD[0], 0.05, INK, 0.014);
    isolated(pen, () => {
      pen.setLineDash([0.09, 0.1]);
      stroke(pen, rope, GOLD[3], 0.05);
    });
  }
  shapes()?.paintSigns(pen, picture, sprites);
}

/** Tiles hide most of the floor, so tags over them, where they leave a gap, say what is buried and how deep jelly is. */
export function paintFloorTags(pen: Pen, picture: Picture, sprites: Sprites): void {
  for (const { piece, corner } of plotsOf(picture))
    blit(pen, sprites.tag(piece), corner[0] + 0.17, corner[1] + 0.17, 0.56);
  for (const [y, row] of (picture.jelly ?? []).entries()) {
    for (const [x, layers] of row.entries())
      if (layers > 1) blit(pen, sprites.jellyTag(layers), x + 0.5, y + 0.5, 1);
  }
}
