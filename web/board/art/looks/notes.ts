// The voices from which the looks' sounds are made.
import type { Note } from '../../sound/synth.ts';

export function knock(pitch: number, gain: number, delay = 0): Note {
  return { wave: 'triangle', pitch, to: pitch * 0.6, seconds: 0.09, gain, delay };
}

export function hiss(pitch: number, to: number, seconds: number, gain: number, delay = 0): Note {
  return { wave: 'noise', pitch, to, seconds, gain, delay };
}

export function ping(pitch: number, seconds: number, gain: number, delay = 0): Note {
  return { pitch, seconds, gain, delay };
}

export function glide(pitch: number, to: number, seconds: number, gain: number, delay = 0): Note {
  return { pitch, to, seconds, gain, delay };
}

/** Pings, one after another. */
export function tinkle(pitches: number[], beat: number, seconds: number, gain: number): Note[] {
  return pitches.map((pitch, index) => ping(pitch, seconds, gain, index * beat));
}

/** Struck metal, whose overtones are out of tune with it. */
export function clang(pitch: number, seconds: number, gain: number, delay = 0): Note[] {
  return [
    ping(pitch, seconds, gain, delay),
    ping(pitch * 2.76, seconds * 0.6, gain / 2, delay),
    ping(pitch * 5.4, seconds * 0.3, gain / 4, delay),
  ];
}

/** Eases a note in, for what is soft or sticky. */
export function soft(note: Note): Note {
  return { ...note, attack: 0.04 };
}
