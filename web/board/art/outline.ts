import { between, corners, type Point } from './paint.ts';

/** The closed paths around a set of cells, as grid points, with the cells on the right-hand side. */
export function traceLoops(cells: readonly Point[]): Point[][] {
  const filled = new Set(cells.map(String));
  const edges = new Map<string, [at: Point, step: Point]>();
  const add = (neighbour: Point, at: Point, step: Point): void => {
    if (!filled.has(String(neighbour))) edges.set(String([at, step]), [at, step]);
  };
  for (const [x, y] of cells) {
    add([x, y - 1], [x, y], [1, 0]);
    add([x + 1, y], [x + 1, y], [0, 1]);
    add([x, y + 1], [x + 1, y + 1], [-1, 0]);
    add([x - 1, y], [x, y + 1], [0, -1]);
  }
  const loops: Point[][] = [];
  for (const first of edges.values()) {
    const loop: Point[] = [];
    let edge: typeof first | undefined = first;
    do {
      edges.delete(String(edge));
      const [[x, y], [dx, dy]]: typeof first = edge;
      loop.push([x, y]);
      // Turning right first keeps cells that touch only at a corner apart.
      const onward: Point[] = [
        [-dy, dx],
        [dx, dy],
        [dy, -dx],
      ];
      edge = onward
        .map((step) => String([[x + dx, y + dy], step]))
        .map((key) => (key === String(first) ? first : edges.get(key)))
        .find(Boolean);
    } while (edge && edge !== first);
    loops.push(loop);
  }
  return loops;
}

/** The outline of a set of cells, with its outer and inner corners rounded. */
export function outlineOf(cells: readonly Point[], outer: number, inner: number): Path2D {
  const path = new Path2D();
  for (const loop of traceLoops(cells)) {
    for (const [index, [before, at, after]] of corners(loop).entries()) {
      const turn = (at[0] - before[0]) * (after[1] - at[1]) - (at[1] - before[1]) * (after[0] - at[0]);
      if (index === 0) path.moveTo(...between(before, at));
      if (turn) path.arcTo(...at, ...after, turn > 0 ? outer : inner);
    }
    path.closePath();
  }
  return path;
}
