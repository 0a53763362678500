import { blit, type Slot } from '../art/atlas.ts';
import type { Extent } from '../art/frame.ts';
import type { Pen } from '../art/paint.ts';
import type { Sprites } from '../art/sprites.ts';

/** Draws one frame of an effect, in cell units. `progress` runs from 0 to 1 over its life. */
export type Draw = (pen: Pen, progress: number) => void;

/** Back to front. There is one call-out at a time. */
type Plane = 'blasts' | 'particles' | 'missiles' | 'words' | 'callout';

const ROOM: Record<Plane, number> = { blasts: 80, particles: 160, missiles: 64, words: 24, callout: 1 };

interface Effect {
  age: number;
  life: number;
  draw: Draw;
}

/** A box of the board that words or a number have to themselves, until a time. Words have no `points`. */
export interface Claim {
  left: number;
  top: number;
  width: number;
  height: number;
  points: number;
  until?: number;
}

export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;
export const random = (low: number, high: number): number => low + Math.random() * (high - low);

/** 1 until `from`, then falling to 0 at the end. */
export function fading(progress: number, from: number): number {
  return Math.min(1, (1 - progress) / (1 - from));
}

/** The transform of the pen that effects are being drawn with. */
let upright = { cell: 1, left: 0, top: 0 };

/** Draws an effect's sprite turned about its middle. Saving and restoring the pen would cost more than the drawing. */
export function tumble(
  pen: Pen,
  slot: Slot,
  x: number,
  y: number,
  angle: number,
  width: number,
  height = width,
): void {
  const { cell, left, top } = upright;
  const along = Math.cos(angle) * cell;
  const aside = Math.sin(angle) * cell;
  pen.setTransform(along, aside, -aside, along, left + x * cell, top + y * cell);
  blit(pen, slot, 0, 0, width, height);
  pen.setTransform(cell, 0, 0, cell, left, top);
}

/** The short-lived things drawn over the board. When a plane is full its oldest gives way, so cost is bounded. */
export class Effects {
  readonly #planes: Record<Plane, Effect[]> = {
    blasts: [],
    particles: [],
    missiles: [],
    words: [],
    callout: [],
  };
  readonly #backToFront = Object.values(this.#planes);
  #claims: Claim[] = [];
  #time = 0;

  constructor(
    public sprites: Sprites,
    readonly extent: Extent,
  ) {}

  get alive(): boolean {
    return this.#backToFront.some((plane) => plane.length > 0);
  }

  /** How much of the particle plane is free, from 0 to 1. A big clear spends fewer on each tile. */
  get plenty(): number {
    return 1 - this.#planes.particles.length / ROOM.particles;
  }

  add(name: Plane, life: number, draw: Draw, delay = 0): void {
    const plane = this.#planes[name];
    if (plane.push({ age: -delay, life, draw }) > ROOM[name]) plane.shift();
  }

  /** As `add`, for what nothing may be printed over. It is gone once its claim's time is taken away. */
  claim(claim: Claim, name: Plane, life: number, draw: Draw): void {
    claim.until = this.#time + life;
    this.#claims = [...this.#claims.filter(({ until = 0 }) => until > this.#time), claim];
    this.add(name, life, (pen, progress) => claim.until && draw(pen, progress));
  }

  inTheWayOf({ left, top, width, height }: Claim): Claim[] {
    const meet = (from: number, length: number, other: number, otherLength: number): boolean =>
      Math.min(from + length, other + otherLength) - Math.max(from, other) > 0.01;
    return this.#claims.filter(
      (other) =>
        (other.until ?? 0) > this.#time &&
        meet(left, width, other.left, other.width) &&
        meet(top, height, other.top, other.height),
    );
  }

  advance(elapsedMs: number): void {
    this.#time += elapsedMs;
    for (const plane of this.#backToFront) {
      let kept = 0;
      for (const effect of plane) {
        effect.age += elapsedMs;
        if (effect.age < effect.life) plane[kept++] = effect;
      }
      plane.length = kept;
    }
  }

  draw(pen: Pen): void {
    const { a, e, f } = pen.getTransform();
    upright = { cell: a, left: e, top: f };
    for (const plane of this.#backToFront) {
      for (const { age, life, draw } of plane) if (age >= 0) draw(pen, age / life);
    }
    pen.globalAlpha = 1;
  }
}
