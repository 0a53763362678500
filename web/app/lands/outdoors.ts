import { disc, type Land, type Prop, SHADOW } from './land.ts';
import { CLOUD, GRASS, SUN } from './meadow.ts';

export const rock = (color: string): Prop => [
  `${color} M10 33l3-8 8-3 7 4 3 7z`,
  '#fff4 M13 25l8-3 1 5-7 2z',
];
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
const GULL = ['#fff M8 19q7-6 12 1q5-7 12-1q-7-2-12 4q-5-6-12-4'];
const pine = (needles: string, light: string): Prop => [
  SHADOW,
  '#6b4226 M18 30h4v7h-4z',
  `${needles} M20 1l8 11h-3l7 10h-4l7 10h-30l7-10h-4l7-10h-3z`,
  `${light} M20 1l5 7l-5-1l-5 1zM15 12h10l3 5l-8-2l-8 2zM12 22h16l3 5l-11-2l-11 2z`,
];
const FIREFLIES = [
  `#f4ff8a40 ${disc(9, 12, 3)}${disc(30, 19, 2.4)}${disc(17, 31, 2.6)}`,
  `#f9ffc0 ${disc(9, 12, 1)}${disc(30, 19, 0.8)}${disc(17, 31, 0.9)}`,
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
export const STAR = ['#fff3b0 M20 13q1 6 7 7q-6 1-7 7q-1-6-7-7q6-1 7-7'];
export const SPECKS = [`#fffb ${disc(6, 9, 0.9)}${disc(31, 14, 0.6)}${disc(18, 33, 0.8)}`];
const PLANET = [
  `#ff8fc7 ${disc(20, 20, 9)}`,
  '#ffe2a8 M11 20q-11 5-8 7q5 2 19-3t15-9q-1-2-10 0l1 1.5q7-1 4 1q-5 4-14 6.5t-9 0l2-2z',
];
export const MOON = ['#ffeeb8 M24 8a12 12 0 1 0 7 19a11 11 0 0 1-7-19'];
const CRATER = ['#0003 M6 31a14 5 0 1 0 28 0a14 5 0 1 0-28 0', '#fff2 M6 31a14 5 0 0 0 28 0a14 3 0 0 1-28 0'];
const SHIP = [
  SHADOW,
  '#ff6b81 M15 22l-7 9v6l8-5h8l8 5v-6l-7-9',
  '#f1f2ff M15 33q-5-20 5-32q10 12 5 32z',
  '#ff6b81 M15.5 9q2-5 4.5-8q2.5 3 4.5 8z',
  `#4aa8f5 ${disc(20, 17, 3)}`,
];
const DOME = [
  SHADOW,
  '#8be9ffaa M6 33a14 14 0 0 1 28 0z',
  '#fff8 M10 29a10 10 0 0 1 7-7q-4 3-5 7z',
  '#cbc2f2 M4 33h32v4h-32z',
];
const SNOWMAN = [
  SHADOW,
  `#fff ${disc(20, 29, 8)}${disc(20, 17, 5.5)}`,
  '#e5484d M15 21h10v2.5h-2v5h-2.5v-5h-5.5z',
  `#27175c M14 12h12v1.5h-12zM16.5 6h7v7h-7z${disc(18, 16, 0.7)}${disc(22, 16, 0.7)}${disc(19, 28, 0.8)}${disc(19, 32, 0.8)}`,
  '#ff9a3d M20 17l5 1.2l-5 1z',
];
const FLAKES = [
  `#fff ${disc(6, 9, 1.3)}${disc(31, 6, 0.9)}${disc(18, 20, 1.2)}${disc(34, 27, 1.4)}${disc(9, 34, 1)}`,
];

export const SHORE: Land = {
  name: 'Shore',
  ground: ['#5ddbe0', '#2b8fe3'],
  sky: ['#2f9df0', '#ffeccb'],
  tooth: 'q25 12 50 0q25 12 50 0q25 12 50 0q25 12 50 0',
  ridges: ['#2b8fe3', '#3db8e6', '#5ddbe0'],
  above: [SUN, GULL, CLOUD],
  large: [ISLAND, BOAT],
  small: [WAVE, FISH, WAVE],
};

export const FOREST: Land = {
  name: 'Forest',
  ground: ['#3aa66f', '#1c7359'],
  sky: ['#125a5c', '#a5e6b4'],
  tooth: 'l18-70h-8l25-90l25 90h-8l18 70l15-50h-7l22-70l22 70h-7l15 50l14-60h-6l22-110l22 110h-6l24 60',
  ridges: ['#3d9c80', '#21805c', '#3aa66f'],
  above: [MOON, FIREFLIES],
  large: [pine('#0f5c45', '#fff2')],
  small: [TOADSTOOL, GRASS, rock('#7d9a94')],
};

export const DESERT: Land = {
  name: 'Desert',
  ground: ['#ffce73', '#ee8a55'],
  sky: ['#e8647c', '#ffe2a0'],
  tooth: 'h20l14-70l10-14h50l12 20l8 64h30l8-34h26l10 34h12',
  ridges: ['#dd7f5e', '#f5a95f', '#ffce73'],
  above: [
    SUN,
    [
      '#fff5 M2 19h26a1.5 1.5 0 0 1 0 3h-26a1.5 1.5 0 0 1 0-3M14 24h23a1.2 1.2 0 0 1 0 2.4h-23a1.2 1.2 0 0 1 0-2.4',
    ],
  ],
  large: [CACTUS, PYRAMID],
  small: [DUNE, rock('#b9652f'), DUNE],
};

export const SPACE: Land = {
  name: 'Space',
  ground: ['#6b3aa8', '#150d45'],
  sky: ['#0d0836', '#5a34a8'],
  tooth: 'q40-10 55-50q30 14 60 0q15 40 85 50',
  ridges: ['#3d2588', '#5a3aa8', '#7652c4'],
  above: [PLANET, SPECKS, STAR, SPECKS],
  large: [SHIP, DOME],
  small: [CRATER, STAR, rock('#a98bff')],
};

export const SNOW: Land = {
  name: 'Snow',
  ground: ['#f2f9ff', '#a9cff5'],
  sky: ['#5b86d6', '#e4f1ff'],
  tooth: 'l50-150l22 50l14-16l34 76l36-90l44 130',
  ridges: ['#9dbdee', '#d5e8fd', '#f7fbff'],
  above: [CLOUD, FLAKES],
  large: [pine('#27786f', '#fff'), SNOWMAN],
  small: [rock('#9dbdee'), ['#7fb0ec55 M0 28q14-12 40 0q-24-7-40 0']],
};
