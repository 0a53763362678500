import { isHalf, paintGlyph, paintPill } from './capsules.ts';
import { paintLock, paintPrimed, paintPrism, paintUndealt, SPECIALS } from './marks.ts';
import { paintCargo, paintCrate, paintMoss, paintStone, paintWall } from './obstacles.ts';
import {
  bordered,
  glow,
  inked,
  layer,
  oval,
  type Painter,
  type Pen,
  placed,
  radial,
  shadowed,
  stamp,
  tint,
} from './paint.ts';
import { fade, type Look } from './palette.ts';
import { GEMS, type Theme } from './themes.ts';
import { type Piece, parseToken, rampOf } from './token.ts';
import { type Mood, paintVirus } from './viruses.ts';

/** All that decides how a token is drawn. */
export interface Style {
  theme: Theme;
  look: Look;
  /** In `capsule` mode plain tiles are pills. */
  mode: 'swap' | 'slide' | 'capsule';
}

export type Pose = Mood | 'bursting';

const COLORLESS: Record<string, Painter> = {
  '*': paintPrism,
  s: paintStone,
  $: paintCargo,
  m: paintMoss,
  '#': paintWall,
};

function paintTile(pen: Pen, { color, mark }: Piece, { theme, mode }: Style, pose: Pose): void {
  const ramp = rampOf(color);
  const tile: Painter = color ? (inner) => theme.paint(inner, color) : paintUndealt;
  const special = SPECIALS[mark];
  if (special) special(pen, tile, ramp);
  else if (mark === '~') paintPrimed(pen, ramp);
  else if (mark === '=') {
    paintVirus(pen, color, pose === 'bursting' ? 'squeezed' : pose);
    if (color && theme === GEMS) return;
    // Its own shape does not say which of this theme's tiles it matches, so it wears one.
    inked(pen, oval(28, 28, 18), ramp[4], ramp[0]);
    placed(pen, [28, 28], 0.38, tile);
  } else if (mode === 'capsule' || isHalf(mark)) {
    paintPill(pen, mark, ramp, () => {
      if (color && theme === GEMS) paintGlyph(pen, color, ramp);
      else placed(pen, [0, 0], 0.6, tile);
    });
  } else tile(pen);
}

function paintBody(pen: Pen, piece: Piece, style: Style, pose: Pose): void {
  if (piece.kind === '#' && piece.mark) paintCrate(pen, Number(piece.mark));
  else if (piece.color || piece.kind === '?') paintTile(pen, piece, style, pose);
  else COLORLESS[piece.kind]?.(pen);
  if (piece.locked) paintLock(pen);
}

/** Paints any token of a level file. Holes, empty cells and unknown tokens paint nothing. */
export function paintPiece(pen: Pen, token: string, style: Style, pose: Pose = 'calm'): void {
  const piece = parseToken(token);
  const body: Painter = (inner) => paintBody(inner, piece, style, pose);
  if (pose === 'bursting') {
    const [, , , light, glint] = rampOf(piece.color);
    glow(pen, [0, 0], 50, light);
    const lit = layer(pen, (inner) => {
      body(inner);
      tint(inner, radial(inner, [0, 0], 50, ['#ffffffb8', fade(glint, 0.6), fade(light, 0.4)]));
    });
    stamp(pen, lit);
  } else if (style.look === 'contrast') bordered(pen, '#fff', 2.4, body);
  else {
    const art = layer(pen, body);
    shadowed(pen, style.look === 'dark' ? '#05021699' : '#2a1a6655', 3, [0, 3], () => stamp(pen, art));
  }
}
