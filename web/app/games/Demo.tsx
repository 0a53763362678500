import './demo.css';
import type { JSX } from 'preact';
import type { View } from '../engine.ts';
import { PieceArt } from '../ui/art.tsx';

type Mode = View['mode'];

export const STYLES: { mode: Mode; title: string; note: string; level: string }[] = [
  { mode: 'swap', title: 'Swap', note: 'Trade places', level: 'gems' },
  { mode: 'slide', title: 'Slide', note: 'Drag a line', level: 'slide' },
  { mode: 'capsule', title: 'Capsule', note: 'Beat viruses', level: 'capsule' },
  { mode: 'tap', title: 'Tap', note: 'Pop a group', level: 'tap' },
];

/** A piece, its column and row, how far the move carries it, and whether it then bursts. */
type Actor = [token: string, x: number, y: number, dx?: number, dy?: number, bursts?: boolean];

// biome-ignore format: laid out as the boards are
const SCENES: Record<Mode, { side: number; arrow: string; actors: Actor[] }> = {
  swap: {
    side: 3,
    arrow: 'M50 24v20M44 29l6-6 6 6M44 39l6 6 6-6',
    actors: [
      ['y', 0, 0], ['r', 1, 0, 0, 1, true], ['g', 2, 0],
      ['r', 0, 1, 0, 0, true], ['b', 1, 1, 0, -1], ['r', 2, 1, 0, 0, true],
      ['p', 0, 2], ['g', 1, 2], ['y', 2, 2],
    ],
  },
  slide: {
    side: 3,
    arrow: 'M22 50h56M70 42l8 8-8 8',
    actors: [
      ['o', 0, 0], ['g', 1, 0, 0, 0, true], ['b', 2, 0],
      ['y', -1, 1, 1], ['g', 0, 1, 1, 0, true], ['p', 1, 1, 1], ['y', 2, 1, 1],
      ['b', 0, 2], ['g', 1, 2, 0, 0, true], ['r', 2, 2],
    ],
  },
  capsule: {
    side: 4,
    arrow: 'M75 54v16M69 65l6 6 6-6',
    actors: [
      ['y>', 2, 1, 0, 2, true], ['y<', 3, 1, 0, 2, true],
      ['r=', 0, 1], ['b=', 1, 2],
      ['y=', 0, 3, 0, 0, true], ['y=', 1, 3, 0, 0, true],
    ],
  },
  tap: {
    side: 3,
    arrow: 'M50 50v0M39 50a11 11 0 1022 0a11 11 0 10-22 0',
    actors: [
      ['y', 0, 0], ['p', 1, 0, 0, 0, true], ['g', 2, 0],
      ['p', 0, 1, 0, 0, true], ['p', 1, 1, 0, 0, true], ['b', 2, 1],
      ['r', 0, 2], ['p', 1, 2, 0, 0, true], ['y', 2, 2],
    ],
  },
};

/** A small picture of a style of play, which acts out its move. */
export function Demo({ mode }: { mode: Mode }): JSX.Element {
  const { side, arrow, actors } = SCENES[mode];
  return (
    <span class={`demo ${mode}`} style={{ '--side': side }}>
      {actors.map(([token, x, y, dx = 0, dy = 0, bursts]) => (
        <span
          key={`${x} ${y}`}
          style={{ '--x': x, '--y': y, '--to': `${dx * 100}% ${dy * 100}%`, '--end': bursts ? 0 : 1 }}
        >
          <PieceArt token={token} size={64} mode={mode} />
        </span>
      ))}
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d={arrow} />
        <path d={arrow} />
      </svg>
    </span>
  );
}
