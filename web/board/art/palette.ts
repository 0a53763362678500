/** The letters of the eight tile colours, in the order of the rules. */
export const COLORS = ['r', 'y', 'b', 'g', 'p', 'o', 'w', 'c'] as const;
export type Color = (typeof COLORS)[number];

/** One material, from its outline to its brightest reflection. */
export type Ramp = readonly [deep: string, dark: string, base: string, light: string, glint: string];

export const COLOR_NAMES = {
  r: 'red',
  y: 'yellow',
  b: 'blue',
  g: 'green',
  p: 'purple',
  o: 'orange',
  w: 'white',
  c: 'cyan',
} as const satisfies Record<Color, string>;
export type ColorName = (typeof COLOR_NAMES)[Color];

export const RAMPS: Record<Color, Ramp> = {
  r: ['#560416', '#b50c2c', '#f52346', '#ff7787', '#ffdde0'],
  y: ['#744400', '#e6a100', '#ffd51f', '#ffee75', '#fffde6'],
  b: ['#071a66', '#1244cf', '#2879ff', '#74b6ff', '#e0f1ff'],
  g: ['#03401d', '#098c37', '#20c94f', '#7ff086', '#e4ffdf'],
  p: ['#320665', '#7317c9', '#ae45f7', '#d793ff', '#f8e6ff'],
  o: ['#682000', '#d94f00', '#ff8512', '#ffb85a', '#ffefd2'],
  w: ['#414967', '#9ba6c6', '#dbe2f2', '#f5f8ff', '#ffffff'],
  c: ['#02465a', '#0499b8', '#1cdcea', '#92f7f7', '#ebffff'],
};

export const SLATE: Ramp = ['#1d2030', '#4a4f66', '#767c96', '#a9afc6', '#e3e6f2'];
export const ROCK: Ramp = ['#28231f', '#5a524b', '#8a8178', '#b5ada2', '#ddd7cc'];
export const WOOD: Ramp = ['#43230b', '#8d5420', '#c98a42', '#e9b670', '#fbe3b4'];
export const GOLD: Ramp = ['#5e3500', '#c78200', '#ffc52e', '#ffe588', '#fffbe3'];
export const MOSS: Ramp = ['#12260a', '#2f5415', '#55802a', '#8ab347', '#d3e88f'];
export const JELLY: Ramp = ['#7d0f55', '#d12f92', '#ff69bd', '#ffa9da', '#ffe9f6'];
export const PAINT: Ramp = ['#06403f', '#0b7772', '#17a398', '#62d6c4', '#c9fff1'];
export const INK = '#1b1233';

export function rampOf(color: Color | undefined): Ramp {
  return color ? RAMPS[color] : SLATE;
}

export function colorNamed(name: string): Color | undefined {
  return COLORS.find((color) => COLOR_NAMES[color] === name);
}

/** Adds an opacity from 0 to 1 to a `#rrggbb` colour. */
export function fade(hex: string, opacity: number): string {
  const alpha = Math.round(opacity * 255).toString(16);
  return hex + alpha.padStart(2, '0');
}

export function channels(hex: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

/** The colour at `brightness` (0 to 1) along a ramp. */
export function shade(ramp: Ramp, brightness: number): string {
  const position = Math.min(Math.max(brightness, 0), 0.999) * 4;
  const [from = INK, to = INK] = ramp.slice(Math.floor(position));
  const target = channels(to);
  const mixed = channels(from).map((value, at) => value + ((target[at] ?? 0) - value) * (position % 1));
  return `rgb(${mixed.map(Math.round).join()})`;
}

export type Look = 'light' | 'dark' | 'contrast';

interface Surfaces {
  rim: readonly [top: string, bottom: string];
  edge: string;
  well: readonly [top: string, bottom: string];
  checker: string;
  shadow: string;
  /** Cursors, outlines and arrows, and the halo that parts them from the tiles. */
  marker: string;
  halo: string;
}

export const SURFACES: Record<Look, Surfaces> = {
  dark: {
    rim: ['#9585f2', '#4c3cae'],
    edge: '#130c33',
    well: ['#1a1442', '#261c58'],
    checker: '#ffffff10',
    shadow: '#05021699',
    marker: '#ffffff',
    halo: INK,
  },
  light: {
    rim: ['#ffffff', '#f1eaff'],
    edge: '#a595dc',
    well: ['#d3cbf5', '#dfd6f8'],
    checker: '#ffffff59',
    shadow: '#3d2a8a55',
    marker: '#35208f',
    halo: '#ffffff',
  },
  contrast: {
    rim: ['#ffffff', '#ffffff'],
    edge: '#000000',
    well: ['#000000', '#000000'],
    checker: '#ffffff1f',
    shadow: '#00000000',
    marker: '#ffff00',
    halo: '#000000',
  },
};
