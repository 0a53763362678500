// What a land is made of. The map and the backdrop behind a board both draw from it.

/** Shapes on a grid of 40, back to front: a colour, a space, and a path to fill. */
export type Prop = string[];

export interface Land {
  name: string;
  /** On the map: at its near edge, and at its far one. */
  ground: [string, string];
  /** Behind a board: at the top, and at the horizon. */
  sky: [string, string];
  /** One tooth of its skyline, 200 wide, as a relative path that ends level. */
  tooth: string;
  /** The skyline, and the two banks before it. */
  ridges: [string, string, string];
  /** The first stands alone, as a sun does. */
  above: Prop[];
  large: Prop[];
  small: Prop[];
}

export const LEVELS_A_LAND = 10;
export const SHADOW = '#0002 M8 37a12 3 0 1 0 24 0a12 3 0 1 0-24 0';
export const HILL = 'c60-90 140-90 200 0';

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}
