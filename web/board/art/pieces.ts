import type { PieceView, View } from '../engine.ts';
import type { Pill } from './capsules.ts';
import { later } from './later.ts';
import { powerUps } from './lazyLooks.ts';
import {
  bordered,
  glow,
  inked,
  isolated,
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
import { fade, type Look, rampOf } from './palette.ts';
import { type Mark, stripe } from './stripes.ts';
import { GEMS, skinned, type Theme } from './themes.ts';
import { ownPiece, type Parts, type PowerUp, partsOf, type Shape, sideOf } from './token.ts';
import type { Mood } from './viruses.ts';

/** All that decides how a token is drawn. */
export interface Style {
  theme: Theme;
  look: Look;
  /** In `capsule` mode plain tiles are pills. */
  mode: View['mode'];
  /** The level's table of pieces, if it has any of its own. */
  pieces?: readonly PieceView[];
}

export type Pose = Mood | 'bursting';

export type Subject = Parts & Style & { pose: Pose; row: PieceView | undefined };
type Body = (pen: Pen, subject: Subject) => void;

const OUTLINE = 2.4;

const paintPlain: Body = (pen, { color, theme }) =>
  color ? theme.paint(pen, color) : later.paintUndealt(pen);

function special(mark: () => Mark): Body {
  return (pen, subject) => mark()(pen, (inner) => paintPlain(inner, subject), rampOf(subject.color));
}

function pill(shape: Pill): Body {
  return (pen, subject) => {
    const { color, theme } = subject;
    later.paintPill(pen, shape, rampOf(color), () => {
      if (color && theme.paint === GEMS.paint) later.paintGlyph(pen, color, rampOf(color));
      else placed(pen, [0, 0], 0.6, () => paintPlain(pen, subject));
    });
  };
}

/** As it goes off it leaves only light, since its effect takes its place. `sign` stands in for art that did not come. */
function powerUp(shape: PowerUp, sign: string): Body {
  return (pen, { pose }) => {
    const art = powerUps();
    if (!art) later.paintStandIn(pen, sign);
    else if (pose !== 'bursting') art.paintPowerUp(pen, shape);
  };
}

/** The editor may hold a letter that its level has yet to declare. */
const paintDeclared: Body = (pen, { row, own = '', number, theme }) =>
  row
    ? later.paintOwn(pen, row, number, theme)
    : placed(pen, [0, 0], 0.7, () => later.paintStandIn(pen, own));

const BODIES: Record<Shape, Body> = {
  hole() {},
  empty() {},
  tile: (pen, subject) => (subject.mode === 'capsule' ? pill('tile') : paintPlain)(pen, subject),
  rowStripe: special(() => stripe(0)),
  columnStripe: special(() => stripe(Math.PI / 2)),
  wrapped: special(() => later.MARKS.wrapped),
  flame: special(() => later.MARKS.flame),
  star: special(() => later.MARKS.star),
  nova: special(() => later.MARKS.nova),
  virus(pen, subject) {
    const { color, theme, pose } = subject;
    later.paintVirus(pen, color, pose === 'bursting' ? 'squeezed' : pose);
    if (color && theme.paint === GEMS.paint) return;
    // Its own shape does not say which of this theme's tiles it matches, so it wears one.
    inked(pen, oval(28, 28, 18), rampOf(color)[4], rampOf(color)[0]);
    placed(pen, [28, 28], 0.38, () => paintPlain(pen, subject));
  },
  halfRight: pill('halfRight'),
  halfLeft: pill('halfLeft'),
  halfUp: pill('halfUp'),
  halfDown: pill('halfDown'),
  prism: (pen) => later.paintPrism(pen),
  rowRocket: powerUp('rowRocket', '↔'),
  columnRocket: powerUp('columnRocket', '↕'),
  bomb: powerUp('bomb', '@'),
  dart: powerUp('dart', '^'),
  primed: (pen, { color }) => later.paintPrimed(pen, rampOf(color)),
  cargo: (pen) => later.paintCargo(pen),
  crate: (pen, { number }) => later.paintCrate(pen, number),
  stone: (pen) => later.paintStone(pen),
  moss: (pen) => later.paintMoss(pen),
  wall: (pen) => later.paintWall(pen),
  own: paintDeclared,
  marked(pen, subject) {
    paintPlain(pen, subject);
    paintDeclared(pen, subject);
  },
};

/** Parts a picture from the floor, by a shadow or an outline of `weight` times the usual. */
export function paintRaised(pen: Pen, look: Look, paint: Painter, weight = 1): void {
  if (look === 'contrast') {
    bordered(pen, '#fff', OUTLINE * weight, paint);
    return;
  }
  const art = layer(pen, paint);
  const color = look === 'dark' ? '#05021699' : '#2a1a6655';
  shadowed(pen, color, 3 * weight, [0, 3 * weight], () => stamp(pen, art));
}

/** `bordered` would fill a film with white, so this keeps only the part of the border that lies outside it. */
function paintOutlinedCover(pen: Pen, paint: Painter): void {
  const art = layer(pen, paint);
  const outline = layer(pen, (inner) => {
    bordered(inner, '#fff', OUTLINE / 2, (deepest) => stamp(deepest, art));
    inner.globalCompositeOperation = 'destination-out';
    for (let pass = 0; pass < 32; pass++) stamp(inner, art);
  });
  stamp(pen, outline);
  stamp(pen, art);
}

function paintBursting(pen: Pen, { color, row }: Subject, body: Painter): void {
  const [, , , light, glint] = rampOf(color);
  isolated(pen, () => {
    if (row) pen.scale(row.columns / sideOf(row), row.rows / sideOf(row));
    if (row?.on !== 'cover') glow(pen, [0, 0], 50, light);
  });
  const lit = layer(pen, (inner) => {
    body(inner);
    tint(inner, radial(inner, [0, 0], 50, ['#ffffffb8', fade(glint, 0.6), fade(light, 0.4)]));
  });
  stamp(pen, lit);
}

/** Paints any token of a level file, and nothing for other text. A big piece is shrunk to fit. */
export function paintPiece(pen: Pen, token: string, style: Style, pose: Pose = 'calm'): void {
  const parts = partsOf(token);
  if (!parts) return;
  const row = ownPiece(token, style.pieces ?? []);
  const subject = { ...parts, ...style, pose, row };
  const body: Painter = (inner) => {
    if (!style.theme.skin?.paintPiece(inner, subject)) BODIES[parts.shape](inner, subject);
    if (parts.locked) skinned(style.theme, later.paintLock, 'lock')(inner);
  };
  if (pose === 'bursting') paintBursting(pen, subject, body);
  // A shadow would darken the tile under a cover, and what is buried casts none.
  else if (row?.on === 'cover' && style.look === 'contrast') paintOutlinedCover(pen, body);
  else if (row?.on === 'cover' || row?.on === 'buried') body(pen);
  else paintRaised(pen, style.look, body, 1 / sideOf(row));
}
