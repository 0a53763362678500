import type { Point } from '../art/paint.ts';
import { GOLD, JELLY, MOSS, RAMPS, type Ramp, ROCK, SLATE, WOOD } from '../art/palette.ts';
import { parseToken } from '../art/token.ts';
import type { Cue } from '../engine.ts';
import { beam, flare, lightning, ripple, shockWave } from './blasts.ts';
import type { Effects } from './effects.ts';
import { confetti, type Shape, scatter, sparkle } from './particles.ts';
import { type Callout, callOut, floatPoints, type Tally } from './words.ts';

const DEBRIS: Record<Extract<Cue, { type: 'damage' }>['material'], [Shape, Ramp]> = {
  crate: ['splinter', WOOD],
  lock: ['link', SLATE],
  stone: ['shard', ROCK],
  moss: ['leaf', MOSS],
  jelly: ['drop', JELLY],
};

/** For a cascade's second phase, its third, and so on. */
const PRAISE: [string, Ramp][] = [
  ['Nice', RAMPS.c],
  ['Great', RAMPS.g],
  ['Superb', RAMPS.y],
  ['Dazzling', RAMPS.o],
  ['Radiant', RAMPS.r],
  ['Legendary', RAMPS.p],
];
const BIG_MATCH = 5;
const MERGING_REACH = 2.1;
const GLOAT_MS = 2200;

function rampOfPiece(token: string): Ramp {
  return RAMPS[parseToken(token).color ?? 'w'];
}

export function praiseFor(chain: number): Callout {
  const step = Math.min(chain - 2, PRAISE.length - 1);
  const [word, ramp] = PRAISE[step] ?? ['', GOLD];
  return { text: `${word} ×${chain}`, ramp, excitement: step / (PRAISE.length - 1) };
}

/** Turns cues into effects. */
export class Director {
  /** A phase is praised once, however many matches it has. */
  #praised = 1;
  #tallies: Tally[] = [];

  /** With `still`, for reduced motion, there are only words and light that stays in its place. */
  play(cue: Cue, effects: Effects, still: boolean): void {
    const at: Point = 'x' in cue ? [cue.x + 0.5, cue.y + 0.5] : [0, 0];
    if (cue.type === 'move') this.#praised = 1;
    else if (cue.type === 'match') this.#praise(cue, effects, still);
    else if (cue.type === 'points') this.#score(effects, at, cue.points, cue.chain, still);
    else if (cue.type === 'bonus') this.#score(effects, at, cue.points, 3, still);
    else if (cue.type === 'shuffle')
      callOut(effects, { text: 'Shuffle!', ramp: RAMPS.c, excitement: 0.5 }, still);
    if (!still) animate(cue, effects, at);
    else if (cue.type === 'beam' || cue.type === 'wave') flare(effects, at, rampOfPiece(cue.piece), 2);
  }

  /** Points scored in one frame and close together float up as one number, since two would overlap. */
  #score(effects: Effects, at: Point, points: number, chain: number, still: boolean): void {
    this.#tallies = this.#tallies.filter(({ drawn }) => !drawn);
    const near = this.#tallies.find(
      (other) => Math.hypot(other.at[0] - at[0], other.at[1] - at[1]) < MERGING_REACH,
    );
    if (near) near.points += points;
    else {
      const tally = { at, points, drawn: false };
      this.#tallies.push(tally);
      floatPoints(effects, tally, chain, still);
    }
  }

  #praise({ size, chain }: Extract<Cue, { type: 'match' }>, effects: Effects, still: boolean): void {
    if (chain > 1 && chain !== this.#praised) callOut(effects, praiseFor(chain), still);
    else if (chain === 1 && size >= BIG_MATCH) {
      const excitement = Math.min(1, (size - BIG_MATCH + 1) / 5);
      callOut(effects, { text: `Match ${size}!`, ramp: RAMPS.y, excitement }, still);
    }
    this.#praised = chain;
  }
}

function animate(cue: Cue, effects: Effects, at: Point): void {
  const ramp = 'piece' in cue ? rampOfPiece(cue.piece) : GOLD;
  switch (cue.type) {
    case 'burst':
      if (effects.plenty > 0.6) ripple(effects, at, ramp[3], [0.3, 0.75], 0.14, 300);
      scatter(effects, at, effects.sprites.style.mode === 'capsule' ? 'drop' : 'shard', ramp, 5);
      sparkle(effects, at, ramp, Math.min(1 + cue.chain, 4), 0.9);
      break;
    case 'damage':
      scatter(effects, at, ...DEBRIS[cue.material], 7);
      break;
    case 'made':
      ripple(effects, at, ramp[4], [1.3, 0.4], 0.16, 420);
      flare(effects, at, ramp, 2, 420);
      sparkle(effects, at, ramp, 8, -1.4);
      break;
    case 'grew':
      scatter(effects, at, 'leaf', MOSS, 4);
      break;
    case 'delivered':
    case 'bonus':
      flare(effects, at, GOLD, 2);
      ripple(effects, at, GOLD[3], [0.3, 1.1], 0.18, 400);
      sparkle(effects, at, GOLD, 8, 1.4);
      break;
    case 'beam':
      if (cue.rows) beam(effects, at, ramp, cue.rows, false);
      if (cue.columns) beam(effects, at, ramp, cue.columns, true);
      flare(effects, at, ramp, 2.4);
      break;
    case 'wave':
      shockWave(effects, at, ramp, cue.radius);
      sparkle(effects, at, ramp, 10, Math.min(cue.radius, 4) + 1);
      break;
    case 'lightning':
      lightning(
        effects,
        at,
        cue.targets.map(([x, y]) => [x + 0.5, y + 0.5]),
      );
      break;
    case 'end':
      if (cue.status === 'won') confetti(effects);
      // Draws nothing itself: it keeps the frames coming while the viruses laugh.
      else if (effects.sprites.style.mode === 'capsule') effects.add('blasts', GLOAT_MS, () => {});
      break;
  }
}
