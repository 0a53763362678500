import type { Point } from '../art/paint.ts';
import type { Stage, View } from '../engine.ts';
import type { BoardOptions } from '../options.ts';

/** What a source of input may ask of the board. */
export interface Controls {
  readonly root: HTMLElement;
  readonly signal: AbortSignal;
  view(): View | undefined;
  options(): Pick<BoardOptions, 'keys' | 'scrolls' | 'ownPads'>;
  /** Acts on the stage, unless input is locked or the game paused. */
  send(action: (stage: Stage) => void): void;
  toCells(client: Point): Point;
  /** The cursor is drawn only for a player who uses keys. */
  showCursor(shown: boolean): void;
  focus(): void;
  focused(): boolean;
  read(line: 'row' | 'column'): void;
  askPause(): void;
}

/** A source of input that can let go of all it holds. */
export interface Source {
  release(): void;
}

export function cellOf({ target }: Event): string | undefined {
  return target instanceof HTMLElement ? target.dataset.cell : undefined;
}
