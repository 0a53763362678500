import { later } from '../art/later.ts';
import { powerUps } from '../art/lazyLooks.ts';
import type { Point } from '../art/paint.ts';
import { GOLD, PAINT, RAMPS, type Ramp } from '../art/palette.ts';
import type { Cue } from '../engine.ts';
import { beam, flare, lightning, ripple, shockWave } from './blasts.ts';
import { debrisOf, debrisOfOwn, MATERIALS } from './debris.ts';
import type { Effects } from './effects.ts';
import { confetti, scatter, sparkle } from './particles.ts';
import { floatPoints } from './points.ts';
import { type Callout, callOut } from './words.ts';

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
const GLOAT_MS = 2200;

export function praiseFor(chain: number): Callout {
  const step = Math.min(chain - 2, PRAISE.length - 1);
  const [word, ramp] = PRAISE[step] ?? ['', GOLD];
  return { text: `${word} ×${chain}`, ramp, excitement: step / (PRAISE.length - 1) };
}

/** Turns cues into effects. */
export class Director {
  /** A phase is praised once, however many matches it has. */
  #praised = 1;

  /** With `still`, for reduced motion, there are only words and light that stays in its place. */
  play(cue: Cue, effects: Effects, still: boolean): void {
    const at: Point = 'x' in cue ? [cue.x + 0.5, cue.y + 0.5] : [0, 0];
    if (cue.type === 'move') this.#praised = 1;
    else if (cue.type === 'match') this.#praise(cue, effects, still);
    else if (cue.type === 'points') floatPoints(effects, at, cue.points, cue.chain, still);
    else if (cue.type === 'bonus') floatPoints(effects, at, cue.points, 3, still);
    else if (cue.type === 'shuffle')
      callOut(effects, { text: 'Shuffle!', ramp: RAMPS.c, excitement: 0.5 }, still);
    else if (cue.type === 'finale') callOut(effects, { text: 'Finale!', ramp: GOLD, excitement: 1 }, still);
    if (powerUps()?.perform(cue, effects, at, still)) return;
    const found = cue.type === 'found' && effects.sprites.ownPiece(cue.piece);
    if (found) later.unearth(effects, at, found, still);
    if (!still) animate(cue, effects, at);
    else if (cue.type === 'beam' || cue.type === 'wave')
      flare(effects, at, debrisOf(cue.piece, effects.sprites.style)[1], 2);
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
  const [shape, ramp] = debrisOf('piece' in cue ? cue.piece : '', effects.sprites.style);
  switch (cue.type) {
    case 'burst':
      if (effects.plenty > 0.6) ripple(effects, at, ramp[3], [0.3, 0.75], 0.14, 300);
      scatter(effects, at, shape, ramp, 5);
      sparkle(effects, at, ramp, Math.min(1 + cue.chain, 4), 0.9);
      break;
    case 'damage':
      scatter(effects, at, ...MATERIALS[cue.material], 7);
      break;
    case 'crack':
      crack(cue, effects, at);
      break;
    case 'found':
      ripple(effects, at, GOLD[3], [0.4, 1.5], 0.2, 600);
      sparkle(effects, at, GOLD, 12, 1.8);
      break;
    case 'painted':
      ripple(effects, at, PAINT[3], [0.2, 0.7], 0.24, 380);
      scatter(effects, at, 'drop', PAINT, 3);
      break;
    case 'countdown':
      ripple(effects, at, RAMPS.r[2], [0.4, 1.6 - cue.left * 0.2], 0.2, 650);
      break;
    case 'made':
      ripple(effects, at, ramp[4], [1.3, 0.4], 0.16, 420);
      flare(effects, at, ramp, 2, 420);
      sparkle(effects, at, ramp, 8, -1.4);
      break;
    case 'grew':
      scatter(effects, at, shape, ramp, 4);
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
    case 'finale':
      for (const [index, tone] of [GOLD, RAMPS.r, RAMPS.c, RAMPS.g, RAMPS.p].entries()) {
        const { columns, rows } = effects.extent;
        sparkle(
          effects,
          [columns * (0.1 + index * 0.2), rows * (index % 2 ? 0.45 : 0.25)],
          tone,
          18,
          2,
          index * 70,
        );
      }
      break;
    case 'end':
      if (cue.status === 'won') confetti(effects);
      // Draws nothing itself: it keeps the frames coming while the viruses laugh.
      else if (effects.sprites.style.mode === 'capsule') effects.add('blasts', GLOAT_MS, () => {});
      break;
    case 'charge':
    case 'pair':
    case 'rockets':
    case 'dart':
    case 'sparks':
    case 'belt':
    case 'portal':
    case 'select':
    case 'swap':
    case 'refused':
    case 'notch':
    case 'shuffle':
    case 'enter':
    case 'step':
    case 'turn':
    case 'land':
    case 'match':
    case 'points':
    case 'collected':
    case 'picked':
    case 'move':
    case 'summary':
      break;
    default:
      cue satisfies never;
  }
}

/** A big piece breaks all over, and not only at its middle. */
function crack(
  { piece: token, gone }: Extract<Cue, { type: 'crack' }>,
  effects: Effects,
  [x, y]: Point,
): void {
  const piece = effects.sprites.ownPiece(token);
  if (!piece) return;
  const { columns, rows } = piece;
  const [shape, ramp] = debrisOfOwn(piece);
  const count = Math.ceil((gone ? 8 : 4) / Math.sqrt(columns * rows));
  for (let across = (1 - columns) / 2; across < columns / 2; across++) {
    for (let down = (1 - rows) / 2; down < rows / 2; down++)
      scatter(effects, [x + across, y + down], shape, ramp, count);
  }
}
