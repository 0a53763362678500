// The first land is in the first load, and the others are not.
import { disc, HILL, type Land, type Prop, SHADOW } from './land.ts';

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
export const GRASS = ['#0002 M13 30l1-7 3 5 3-9 2 9 4-5v7z'];
export const SUN = [`#fff6 ${disc(20, 20, 19)}`, `#fff3b0 ${disc(20, 20, 13)}`];
export const CLOUD = ['#fffd M7 26a5 5 0 0 1 1-10a8 8 0 0 1 15-3a6 6 0 0 1 9 4a4.5 4.5 0 0 1 1 9z'];

export const MEADOW: Land = {
  name: 'Meadow',
  ground: ['#6fcf5a', '#a9e46e'],
  sky: ['#4aa8f5', '#d8f6ff'],
  tooth: HILL,
  ridges: ['#a9e4a0', '#8ad966', '#5cc253'],
  above: [SUN, CLOUD],
  large: [tree('#2fa84f', '#5fd06c'), tree('#ffa8cf', '#ffd3e6')],
  small: [flower('#fff'), GRASS, flower('#ff8fc7'), flower('#a98bff')],
};
