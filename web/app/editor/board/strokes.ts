// Painting on any element that holds a `role="grid"`, by mouse, touch or keys.
import type { ComponentProps } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { capturePointer, cellAt, cellName } from '../../../board/index.ts';
import { edgesAlong, nearestSide, type Point, type Side } from './edges.ts';
import type { ToolState } from './ToolState.ts';

export interface Stroke {
  /** Every cell so far, in order, or those that a part of a shape takes; and those of them that are new. */
  cells: string[];
  added: string[];
  brush: string;
  /** The same for as long as the stroke lasts. */
  gesture: object;
}

/** The cell under the mouse, and its nearest side. */
export interface Hover {
  cell: string;
  side: Side;
}

interface Surface {
  board: readonly (readonly string[])[];
  toolState: ToolState;
  onStroke: (stroke: Stroke) => void;
  /** Moves the keyboard's cursor. */
  onCursor: (cell: string) => void;
  onHover?: (hover: Hover | undefined) => void;
  /** The page may be scrolled from here, so a finger paints only once it has lifted or gone sideways. */
  scrolls?: boolean;
  /** A part of a shape is passed on only when its stroke ends, since half of one may be a fault. */
  waits?: boolean;
}

interface Held {
  pointer: number;
  /** Where the grid was at first. A board shrinks a little when it gains a shape, which must not steer the stroke. */
  box: DOMRect | undefined;
  /** In cells, with their fractions. */
  first: Point;
  last: Point;
  stroke: Stroke;
}

interface Strokes {
  handlers: ComponentProps<'div'>;
  /** The first cell of a portal or a fence, while the second is awaited. */
  chosen: string | undefined;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const RIGHT_BUTTON = 2;

/** The cells after `from` on the way to `to`, so that a quick hand leaves no gaps. */
function between([x, y]: Point, [toX, toY]: Point): Point[] {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
  const at = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * step) / steps);
  return Array.from({ length: steps }, (_, step) => [at(x, toX, step + 1), at(y, toY, step + 1)]);
}

const floor = ([x, y]: Point): Point => [Math.floor(x), Math.floor(y)];

