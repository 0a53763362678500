import { disc, HILL, type Land, type Prop, SHADOW } from './land.ts';
import { CLOUD, GRASS, SUN } from './meadow.ts';
import { MOON, rock, SPECKS, STAR } from './outdoors.ts';

const cupcake = (icing: string): Prop => [
  SHADOW,
  '#d98a45 M9 23h22l-3 14h-16z',
  '#0002 M13 23h2l1 14h-2zM19 23h2v14h-2zM25 23h2l-1 14h-2z',
  `${icing} M10 24a4 4 0 0 1 1-8a5 5 0 0 1 5-5q4-4 8 0a5 5 0 0 1 5 5a4 4 0 0 1 1 8z`,
  `#fff9 ${disc(14, 19, 0.9)}${disc(21, 15, 0.9)}${disc(26, 20, 0.9)}${disc(19, 21, 0.9)}`,
  `#e5304d ${disc(20, 7, 2.8)}`,
];
const LOLLIPOP = [
  SHADOW,
  '#fff M19 20h2v17h-2z',
  `#ff5c9d ${disc(20, 12, 10)}`,
  `#fff ${disc(20, 12, 7.5)}`,
  `#5fd0e0 ${disc(20, 12, 5)}`,
  `#fff ${disc(20, 12, 2.4)}`,
];
const DOUGHNUT = [
  `#e8a55c ${disc(20, 20, 14)}`,
  `#ff8fc7 ${disc(20, 19.5, 12)}`,
  `#ffdcec ${disc(20, 20, 4.5)}`,
  '#fff M12 13l3-2l1 1l-3 2zM25 11l3 2l-1 1l-3-2zM27 23l3 1v1.5l-3-1zM11 22l2 3l-1 1l-2-3zM18 28h4v1.3h-4z',
];
const gumdrop = (color: string): Prop => [
  `${color} M13 34q0-12 7-12t7 12z`,
  '#fff7 M16 28q1-4 4-4q-2 2-2 5z',
];
const tent = (color: string): Prop => [
  SHADOW,
  '#fff6e5 M6 21h28l1 16h-30zM20 7l16 14h-32z',
  `${color} M20 7l-10 14h-6zM20 7l3 14h-6zM20 7l16 14h-6zM6 21h4l-1 16h-4zM30 21h4l1 16h-4z`,
  '#4a1d4f M20 24q1 8 5 13h-10q4-5 5-13',
  '#ffd03a M19.6 1l6 2l-5.2 2v3h-.8z',
];
const SPOKES = [0, 1, 2, 3, 4, 5, 6, 7].map(
  (step) => [20 + 15 * Math.cos(step * 0.785), 17 + 15 * Math.sin(step * 0.785)] as const,
);
const WHEEL = [
  SHADOW,
  '#fff M20 1.5a15.5 15.5 0 1 0 .1 0zM20 2.7a14.3 14.3 0 1 1-.1 0z',
  `#fff ${SPOKES.map(([x, y]) => `M19.5 16.6L${x} ${y}L20.5 17.4z`).join('')}M20 16.5L9 28l11-10.5L31 6z`,
  '#7a3fb0 M20 15l9 22h-2.2l-6.8-17l-6.8 17h-2.2z',
  ...SPOKES.map(
    ([x, y], step) =>
      `${['#ff5c7a', '#ffd03a', '#4ac8f5'][step % 3]} M${x - 2.4} ${y}h4.8v1.5a2.4 2.4 0 0 1-4.8 0z`,
  ),
];
const balloon = (color: string): Prop => [
  '#fff9 M19.8 22h.4v14h-.4z',
  `${color} M20 8c8 0 7 12 0 14l1 1.5h-2l1-1.5c-7-2-8-14 0-14`,
  '#fff7 M17 14q0-3 3-4q-2 2-2 5z',
];
const crystals = (color: string): Prop => [
  `${color}30 ${disc(20, 24, 16)}`,
  `${color} M16 37l-2-22l6-9l6 9l-2 22zM15 37l-9-11v-7l6 3l6 15zM24 37l4-16l6-4l1 7l-8 13z`,
  '#fff6 M20 6v31h-4l-2-22zM6 19l10 18h-1l-9-11zM34 17l-9 20h-1l4-16z',
];
const CART = [
  SHADOW,
  `#ffd03a ${disc(13, 20, 4)}${disc(20, 18, 5)}${disc(27, 20, 4)}`,
  '#8c93b0 M5 20h30v3h-2l-3 10h-20l-3-10h-2z',
  `#2a2140 ${disc(13, 34, 3.2)}${disc(27, 34, 3.2)}`,
];
const LANTERN = [
  '#0006 M19.7-60h.6v74h-.6z',
  `#ffc85033 ${disc(20, 21, 17)}`,
  `#ffc85055 ${disc(20, 21, 10)}`,
  '#ffe9a8 M16 17h8l1 9h-10z',
  '#3a2a35 M15 17l5-4l5 4zM14 26h12v2h-12z',
];
const STALACTITES = ['#4a3566 M-4-60h48v56l-5 22l-5-17l-7 33l-7-35l-6 21l-6-19l-5 13l-7-18z'];
const tower = (roof: string): Prop => [
  SHADOW,
  '#e6dcf5 M13 17h14v20h-14z',
  '#0002 M23 17h4v20h-4z',
  `${roof} M20 4l10 14h-20z`,
  '#ffd03a M19.6-1l6 2l-5.2 2v2h-.8zM18 27v-4a2 2 0 0 1 4 0v4z',
];
const KEEP = [
  SHADOW,
  '#cfc2e8 M1 37v-24h2.5v2h2v-2h2v2h2v-2h2.5v9h3v-2h2.5v2h5v-2h2.5v2h3v-9h2.5v2h2v-2h2v2h2v-2h2.5v24z',
  '#0002 M12 22h16v15h-16z',
  '#4a2a6a M16 37v-6a4 4 0 0 1 8 0v6z',
  '#ffd03a M5 25v-4a1.5 1.5 0 0 1 3 0v4zM32 25v-4a1.5 1.5 0 0 1 3 0v4z',
];
const BANNER = ['#8a5530 M15 14h1v22h-1z', '#e5304d M16 15h10v13l-5-3l-5 3z', `#ffd03a ${disc(21, 20, 2)}`];

