import type { JSX } from 'preact';
import { PropPaths } from '../lands/Backdrop.tsx';
import type { Land } from '../lands/land.ts';

/** Pixels from the middle. The first pair shows on a phone, and the rest fill wider screens. */
const COLUMNS = [-165, 165, -310, 310, -460, 460, -620, 620, -800, 800];

/** The same scatter on every visit: from 0 to 1, and unlike its neighbours. */
function scatter(index: number): number {
  return Math.abs(Math.sin(index * 12.9898) * 4375.85) % 1;
}

export function Scenery({ land, rows }: { land: Land; rows: number }): JSX.Element {
  const spots = COLUMNS.flatMap((x, column) =>
    Array.from({ length: rows }, (_, row) => {
      const props = (row + column) % 2 ? land.small : land.large;
      return { x, row, prop: props[((row >> 1) + column) % props.length] };
    }),
  );
  return (
    <div class="scenery" aria-hidden="true">
      {spots.map(({ x, row, prop }, index) => (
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
          <PropPaths prop={prop} />
        </svg>
      ))}
    </div>
  );
}
