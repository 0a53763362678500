// What a look is made of, and what its painter is told.
import type { Shape } from '../../effects/particles.ts';
import type { Note } from '../../sound/synth.ts';
import type { Pen } from '../paint.ts';
import type { Color, Ramp } from '../palette.ts';

/** All that decides how one of a level's own pieces is drawn. */
export interface Dress {
  /** One of `LOOK_NAMES`, or else an emoji. */
  look: string;
  on: 'board' | 'cover' | 'buried' | 'tile';
  /** 1 to 99; for a countdown, the moves left, 0 to 99. */
  layers: number;
  countdown: boolean;
  /** Only matches of this colour hit it. */
  color: Color | undefined;
  /** 1 to 4 each. */
  columns: number;
  rows: number;
}

export interface Breaking {
  /** The debris. */
  shape: Shape;
  ramp: Ramp;
  /** The sound of losing a layer. */
  crack: Note[];
  /** The sound of going. */
  burst: Note[];
}

/** From the centre of a cell to the side of a piece that fills it. */
export const REACH = 44;

/** A painter draws at the size of one cell, and is scaled to the piece's shorter side. */
export interface Form {
  /** The look's own material, or that of the piece's colour. */
  ramp: Ramp;
  isColored: boolean;
  /** The layers, as far as the art tells them apart: 1, 2 or 3. */
  strength: number;
  /** Half the width and height of the room. The lesser is `REACH`. */
  across: number;
  down: number;
  /** The width of an outline, which undoes the scaling. */
  edge: number;
}

export interface Design {
  /**
   * A `block` fills its rectangle. A `figure` does not, so a big one stands on a slab; a `trinket` is slight
   * enough to need one always. A `film` and `bars` let a tile show through.
   */
  build: 'block' | 'figure' | 'trinket' | 'film' | 'bars';
  /** Its `ramp` is also the material that is painted. */
  breaking: Breaking;
  paint: (pen: Pen, form: Form) => void;
  /** The inside of a film that has no tile under it. */
  paintCore?: (pen: Pen, form: Form) => void;
  /** Fills a long room with a row of itself. */
  repeats?: boolean;
}
