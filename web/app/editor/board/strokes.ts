// Painting on any element that holds a `role="grid"`, by mouse, touch or keys.
import type { ComponentProps } from 'preact';
import { useRef } from 'preact/hooks';
import { capturePointer, cellAt, cellName } from '../../../board/index.ts';
import type { ToolState } from './ToolState.ts';

export interface Stroke {
  /** Every cell so far, in order, and those of them that are new. */
  cells: string[];
  added: string[];
  brush: string;
  /** The same for as long as the stroke lasts. */
  gesture: object;
}

interface Surface {
  board: readonly (readonly string[])[];
  toolState: ToolState;
  onStroke: (stroke: Stroke) => void;
  /** Moves the keyboard's cursor. */
  onCursor: (cell: string) => void;
  onHover?: (cell: string | undefined) => void;
  /** The page may be scrolled from here, so a finger paints only once it has lifted or gone sideways. */
  scrolls?: boolean;
}

type Point = [number, number];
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

export function useStrokes({
  board,
  toolState,
  onStroke,
  onCursor,
  onHover,
  scrolls,
}: Surface): ComponentProps<'div'> {
  const held = useRef<{ pointer: number; last: Point; stroke: Stroke } | undefined>(undefined);
  const namesOf = (points: Point[]): string[] =>
    points.filter(([x, y]) => board[y]?.[x]).map(([x, y]) => cellName(x, y));
  const pointOf = (event: PointerEvent): Point => {
    const box = (event.currentTarget as Element).querySelector('[role=grid]')?.getBoundingClientRect();
    if (!box?.width) return [-1, -1];
    const [across, down] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    return [Math.floor(across * (board[0]?.length ?? 0)), Math.floor(down * board.length)];
  };
  const extend = (point: Point): void => {
    if (!held.current) return;
    const { last, stroke } = held.current;
    const added = namesOf(between(last, point)).filter((cell) => !stroke.cells.includes(cell));
    held.current = {
      ...held.current,
      last: point,
      stroke: { ...stroke, added, cells: [...stroke.cells, ...added] },
    };
    if (added.length > 0) onStroke(held.current.stroke);
  };
  const end = (event: PointerEvent): void => {
    if (held.current?.pointer !== event.pointerId) return;
    if (event.type === 'pointerup') extend(held.current.last);
    held.current = undefined;
  };
  const follow = (point: Point): void => {
    if (!held.current) return;
    const { last, stroke } = held.current;
    if (stroke.cells.length === 0 && point[0] === last[0]) return;
    if (stroke.cells.length === 0) extend(last);
    extend(point);
  };
  const dab = (cells: string[], brush: string): void => onStroke({ cells, added: cells, brush, gesture: {} });
  return {
    onPointerDown(event) {
      const point = pointOf(event);
      const [cell] = namesOf([point]);
      if (!event.isPrimary || !cell || ![0, RIGHT_BUTTON].includes(event.button)) return;
      const brush = event.button === RIGHT_BUTTON ? toolState.eraser : toolState.brush;
      capturePointer(event.currentTarget, event);
      held.current = {
        pointer: event.pointerId,
        last: point,
        stroke: { cells: [], added: [], brush, gesture: {} },
      };
      onCursor(cell);
      onHover?.(undefined);
      if (!scrolls || event.pointerType === 'mouse') extend(point);
    },
    onPointerMove(event) {
      if (held.current?.pointer === event.pointerId) follow(pointOf(event));
      else if (event.pointerType === 'mouse') onHover?.(namesOf([pointOf(event)])[0]);
    },
    onPointerUp: end,
    onPointerCancel: end,
    onPointerLeave: () => onHover?.(undefined),
    onContextMenu: (event) => event.preventDefault(),
    onKeyDown(event) {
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
      else if (event.key === 'Enter' || event.key === ' ') dab([cell], toolState.brush);
      else if (event.key === 'Delete' || event.key === 'Backspace') dab([cell], toolState.eraser);
      else if (!step) return;
      event.preventDefault();
    },
  };
}
