// Which of a skin's pictures each piece gets.

import { ownKey } from '../../wasm/skin.js';
import { paintCountdown, paintPlate } from '../art/looks/labels.ts';
import { type Pen, type Point, placed, TAU } from '../art/paint.ts';
import { COLOR_NAMES } from '../art/palette.ts';
import type { Subject } from '../art/pieces.ts';
import { POWER_UPS, type Shape, sideOf } from '../art/token.ts';
import type { PieceView } from '../engine.ts';
import { drawWithin } from './images.ts';
import type { Skin } from './skin.ts';

/** The keys of pieces that have a colour, and how far each picture is turned. */
const MARKS: Partial<Record<Shape, [key: string, turns?: number]>> = {
  rowStripe: ['row-stripe'],
  columnStripe: ['column-stripe'],
  wrapped: ['wrapped'],
  flame: ['flame'],
  star: ['star'],
  nova: ['nova'],
  primed: ['primed'],
  virus: ['virus'],
  halfRight: ['half'],
  halfDown: ['half', 0.25],
  halfLeft: ['half', 0.5],
  halfUp: ['half', 0.75],
};

const COLORLESS: Partial<Record<Shape, string[]>> = {
  prism: ['prism'],
  rowRocket: ['row-rocket', 'rocket'],
  columnRocket: ['column-rocket', 'rocket'],
  bomb: ['bomb'],
  dart: ['dart'],
  cargo: ['cargo'],
  stone: ['stone'],
  moss: ['moss'],
  wall: ['wall'],
};

function paintColored(pen: Pen, skin: Skin, { shape, color, mode, theme }: Subject): boolean {
  const [key, turns = 0] = (shape === 'tile' && mode === 'capsule' ? ['pill'] : MARKS[shape]) ?? [];
  if (!key || !color) return false;
  const whole = skin.picture(`${COLOR_NAMES[color]}-${key}`);
  const top = whole ?? skin.picture(key);
  if (!top) return false;
  if (!whole) theme.paint(pen, color);
  placed(pen, [0, 0], 1, top, turns * TAU);
  return true;
}

export function paintPiece(pen: Pen, skin: Skin, subject: Subject): boolean {
  const { shape, number, pose } = subject;
  if (shape === 'crate') return paintLayered(pen, skin, 'crate', number, [30, 30]);
  const picture = skin.picture(...(COLORLESS[shape] ?? []));
  if (!picture) return paintColored(pen, skin, subject);
  const isTurned = shape === 'columnRocket' && skin.image('column-rocket') === undefined;
  // A power-up's effect takes its place as it goes off.
  const isSpent = pose === 'bursting' && POWER_UPS.some((each) => each === shape);
  if (!isSpent) placed(pen, [0, 0], 1, picture, isTurned ? -TAU / 4 : 0);
  return true;
}

/** One picture for any number of layers is given that number on a plate. */
function paintLayered(pen: Pen, skin: Skin, key: string, layers: number, at: Point, size = [1, 1]): boolean {
  const [exact, [columns = 1, rows = 1]] = [skin.image(`${key}-${layers}`), size];
  const image = exact === undefined ? skin.image(key) : exact;
  if (image === undefined) return false;
  drawWithin(pen, image, columns * 100, rows * 100);
  if (exact === undefined && layers > 1) placed(pen, at, 1, () => paintPlate(pen, layers));
  return true;
}

export function paintOwn(pen: Pen, skin: Skin, piece: PieceView, number: number | undefined): boolean {
  const { columns, rows, countdown, on } = piece;
  const key = ownKey(piece.name);
  if (number === undefined) return paintLayered(pen, skin, key, 1, [0, 0]);
  // A cover's number goes at the top, to leave in view that of the piece under it.
  const corner = (inset: number): Point => [
    columns * 50 - inset,
    (rows * 50 - inset) * (on === 'cover' ? -1 : 1),
  ];
  let isPainted = false;
  placed(pen, [0, 0], 1 / sideOf(piece), () => {
    isPainted = paintLayered(pen, skin, key, countdown ? 1 : number, corner(20), [columns, rows]);
    if (isPainted && countdown) placed(pen, corner(30), 1, () => paintCountdown(pen, number));
  });
  return isPainted;
}
