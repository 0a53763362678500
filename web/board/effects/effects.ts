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

export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;
export const random = (low: number, high: number): number => low + Math.random() * (high - low);

/** 1 until `from`, then falling to 0 at the end. */
export function fading(progress: number, from: number): number {
  return Math.min(1, (1 - progress) / (1 - from));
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

  constructor(
    public sprites: Sprites,
    readonly extent: Extent,
  ) {}

  get alive(): boolean {
    return Object.values(this.#planes).some((plane) => plane.length > 0);
  }

  /** How much of the particle plane is free, from 0 to 1. A big clear spends fewer on each tile. */
  get plenty(): number {
    return 1 - this.#planes.particles.length / ROOM.particles;
  }

  add(name: Plane, life: number, draw: Draw, delay = 0): void {
    const plane = this.#planes[name];
    if (plane.push({ age: -delay, life, draw }) > ROOM[name]) plane.shift();
  }

  advance(elapsedMs: number): void {
    for (const plane of Object.values(this.#planes)) {
      let kept = 0;
      for (const effect of plane) {
        effect.age += elapsedMs;
        if (effect.age < effect.life) plane[kept++] = effect;
      }
      plane.length = kept;
    }
  }

  draw(pen: Pen): void {
    for (const plane of Object.values(this.#planes)) {
      for (const { age, life, draw } of plane) if (age >= 0) draw(pen, age / life);
    }
    pen.globalAlpha = 1;
  }
}
