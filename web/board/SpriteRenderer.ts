import { blit, type Slot } from './art/atlas.ts';
import { powerUps } from './art/lazyLooks.ts';
import type { Pen, Point } from './art/paint.ts';
import type { Pose } from './art/pieces.ts';
import type { Sprites } from './art/sprites.ts';
import { isShape, partsOf, type Shape, SPECIALS, sideOf, tokenOf } from './art/token.ts';
import { SpriteField as Field, type PieceView, pieceToken, SpriteLook, type View } from './engine.ts';

const GHOST_OPACITY = 0.35;
/** How near, in cells, and for how long a threat worries a virus. */
const WORRY_REACH = 2.3;
const WORRY_MS = 900;

export interface Moment {
  view: View;
  /** Milliseconds of animation so far. */
  time: number;
  /** Whether pieces may fidget: frames are running anyway, and motion is not reduced. */
  lively: boolean;
}

/** What is known of a piece's code. Saves building a key for every sprite of every frame. */
interface Known {
  token: string;
  shape: Shape | undefined;
  own: PieceView | undefined;
  calm?: Slot;
  bursting?: Slot;
}

/** Draws the stage's sprites. */
export class SpriteRenderer {
  readonly #sprites: Sprites;
  readonly #known = new Map<number, Known>();
  #scares: { at: Point; time: number }[] = [];

  constructor(sprites: Sprites) {
    this.#sprites = sprites;
  }

  /** Something burst here. */
  scare(at: Point, time: number): void {
    this.#scares.push({ at, time });
  }

  draw(pen: Pen, data: Float32Array, moment: Moment): void {
    const { view, time, lively } = moment;
    this.#scares = this.#scares.filter((scare) => view.busy && time - scare.time < WORRY_MS);
    const threats = this.#scares.map(({ at }) => at);
    let start = 0;
    const field = (name: Field): number => data[start + name] ?? 0;
    for (; view.mode === 'capsule' && start < data.length; start += Field.Count) {
      if (field(Field.Look) === SpriteLook.Falling || field(Field.Look) === SpriteLook.Dragged)
        threats.push([field(Field.X), field(Field.Y)]);
    }
    for (start = 0; start < data.length; start += Field.Count) {
      const x = field(Field.X);
      const y = field(Field.Y);
      const state = field(Field.Look);
      const piece = this.#piece(field(Field.Code));
      const { token, shape, own } = piece;
      let slot: Slot;
      let stretch = 0;
      let swell = 1;
      if (shape === 'virus' && state !== SpriteLook.Bursting) {
        const mood = moodOf(moment, [x, y], threats);
        const tempo = mood === 'calm' || mood === 'blink' ? 260 : 75;
        if (lively) stretch = Math.sin(time / tempo + x * 1.7 + y) * 0.04;
        slot = this.#sprites.piece(token, mood);
      } else slot = this.#slot(piece, state === SpriteLook.Bursting ? 'bursting' : 'calm');
      if (shape === 'primed' && lively) swell = 1.04 + Math.sin(time / 70) * 0.1;
      // A big piece's size is in its scale, and its picture is square.
      const width = (field(Field.Width) * sideOf(own)) / (own?.columns ?? 1);
      const height = (field(Field.Height) * sideOf(own)) / (own?.rows ?? 1);
      pen.globalAlpha = Math.min(field(Field.Alpha), state === SpriteLook.Ghost ? GHOST_OPACITY : 1);
      const cut = view.mode !== 'capsule' && clipToCells(pen, view, x, y);
      const leaves = field(Field.Leaves) >= 0 ? this.#piece(field(Field.Leaves)).token : undefined;
      if (leaves) powerUps()?.drawGroupFloor(pen, this.#sprites, token, x + 0.5, y + 0.5);
      blit(pen, slot, x + 0.5, y + 0.5, width * (swell + stretch), height * (swell - stretch));
      if (leaves) powerUps()?.drawGroupMark(pen, this.#sprites, leaves, x + 0.5, y + 0.5, own !== undefined);
      if (cut) pen.restore();
    }
    pen.globalAlpha = 1;
  }

  #piece(code: number): Known {
    let piece = this.#known.get(code);
    if (!piece) {
      const token = pieceToken(code);
      piece = { token, shape: partsOf(token)?.shape, own: this.#sprites.ownPiece(token) };
      this.#known.set(code, piece);
    }
    return piece;
  }

  #slot(piece: Known, pose: 'calm' | 'bursting'): Slot {
    if (piece.own) return this.#sprites.piece(piece.token, pose);
    piece[pose] ??= this.#sprites.piece(pose === 'bursting' ? spent(piece.token) : piece.token, pose);
    return piece[pose];
  }
}

/** A special bursts as a plain tile: its blast is what shows. */
function spent(token: string): string {
  const { shape = 'empty', color } = partsOf(token) ?? {};
  return color && SPECIALS.some((special) => special === shape) ? tokenOf('tile', color) : token;
}

function moodOf({ view, time, lively }: Moment, [x, y]: Point, threats: Point[]): Pose {
  if (view.status === 'lost') return 'gloating';
  if (threats.some(([across, down]) => Math.hypot(across - x, down - y) < WORRY_REACH)) return 'worried';
  return lively && (time + x * 1370 + y * 2110) % 4200 < 140 ? 'blink' : 'calm';
}

function isCell(board: View['board'], column: number, row: number): boolean {
  const token = board[row]?.[column];
  return token !== undefined && !isShape(token, 'hole');
}

/** If a sprite at `x`, `y` reaches off the board, saves the pen, clips it to the board's shape, and says so. */
function clipToCells(pen: Pen, { board }: View, x: number, y: number): boolean {
  // A wiggle or a bounce may overhang a little, onto the frame.
  const slack = 0.12;
  const left = Math.floor(x + slack);
  const right = Math.ceil(x - slack);
  const top = Math.floor(y + slack);
  const bottom = Math.ceil(y - slack);
  let isWithin = true;
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) isWithin &&= isCell(board, column, row);
  if (isWithin) return false;
  pen.save();
  pen.beginPath();
  for (let row = top - 1; row <= bottom + 1; row++) {
    for (let column = left - 1; column <= right + 1; column++)
      if (isCell(board, column, row)) pen.rect(column, row, 1, 1);
  }
  pen.clip();
  return true;
}
