import type { Cue } from '../../engine.ts';
import { bell, hiss, knock, tune } from '../../sound/notes.ts';
import type { Note } from '../../sound/synth.ts';
import { isShape } from '../token.ts';
import { pairOf } from './pairs.ts';
import { TICK_MS } from './props.ts';

/** More bells than this would leave no voice for what a prism sets off. */
const MOST_CHIMES = 8;

const seconds = (ticks: number): number => (ticks * TICK_MS) / 1000;

/** A tone that swells and climbs for so long, and then stops short. */
function rising(pitch: number, to: number, length: number, gain: number): Note {
  return { wave: 'triangle', pitch, to, seconds: 0.08, attack: length, gain };
}

function boom(radius: number): Note[] {
  const length = 0.4 + radius * 0.25;
  return [
    { pitch: 150 - radius * 12, to: 30, seconds: length, gain: 0.9 },
    hiss(2400, 500, 0.16, 0.9),
    hiss(700, 60, length * 1.2, 1.2),
  ];
}

/** Nothing for a cue that is not a power-up's. */
export function notesFor(cue: Cue): Note[] | undefined {
  switch (cue.type) {
    case 'charge':
      if (isShape(cue.piece, 'prism')) return [rising(500, 1500, seconds(cue.ticks), 0.1)];
      if (!isShape(cue.piece, 'bomb')) return [knock(700, 0.14)];
      return [hiss(5000, 7500, 0.08, 0.3, seconds(cue.ticks)), rising(90, 260, seconds(cue.ticks), 0.25)];
    case 'pair': {
      const steps = pairOf(cue)?.tune ?? [];
      return [
        rising(130, 780, seconds(cue.ticks), 0.16),
        ...tune(steps, seconds(cue.ticks) / steps.length, 0.18),
      ];
    }
    case 'rockets':
      return [
        hiss(600, 5200, 0.55, 0.7, 0.03),
        { wave: 'sawtooth', pitch: 260, to: 1900, seconds: 0.45, gain: 0.06, attack: 0.02 },
        ...(cue.paths.length > 4 ? boom(1) : [knock(150, 0.45)]),
      ];
    case 'dart':
      return [
        hiss(900, 3400, 0.08, 0.25, seconds(cue.ticks)),
        { pitch: 700, to: 1700, seconds: 0.4, gain: 0.09, attack: 0.06 },
      ];
    case 'sparks': {
      const every = Math.ceil(cue.ticks.length / MOST_CHIMES);
      const chimes = cue.ticks.filter((_, nth) => nth % every === 0);
      return chimes.flatMap((ticks, nth) => bell(10 + nth, seconds(ticks), 0.2, 0.14));
    }
    case 'wave':
      if (isShape(cue.piece, 'bomb')) return boom(cue.radius);
      if (!isShape(cue.piece, 'dart')) return undefined;
      return cue.radius === 0
        ? [knock(420, 0.5), ...bell(15, 0.02, 0.25)]
        : [hiss(2600, 900, 0.16, 0.45, 0.02)];
    default:
      return undefined;
  }
}
