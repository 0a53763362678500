// What belts and portals do on their cues.
import { flare } from '../../effects/blasts.ts';
import type { Effects } from '../../effects/effects.ts';
import { sparkle } from '../../effects/particles.ts';
import type { Cue, ShapeView } from '../../engine.ts';
import type { Note } from '../../sound/synth.ts';
import { GOLD } from '../palette.ts';
import { rampOfPortal } from './portals.ts';
import { gravityAt, pointBy } from './sides.ts';

/** The stage's 22 ticks. */
const BELT_MS = (22 * 1000) / 60;
/** A stream of pieces lights a portal fewer than three times a second, at the usual speed or any other. */
const GLOW_GAP_MS = 400;

export const NOTES: Record<'belt' | 'portal', Note[]> = {
  belt: [
    { wave: 'sawtooth', pitch: 62, to: 96, seconds: 0.4, gain: 0.07, attack: 0.08 },
    ...[0.04, 0.12, 0.18, 0.25].map(
      (delay): Note => ({ wave: 'noise', pitch: 1700, seconds: 0.04, gain: 0.3, delay }),
    ),
    { wave: 'triangle', pitch: 190, to: 110, seconds: 0.12, gain: 0.3, delay: 0.34 },
  ],
  portal: [
    { pitch: 880, to: 330, seconds: 0.14, gain: 0.09, attack: 0.02 },
    { pitch: 440, to: 1320, seconds: 0.24, gain: 0.09, attack: 0.03, delay: 0.08 },
  ],
};

interface Lately {
  /** In the scene's time. */
  belt: number;
  /** By their near ends, in real time. */
  portals: Map<string, number>;
}

/** A game keeps its effects when it is resized, and the next game has new ones. */
const games = new WeakMap<Effects, Lately>();

/** How far the belts are through their step, eased as their pieces are. It is 0 at rest. */
export function beltShift(effects: Effects, time: number): number {
  const part = (time - (games.get(effects)?.belt ?? Number.NEGATIVE_INFINITY)) / BELT_MS;
  return part < 1 ? part * part * (3 - 2 * part) : 0;
}

/** It is not for reduced motion. */
export function animate(cue: Cue, effects: Effects, shape: ShapeView | undefined, time: number): void {
  if (!shape) return;
  const lately = games.get(effects) ?? { belt: Number.NEGATIVE_INFINITY, portals: new Map() };
  games.set(effects, lately);
  if (cue.type === 'belt') {
    lately.belt = time;
    // Draws nothing itself: it keeps the frames coming until the treads are at rest.
    effects.add('blasts', BELT_MS, () => {});
    for (const { cell, leaves, jumps } of shape.belts.flat())
      if (jumps) sparkle(effects, pointBy(cell, leaves, 0.5), GOLD, 3, 0.6, BELT_MS / 3);
  }
  if (cue.type !== 'portal') return;
  const now = performance.now();
  if (now - (lately.portals.get(cue.from) ?? Number.NEGATIVE_INFINITY) < GLOW_GAP_MS) return;
  lately.portals.set(cue.from, now);
  const ramp = rampOfPortal(shape.portals.findIndex(({ from }) => from === cue.from));
  const far = pointBy(cue.to, gravityAt(shape, cue.to), -0.5);
  sparkle(effects, pointBy(cue.from, gravityAt(shape, cue.from), 0.5), ramp, 4, -0.7);
  sparkle(effects, far, ramp, 4, 0.7);
  flare(effects, far, ramp, 1.1, GLOW_GAP_MS);
}
