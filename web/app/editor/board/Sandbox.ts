import { isPowerUp } from '../../../board/index.ts';
import { Stage } from '../../engine.ts';
import { Watched } from '../../ui/watched.ts';
import { complain } from '../DraftHistory.ts';
import { type Edit, edited, placing } from '../studio.ts';

const STEPS_KEPT = 100;

/** Stages that are done with are left to the garbage collector, since a board may still be showing one. */
interface Moment {
  stage: Stage;
  /** What the stage was opened from. It has the exits, and all else that play does not change. */
  level: string;
  refill: boolean;
}

function momentOf(text: string, refill: boolean): Moment {
  const level = edited(text, { type: 'bare', refill }).text;
  return { stage: Stage.sandbox(level), level, refill };
}

/** A copy of the draft on which pieces fall, match and chain. It has its own history, and leaves the draft alone. */
export class Sandbox extends Watched {
  isPaused = false;
  /** A click is a player's tap, and paints nothing. */
  isTapping = false;
  #now: Moment;
  #past: Moment[] = [];
  #future: Moment[] = [];
  #gesture: unknown;
  #cursor = 'a1';

  /** Throws the faults of a board that cannot be dealt. */
  constructor(
    readonly text: string,
    refill: boolean,
  ) {
    super();
    this.#now = momentOf(text, refill);
    this.pause(false);
  }

  get stage(): Stage {
    return this.#now.stage;
  }

  get refill(): boolean {
    return this.#now.refill;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The edit that gives the draft this board. */
  get keeping(): Edit {
    const { board, jelly, cover, paint } = this.stage.view();
    return { type: 'keep', game: { level: this.#now.level, board, jelly, cover, paint } };
  }

  /** Starts again from the draft, unless it cannot be dealt with that setting. */
  reset(refill = this.refill): void {
    this.#reopen(this.text, refill, {});
  }

  pause(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.stage.hold(isPaused);
    this.changed();
  }

  step(): void {
    this.#remember({}, this.#copy());
    this.pause(true);
    this.stage.step();
  }

  /** Whether it has anything that a tap could take. */
  get takesTaps(): boolean {
    const { mode, hasPowerUps, board } = this.stage.view();
    return this.isTapping || mode === 'tap' || hasPowerUps || board.flat().some(isPowerUp);
  }

  setTapping(isTapping: boolean): void {
    this.isTapping = isTapping;
    this.changed();
  }

  tap(cell: string, gesture: unknown): void {
    const before = this.#copy();
    try {
      this.stage.act(cell);
      this.#remember(gesture, before);
    } catch (error) {
      complain(error);
    }
  }

  setCursor(cell: string): void {
    this.#cursor = cell;
    this.stage.setCursor(cell);
  }

  /** A piece is put into the running game. Anything else makes it another level, which is opened as it stands. */
  paint(cells: string[], brush: string, gesture: unknown): void {
    const shown = edited(this.#now.level, this.keeping).text;
    const placed = placing(shown, cells.join(' '), brush, Math.random() * 2 ** 32);
    if (!placed) return;
    if ('reopen' in placed) {
      this.#reopen(placed.reopen, this.refill, gesture);
    } else {
      const before = this.#copy();
      if (this.stage.put(placed.put)) this.#remember(gesture, before);
    }
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #copy(): Moment {
    return { ...this.#now, stage: this.stage.copy() };
  }

  /** The changes of one gesture are one step to undo. */
  #remember(gesture: unknown, before: Moment): void {
    if (gesture !== this.#gesture) this.#past = [...this.#past.slice(1 - STEPS_KEPT), before];
    this.#gesture = gesture;
    this.#future = [];
    this.changed();
  }

  #reopen(text: string, refill: boolean, gesture: unknown): void {
    try {
      const next = momentOf(text, refill);
      this.#remember(gesture, this.#now);
      this.#show(next);
    } catch (error) {
      complain(error);
    }
  }

  #travel(from: Moment[], to: Moment[]): void {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.#now);
    this.#gesture = undefined;
    this.#show(moment);
  }

  #show(moment: Moment): void {
    this.#now = moment;
    this.stage.setCursor(this.#cursor);
    this.pause(this.isPaused);
  }
}
