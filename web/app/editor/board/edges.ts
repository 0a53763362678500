// Which edges between cells a pointer means. Points are in cells, with their fractions.
export type Point = [number, number];
export type Side = 'left' | 'right' | 'up' | 'down';

/** A pointer that has gone less far than this has only been put down. */
const LEAST_DRAG = 0.6;

export function nearestSide([x, y]: Point): Side {
  const [across, down] = [(x % 1) - 0.5, (y % 1) - 0.5];
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? 'left' : 'right';
  return down < 0 ? 'up' : 'down';
}

/** The two cells at each edge of a straight run, along the grid line that is nearest its start. */
export function edgesAlong(from: Point, to: Point): Point[][] {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const isDrag = Math.max(across, down) >= LEAST_DRAG;
  const isUpright = isDrag ? down > across : ['left', 'right'].includes(nearestSide(from));
  const axis = isUpright ? 1 : 0;
  const line = Math.round(from[isUpright ? 0 : 1]);
  const [start, end] = [Math.floor(from[axis]), Math.floor((isDrag ? to : from)[axis])];
  return Array.from({ length: Math.abs(end - start) + 1 }, (_, step) => {
    const at = Math.min(start, end) + step;
    return [line - 1, line].map((side): Point => (isUpright ? [side, at] : [at, side]));
  });
}
