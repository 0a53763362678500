import type { Extent } from './art/frame.ts';
import type { Point } from './art/paint.ts';

/** In CSS pixels. Past this a small board looks like a mistake on a large screen. */
const LARGEST_CELL = 120;

/** Where the board lies in its host. Cells are a whole number of device pixels, which keeps sprites sharp. */
export class Layout {
  readonly ratio = devicePixelRatio;
  /** The host, a cell, and the top-left corner of `a1`, all in device pixels. */
  readonly width: number;
  readonly height: number;
  readonly cell: number;
  readonly left: number;
  readonly top: number;

  constructor(
    [hostWidth, hostHeight]: Point,
    readonly extent: Extent,
  ) {
    const { columns, rows, side, top, bottom } = extent;
    this.width = Math.max(1, Math.round(hostWidth * this.ratio));
    this.height = Math.max(1, Math.round(hostHeight * this.ratio));
    const fits = Math.min(this.width / (columns + side * 2), this.height / (rows + top + bottom));
    this.cell = Math.max(1, Math.floor(Math.min(fits, LARGEST_CELL * this.ratio)));
    this.left = Math.round((this.width - columns * this.cell) / 2);
    this.top = Math.round((this.height - (rows + bottom - top) * this.cell) / 2);
  }

  get cssCell(): number {
    return this.cell / this.ratio;
  }

  /** From cell units to CSS pixels within the host. */
  toCss([x, y]: Point): Point {
    return [(this.left + x * this.cell) / this.ratio, (this.top + y * this.cell) / this.ratio];
  }

  /** From a point of the viewport to cell units. `host` is the host's box there, which a page may have scaled. */
  toCells([x, y]: Point, host: DOMRect): Point {
    const across = ((x - host.left) / host.width) * this.width;
    const down = ((y - host.top) / host.height) * this.height;
    return [(across - this.left) / this.cell, (down - this.top) / this.cell];
  }
}
