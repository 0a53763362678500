// What sounds are made of.
import type { Note } from './synth.ts';

const PENTATONIC = [0, 2, 4, 7, 9];

/** A step of the pentatonic scale above middle C, on which any two notes agree. */
export function scale(step: number): number {
  return 261.63 * 2 ** (Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0) / 12);
}

export function bell(step: number, delay = 0, seconds = 0.5, gain = 0.22): Note[] {
  return [
    { pitch: scale(step), seconds, gain, delay },
    { pitch: scale(step) * 3, seconds: seconds / 3, gain: gain / 4, delay },
  ];
}

export function tune(steps: number[], beat: number, seconds = 0.5): Note[] {
  return steps.flatMap((step, index) =>
    bell(step, index * beat, index === steps.length - 1 ? seconds * 2 : seconds),
  );
}

export function hiss(pitch: number, to: number, seconds: number, gain: number, attack?: number): Note {
  return { wave: 'noise', pitch, to, seconds, gain, attack };
}

export function knock(pitch: number, gain: number, delay = 0): Note {
  return { wave: 'triangle', pitch, to: pitch * 0.6, seconds: 0.09, gain, delay };
}
