import type { PieceView } from '../engine.ts';
import { Atlas, type Slot } from './atlas.ts';
import { blank, canvasEra } from './canvases.ts';
import { paintGoal } from './goals.ts';
import { later } from './later.ts';
import { looks, powerUps } from './lazyLooks.ts';
import { drawSprite, inked, oval, type Painter, placed } from './paint.ts';
import { GOLD, INK } from './palette.ts';
import { type Pose, paintPiece, type Style } from './pieces.ts';
import { Recent } from './recent.ts';
import { skinned } from './themes.ts';
import { ownPiece, ownPieces, sideOf } from './token.ts';

/** The words for cascades and for pairs, and a few more. */
const MOST_BANNERS = 21;
/** More than a screen holds at once. */
const MOST_OWN_PIXELS = 6_000_000;

/** Differs whenever a level's own pieces, or power-ups, would be drawn differently. */
function wardrobeOf({ pieces = [] }: Style): string {
  const own = ownPieces(pieces);
  return JSON.stringify([own, own.length > 0 && Boolean(looks()), Boolean(powerUps())]);
}

/** The atlas of one style at one size, in device pixels a cell. */
export class Sprites extends Atlas {
  readonly #banners = new Recent(MOST_BANNERS, () => 1);
  /** These may be big, and have a picture for each of 99 numbers, so they are not kept for good. */
  readonly #own = new Recent(MOST_OWN_PIXELS, ({ width, height }) => width * height);
  readonly #era = canvasEra();
  readonly #wardrobe: string;

  constructor(
    size: number,
    readonly style: Style,
  ) {
    super(size);
    this.#wardrobe = wardrobeOf(style);
  }

  ownPiece(token: string): PieceView | undefined {
    return ownPiece(token, this.style.pieces ?? []);
  }

  /** The slot of a level's own piece is as wide as its longer side, and must be asked for each time it is drawn. */
  piece(token: string, pose: Pose = 'calm'): Slot {
    const key = `${token} ${pose}`;
    const own = this.ownPiece(token);
    if (!own) return this.slot(key, (pen) => paintPiece(pen, token, this.style, pose));
    return this.large(key, sideOf(own), (pen) => paintPiece(pen, token, this.style, pose));
  }

  /** The icon of a level's own piece, sharp at `side` cells across. It too must be asked for each time. */
  icon({ name }: PieceView, side: number): Slot {
    return this.large(`icon ${side} ${name}`, side, (pen) => paintGoal(pen, name, this.style));
  }

  goal(kind: string): Slot {
    return this.slot(`goal ${kind}`, (pen) => paintGoal(pen, kind, this.style));
  }

  /** A buried piece in small. */
  tag(piece: PieceView): Slot {
    return this.slot(`tag ${piece.name}`, (pen) => {
      inked(pen, oval(0, 0, 45), GOLD[3], INK, 4);
      inked(pen, oval(0, 0, 36), GOLD[0], INK, 2);
      placed(pen, [0, 0], 0.8, () => later.paintOwnIcon(pen, piece, this.style.theme));
    });
  }

  jelly(layers: number): Slot {
    return this.part((pen) => later.paintJelly(pen, layers), [`jelly-${layers}`, 'jelly']);
  }

  /** A skin that has a picture for this depth needs no number. */
  jellyTag(layers: number): Slot {
    return this.slot(`jelly tag ${layers}`, (pen) => {
      if (!this.style.theme.skin?.picture(`jelly-${layers}`)) later.paintJellyDepth(pen, layers);
    });
  }

  /** A picture that a skin may replace by one of these keys. `variant` tells the game's own for a key apart. */
  part(paint: Painter, keys: string[], variant = ''): Slot {
    return this.slot(keys[0] + variant, (pen) => skinned(this.style.theme, paint, ...keys)(pen));
  }

  /** A picture too wide for a slot. Only the latest few are kept. */
  banner(key: string, paint: () => HTMLCanvasElement): HTMLCanvasElement {
    return this.#banners.get(key, paint);
  }

  override release(): void {
    super.release();
    this.#banners.release();
    this.#own.release();
  }

  suits(size: number, style: Style): boolean {
    const { theme, look, mode } = this.style;
    const isStyle = theme === style.theme && look === style.look && mode === style.mode;
    return isStyle && size === this.size && this.#era === canvasEra() && this.#wardrobe === wardrobeOf(style);
  }

  /** A picture that is sharp at `side` cells across. It must be asked for each time it is drawn. */
  large(key: string, side: number, paint: Painter): Slot {
    const size = Math.round(this.size * side);
    const page = this.#own.get(key, () => {
      const pen = blank(size, size);
      drawSprite(pen, size, paint);
      return pen.canvas;
    });
    return { page, x: 0, y: 0, size };
  }
}