export const BAKERY: Land = {
  name: 'Bakery',
  ground: ['#ffd9a8', '#ffa8cf'],
  sky: ['#f57fb8', '#fff0dc'],
  tooth: 'a40 46 0 0 1 60-36a42 56 0 0 1 80 0a40 46 0 0 1 60 36',
  ridges: ['#ffc2de', '#b5714a', '#ffe2b8'],
  above: [DOUGHNUT, CLOUD],
  large: [cupcake('#ffa8cf'), LOLLIPOP, cupcake('#a5f0d8')],
  small: [gumdrop('#ff5c7a'), gumdrop('#5fd06c'), gumdrop('#a98bff')],
};

export const FAIR: Land = {
  name: 'Fair',
  ground: ['#8fdc8a', '#45b8b0'],
  sky: ['#7a56d8', '#ffcf9a'],
  tooth: HILL,
  ridges: ['#b58ad0', '#45b8a0', '#7ad487'],
  above: [SUN, balloon('#ff5c7a'), CLOUD, balloon('#ffd03a'), balloon('#4ac8f5')],
  large: [tent('#e5484d'), WHEEL, tent('#3b82f0')],
  small: [balloon('#ff5c7a'), GRASS, balloon('#a98bff')],
};

export const MINE: Land = {
  name: 'Mine',
  ground: ['#7a5568', '#33244f'],
  sky: ['#1d1433', '#6b4468'],
  tooth: 'l16-20l14-110l16 100l24 10l12-56l14 60l30-8l18-150l20 150l36 24',
  ridges: ['#4a3566', '#5e4166', '#7a5568'],
  above: [LANTERN, STALACTITES],
  large: [crystals('#5fe0f0'), CART, crystals('#e07bff')],
  small: [rock('#4a3566'), rock('#ffd03a'), STAR],
};

export const CASTLE: Land = {
  name: 'Castle',
  ground: ['#5a9e78', '#4a4aa8'],
  sky: ['#252a7a', '#ff9f9a'],
  tooth: 'v-40h14v12h14v-12h14v12h14v-12h14v-60h-8l33-60l33 60h-8v60h14v12h14v-12h14v12h14v-12h24v40',
  ridges: ['#6a4fa0', '#3f7a72', '#5a9e78'],
  above: [MOON, SPECKS, STAR, SPECKS],
  large: [KEEP, tower('#e5304d'), tower('#3b62e0')],
  small: [BANNER, GRASS, rock('#a8a2c4')],
};