export function useStrokes({
  board,
  toolState,
  onStroke,
  onCursor,
  onHover,
  scrolls,
  waits,
}: Surface): Strokes {
  const held = useRef<Held | undefined>(undefined);
  const [chosen, choose] = useState<string>();
  useLayoutEffect(() => toolState.watch(() => choose(undefined)), [toolState]);
  const namesOf = (points: Point[]): string[] =>
    points.filter(([x, y]) => board[y]?.[x]).map(([x, y]) => cellName(x, y));
  const boxOf = ({ currentTarget }: PointerEvent): DOMRect | undefined =>
    (currentTarget as Element).querySelector('[role=grid]')?.getBoundingClientRect();
  const pointOf = (event: PointerEvent): Point => {
    const box = held.current?.box ?? boxOf(event);
    if (!box?.width) return [-1, -1];
    const [across, down] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    return [across * (board[0]?.length ?? 0), down * board.length];
  };
  /** A portal is erased cell by cell. */
  const takenBy = (brush: string): string | undefined => {
    const { takes, eraser } = toolState.handling ?? {};
    return takes === 'ends' && brush === eraser ? 'cells' : takes;
  };
  const cellsAfter = ({ cells, brush }: Stroke, first: Point, last: Point, point: Point): string[] => {
    const passed = namesOf(between(floor(last), floor(point)));
    switch (takenBy(brush)) {
      case 'path':
        return [...cells, ...passed].filter((cell, at, all) => cell !== all[at - 1]);
      case 'ends':
        return [...new Set(namesOf([floor(first), floor(point)]))];
      case 'edges':
        return edgesAlong(first, point)
          .map(namesOf)
          .filter((pair) => pair.length === 2)
          .flat();
      default:
        return [...new Set([...cells, ...passed])];
    }
  };
  const isWaiting = (): boolean => Boolean(waits && toolState.handling);
  const extend = (point: Point): void => {
    if (!held.current) return;
    const { first, last, stroke } = held.current;
    const cells = cellsAfter(stroke, first, last, point);
    const added = cells.filter((cell) => !stroke.cells.includes(cell));
    held.current = { ...held.current, last: point, stroke: { ...stroke, added, cells } };
    if (String(cells) !== String(stroke.cells) && !isWaiting()) onStroke(held.current.stroke);
  };
  const dab = (cells: string[], brush: string): void => onStroke({ cells, added: cells, brush, gesture: {} });
  /** The first cell is kept until the second comes. The same cell again lets it go. */
  const pair = (cell: string, brush: string): void => {
    choose(chosen ? undefined : cell);
    if (chosen && chosen !== cell) dab([chosen, cell], brush);
  };
  const finish = (stroke: Stroke): void => {
    const [cell, other] = stroke.cells;
    if (cell && !other && takenBy(stroke.brush) === 'ends') pair(cell, stroke.brush);
    else {
      choose(undefined);
      if (cell && isWaiting()) onStroke(stroke);
    }
  };
  const end = (event: PointerEvent): void => {
    if (held.current?.pointer !== event.pointerId) return;
    if (event.type === 'pointerup') {
      extend(held.current.last);
      finish(held.current.stroke);
    }
    held.current = undefined;
  };
  const follow = (point: Point): void => {
    if (!held.current) return;
    const { last, stroke } = held.current;
    if (scrolls && stroke.cells.length === 0 && floor(point)[0] === floor(last)[0]) return;
    if (stroke.cells.length === 0) extend(last);
    extend(point);
  };
  const shown = useRef('');
  const hover = (point?: Point): void => {
    const [cell] = point ? namesOf([floor(point)]) : [];
    const now = cell && point ? { cell, side: nearestSide(point) } : undefined;
    const key = `${cell} ${toolState.handling && now?.side}`;
    if (key !== shown.current) onHover?.(now);
    shown.current = key;
  };
  const press = (cell: string, brush: string): void => {
    const isPair = brush === toolState.variant.brush && ['ends', 'edges'].includes(takenBy(brush) ?? '');
    if (isPair) pair(cell, brush);
    else dab([cell], brush);
  };
  const handlers: Strokes['handlers'] = {
    onPointerDown(event) {
      const point = pointOf(event);
      const [cell] = namesOf([floor(point)]);
      if (!event.isPrimary || !cell || ![0, RIGHT_BUTTON].includes(event.button)) return;
      const brush = event.button === RIGHT_BUTTON ? toolState.eraser : toolState.brush;
      capturePointer(event.currentTarget, event);
      held.current = {
        pointer: event.pointerId,
        box: boxOf(event),
        first: point,
        last: point,
        stroke: { cells: [], added: [], brush, gesture: {} },
      };
      onCursor(cell);
      hover();
      if (!scrolls || event.pointerType === 'mouse') extend(point);
    },
    onPointerMove(event) {
      if (held.current?.pointer === event.pointerId) follow(pointOf(event));
      else if (event.pointerType === 'mouse') hover(pointOf(event));
    },
    onPointerUp: end,
    onPointerCancel: end,
    onPointerLeave: () => hover(),
    onContextMenu: (event) => event.preventDefault(),
    // Before a sandbox's board, which would keep these keys to itself.
    onKeyDownCapture(event) {
      const cell = (event.target as HTMLElement).dataset.cell;
      if (!cell || event.altKey) return;
      const [[x, y], step] = [cellAt(cell), ARROWS[event.key]];
      const hasControl = event.ctrlKey || event.metaKey;
      if (event.key === 'Home') onCursor(cellName(0, hasControl ? 0 : y));
      if (event.key === 'End')
        onCursor(cellName((board[0]?.length ?? 1) - 1, hasControl ? board.length - 1 : y));
      if (event.key === 'Home' || event.key === 'End') event.preventDefault();
      if (hasControl) return;
      const next = step && namesOf([[x + step[0], y + step[1]]])[0];
      if (next) onCursor(next);
      if (next && event.shiftKey) dab([cell, next], toolState.brush);
      else if (event.key === 'Enter' || event.key === ' ') press(cell, toolState.brush);
      else if (event.key === 'Escape' && chosen) choose(undefined);
      else if (event.key === 'Delete' || event.key === 'Backspace') dab([cell], toolState.eraser);
      else if (!step) return;
      event.preventDefault();
    },
  };
  return { handlers, chosen };
}
