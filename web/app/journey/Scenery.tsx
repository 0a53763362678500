import type { JSX } from 'preact';

/** The lands in turn, from the bottom of the map. Each is a class in the style sheet. */
export const LANDS = ['meadow', 'shore', 'forest', 'desert', 'night'] as const;

/** Shapes on a grid of 40, back to front: a colour, a space, and a path to fill. */
type Prop = string[];

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

const SHADOW = '#0002 M8 37a12 3 0 1 0 24 0a12 3 0 1 0-24 0';

const flower = (color: string): Prop => [
  '#2c8f45 M19.3 24h1.4v10h-1.4zM20 32q1-5 6-5q-1 5-6 5',
  `${color} ${disc(17, 21, 2.6)}${disc(23, 21, 2.6)}${disc(20, 18, 2.6)}${disc(20, 24, 2.6)}`,
  `#ffc933 ${disc(20, 21, 1.9)}`,
];
const tree = (leaves: string, light: string): Prop => [
  SHADOW,
  '#8a5530 M18 24h4l1 13h-6z',
  `${leaves} ${disc(12, 20, 8)}${disc(28, 20, 8)}${disc(20, 13, 11)}${disc(20, 21, 7)}`,
  `${light} ${disc(17, 9, 4.5)}${disc(10, 18, 3)}`,
  `#ff6b6b ${disc(26, 13, 1.5)}${disc(18, 21, 1.5)}${disc(30, 22, 1.5)}`,
];
const rock = (color: string): Prop => [`${color} M10 33l3-8 8-3 7 4 3 7z`, '#fff4 M13 25l8-3 1 5-7 2z'];
const GRASS = ['#0002 M13 30l1-7 3 5 3-9 2 9 4-5v7z'];
const WAVE = ['#fff8 M4 22q4-5 8 0q4-5 8 0q4-5 8 0q4-5 8 0q-4-2-8 2q-4-4-8 0q-4-4-8 0q-4-4-8-2'];
const BOAT = [
  '#fff M21 3q11 10 12 23h-12z',
  '#ffd95e M19 8v18h-11z',
  '#e2483d M5 28h30q-2 8-8 8h-14q-6 0-8-8',
  '#fff8 M2 36q18-3 36 0q-18 3-36 0',
];
const ISLAND = [
  '#fff5 M0 35a20 4.5 0 1 0 40 0a20 4.5 0 1 0-40 0',
  '#ffe3a1 M4 35q16-13 32 0q-16 4-32 0',
  '#9a6236 M18 31q4-9 1-19h2q4 10 1 19z',
  '#22a559 M20 12q-8-7-14 3q7-4 14-3q-9 0-9 10q3-7 9-10q8 2 9 10q2-10-9-10q8-1 14 2q-5-9-14-2q1-7-6-8q3 3 6 8',
];
const FISH = ['#ff9a3d M10 20q8-8 16-1l5-4v10l-5-4q-8 7-16-1', `#27175c ${disc(14, 19.3, 0.9)}`];
const PINE = [
  SHADOW,
  '#6b4226 M18 30h4v7h-4z',
  '#0f5c45 M20 1l8 11h-3l7 10h-4l7 10h-30l7-10h-4l7-10h-3z',
  '#fff2 M20 1v31h-15l7-10h-4l7-10h-3z',
];
const TOADSTOOL = [
  '#f7ead0 M18 24h4l1 9h-6z',
  '#e5484d M10 25a10 10 0 0 1 20 0z',
  `#fff ${disc(16, 21, 1.5)}${disc(22, 18.5, 1.3)}${disc(25, 22.5, 1.2)}`,
];
const CACTUS = [
  SHADOW,
  '#3f9d5a M16 37v-11h-4q-5 0-5-5v-6a2.5 2.5 0 0 1 5 0v6h4v-13a4 4 0 0 1 8 0v9h4v-6a2.5 2.5 0 0 1 5 0v6q0 5-5 5h-4v15z',
  '#fff3 M18 8h1.5v28h-1.5z',
];
const PYRAMID = ['#ffe0a0 M20 9l6 27h-26z', '#c97a35 M20 9l20 24-14 3z'];
const DUNE = ['#0002 M0 28q14-12 40 0q-24-7-40 0'];
const STAR = ['#fff3b0 M20 13q1 6 7 7q-6 1-7 7q-1-6-7-7q6-1 7-7'];
const SPECKS = [`#fffb ${disc(6, 9, 0.9)}${disc(31, 14, 0.6)}${disc(18, 33, 0.8)}`];
const PLANET = [
  `#ff8fc7 ${disc(20, 20, 9)}`,
  '#ffe2a8 M11 20q-11 5-8 7q5 2 19-3t15-9q-1-2-10 0l1 1.5q7-1 4 1q-5 4-14 6.5t-9 0l2-2z',
];
const MOON = ['#ffeeb8 M24 8a12 12 0 1 0 7 19a11 11 0 0 1-7-19'];

const PROPS: Prop[][] = [
  [
    tree('#2fa84f', '#5fd06c'),
    flower('#fff'),
    GRASS,
    flower('#ff8fc7'),
    tree('#ffa8cf', '#ffd3e6'),
    GRASS,
    flower('#a98bff'),
  ],
  [ISLAND, WAVE, FISH, WAVE, BOAT, WAVE, WAVE],
  [PINE, TOADSTOOL, PINE, GRASS, PINE, rock('#7d9a94'), PINE],
  [CACTUS, DUNE, rock('#b9652f'), DUNE, PYRAMID, DUNE, CACTUS],
  [PLANET, STAR, SPECKS, STAR, SPECKS, STAR, SPECKS, MOON, SPECKS, STAR, SPECKS],
];

/** Pixels from the middle. The first pair shows on a phone, and the rest fill wider screens. */
const COLUMNS = [-165, 165, -310, 310, -460, 460, -620, 620, -800, 800];

/** The same scatter on every visit: from 0 to 1, and unlike its neighbours. */
function scatter(index: number): number {
  return Math.abs(Math.sin(index * 12.9898) * 4375.85) % 1;
}

export function Scenery({ land, rows }: { land: number; rows: number }): JSX.Element {
  const props = PROPS[land % PROPS.length] ?? [];
  const spots = COLUMNS.flatMap((x, column) =>
    Array.from({ length: rows }, (_, row) => ({ x, column, row })),
  );
  return (
    <div class="scenery" aria-hidden="true">
      {spots.map(({ x, column, row }, index) => (
        <svg
          key={index}
          viewBox="0 0 40 40"
          aria-hidden="true"
          style={{
            left: `calc(50% + ${x * (0.88 + 0.24 * scatter(index + 1))}px)`,
            top: `${((row + 0.5 * scatter(index + 99)) / rows) * 100}%`,
            width: `${62 + 30 * scatter(index + 500)}px`,
          }}
        >
          {props[(row * 3 + column * column + column * 4) % props.length]?.map((shape) => (
            <path key={shape} fill={shape.split(' ', 1)[0]} d={shape.slice(shape.indexOf(' '))} />
          ))}
        </svg>
      ))}
    </div>
  );
}
