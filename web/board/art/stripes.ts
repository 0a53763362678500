// A stripe's mark, and what all marks share.
import {
  atop,
  bordered,
  inked,
  layer,
  type Painter,
  type Pen,
  piped,
  placed,
  points,
  polygon,
  stamp,
  svg,
} from './paint.ts';
import { fade, type Ramp } from './palette.ts';

export type Mark = (pen: Pen, tile: Painter, ramp: Ramp) => void;

/** A smaller tile with a white border, which keeps its shape readable against a busy ground. */
export function haloed(pen: Pen, tile: Painter, scale: number): void {
  bordered(pen, '#fff', 1.8, (inner) => placed(inner, [0, 0], scale, tile));
}

export function stripe(angle: number): Mark {
  return (pen, tile, ramp) => {
    const bands = svg('M-50-17H50M-50 0H50M-50 17H50');
    const striped = layer(pen, (inner) => {
      placed(inner, [0, 0], 0.9, tile);
      atop(inner, () =>
        placed(inner, [0, 0], 1, () => piped(inner, bands, '#fff', 4.6, fade(ramp[0], 0.5), 1.1), angle),
      );
    });
    stamp(pen, striped);
    for (const side of [angle, angle + Math.PI]) {
      placed(
        pen,
        [0, 0],
        1,
        () => inked(pen, polygon(points('36,-13 48.5,0 36,13'), 2.5), '#fff', ramp[0]),
        side,
      );
    }
  };
}
