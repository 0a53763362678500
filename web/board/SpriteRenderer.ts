import { blit, type Slot } from './art/atlas.ts';
import type { Pen, Point } from './art/paint.ts';
import type { Pose } from './art/pieces.ts';
import type { Sprites } from './art/sprites.ts';
import { pieceToken, type View } from './engine.ts';

const STRIDE = 8;
const [DRAGGED, FALLING, BURSTING, GHOST] = [1, 2, 3, 4];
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

/** Draws the stage's sprites. */
export class SpriteRenderer {
  readonly #sprites: Sprites;
  readonly #tokens = new Map<number, string>();
  /** By piece code, negated when bursting. Saves building a key for every sprite of every frame. */
  readonly #slots = new Map<number, Slot>();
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
    const field = (index: number): number => data[index] ?? 0;
    for (let at = 0; view.mode === 'capsule' && at < data.length; at += STRIDE) {
      if (field(at + 6) === FALLING || field(at + 6) === DRAGGED)
        threats.push([field(at + 1), field(at + 2)]);
    }
    for (let at = 0; at < data.length; at += STRIDE) {
      const [code, x, y, state] = [field(at), field(at + 1), field(at + 2), field(at + 6)];
      const token = this.#token(code);
      let slot: Slot;
      let [stretch, swell] = [0, 1];
      if (token[1] === '=' && state !== BURSTING) {
        const mood = moodOf(moment, [x, y], threats);
        const tempo = mood === 'calm' || mood === 'blink' ? 260 : 75;
        if (lively) stretch = Math.sin(time / tempo + x * 1.7 + y) * 0.04;
        slot = this.#sprites.piece(token, mood);
      } else slot = this.#slot(code, state === BURSTING);
      if (token[1] === '~' && lively) swell = 1.04 + Math.sin(time / 70) * 0.1;
      pen.globalAlpha = state === GHOST ? Math.min(field(at + 5), GHOST_OPACITY) : field(at + 5);
      const cut = view.mode !== 'capsule' && clipToCells(pen, view, x, y);
      blit(pen, slot, x + 0.5, y + 0.5, field(at + 3) * (swell + stretch), field(at + 4) * (swell - stretch));
      if (cut) pen.restore();
    }
    pen.globalAlpha = 1;
  }

  #token(code: number): string {
    const token = this.#tokens.get(code) ?? pieceToken(code);
    this.#tokens.set(code, token);
    return token;
  }

  #slot(code: number, bursting: boolean): Slot {
    const key = bursting ? -1 - code : code;
    const token = this.#token(code);
    const slot =
      this.#slots.get(key) ??
      (bursting ? this.#sprites.piece(unmarked(token), 'bursting') : this.#sprites.piece(token));
    this.#slots.set(key, slot);
    return slot;
  }
}

/** A special bursts as a plain tile: its blast is what shows. */
function unmarked(token: string): string {
  return token.replace(/[-|&@+%~]/, '');
}

function moodOf({ view, time, lively }: Moment, [x, y]: Point, threats: Point[]): Pose {
  if (view.status === 'lost') return 'gloating';
  if (threats.some(([across, down]) => Math.hypot(across - x, down - y) < WORRY_REACH)) return 'worried';
  return lively && (time + x * 1370 + y * 2110) % 4200 < 140 ? 'blink' : 'calm';
}

/** If a sprite at `x`, `y` reaches off the board, saves the pen, clips it to the board's shape, and says so. */
function clipToCells(pen: Pen, { board }: View, x: number, y: number): boolean {
  // A wiggle or a bounce may overhang a little, onto the frame.
  const slack = 0.12;
  const [left, right, top, bottom] = [
    Math.floor(x + slack),
    Math.ceil(x - slack),
    Math.floor(y + slack),
    Math.ceil(y - slack),
  ];
  const real = (column: number, row: number): boolean => (board[row]?.[column] ?? '_') !== '_';
  if (real(left, top) && real(right, top) && real(left, bottom) && real(right, bottom)) return false;
  pen.save();
  pen.beginPath();
  for (let row = top - 1; row <= bottom + 1; row++) {
    for (let column = left - 1; column <= right + 1; column++)
      if (real(column, row)) pen.rect(column, row, 1, 1);
  }
  pen.clip();
  return true;
}
