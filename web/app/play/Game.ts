import type { Board } from '../../board/index.ts';
import type { Cue, Key, Stage, View } from '../engine.ts';
import { stopSharingRecords } from '../storage/earlier.ts';
import { askToPersist } from '../storage/persist.ts';
import type { BotName } from './bots.ts';
import { Hints } from './Hints.ts';
import { Pace } from './Pace.ts';
import type { SaveSlot } from './SaveSlot.ts';
import { WatchedBot } from './WatchedBot.ts';

const CLOCK_SAVE_MS = 2000;
const UNDO_SAVE_MS = 250;
const SLICE_MS = 5;

/** What the player may use: everything, unless it is false here. `hint` covers showing all moves too. */
export interface Aids {
  undo?: boolean;
  hint?: boolean;
  bot?: boolean;
  restart?: boolean;
  /** Whether a review lets the player try from a move. By default, as `undo`. */
  retry?: boolean;
}

export interface GameOptions {
  aids?: Aids;
  /** Opens on the bare board: no first lesson, and no pause when a race is resumed. */
  immediate?: boolean;
  onCue?: (cue: Cue) => void;
}

/** Shows whichever game is in a slot on a board, and tells the slot when to store it. */
export class Game {
  view!: View;
  readonly pace: Pace;
  readonly hints = new Hints(this);
  readonly bot = new WatchedBot(this);
  readonly #options: GameOptions;
  readonly #life = new AbortController();
  #shown: Stage | undefined;
  #undoSave: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly board: Board,
    readonly slot: SaveSlot,
    readonly changed: () => void,
    options: GameOptions,
  ) {
    const { signal } = this.#life;
    this.#options = options;
    this.pace = new Pace(this, signal);
    const clock = setInterval(() => this.pace.races && !this.pace.isStopped && this.keep(), CLOCK_SAVE_MS);
    const stops = [
      board.on('view', (view) => this.#follow(view)),
      board.on('cue', (cue) => this.#hear(cue)),
      board.on('idle', () => this.hints.noteIdle()),
      board.on('pause', () => this.view.status === 'playing' && this.pace.pause(true)),
      slot.watch(() => this.#show()),
      slot.record.watch(() => slot.follow()),
      () => clearInterval(clock),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
    addEventListener('pagehide', () => this.keep(true), { signal });
    this.#show();
  }

  get aids(): Aids {
    return this.#options.aids ?? {};
  }

  undo(moves = 1): void {
    this.handTo(undefined);
    if (!this.slot.stage.undo()) return;
    for (let undone = 1; undone < moves; undone++) this.slot.stage.undo();
    this.hints.stop();
    this.pace.waitsAfterUndo = this.view.mode === 'capsule';
    this.board.wake();
    this.tune();
    // A long game is slow to store, so undos in a row are stored once. One that takes back a result cannot wait.
    clearTimeout(this.#undoSave);
    if (this.slot.save.ended) this.keep();
    else this.#undoSave = setTimeout(() => this.keep(), UNDO_SAVE_MS);
  }

  /** Hands the game to a bot, or takes it back. */
  handTo(bot: BotName | undefined): void {
    this.hints.stop();
    this.bot.choose(bot);
    if (bot) this.board.point();
    this.tune();
    this.bot.prompt();
    this.changed();
  }

  /** An on-screen button goes down or up. */
  key(key: Key, down: boolean): void {
    if (!down || !(this.pace.isStopped || this.bot.name)) this.act((stage) => stage.key(key, down));
  }

  /** Has the game follow the settings, and whoever is now playing. */
  tune(): void {
    this.act(() => this.pace.tune());
  }

  act(action: (stage: Stage) => void): void {
    if (this.#life.signal.aborted) return;
    action(this.slot.stage);
    this.board.wake();
  }

  /** `isFinal` says that no further move can join what is under way: the turn is over, or the game is being left. */
  keep(isFinal = false): void {
    clearTimeout(this.#undoSave);
    // While it is stopped nothing happens in it, and storing it would interrupt a tab that is playing on.
    if (this.pace.isStopped && !this.view.busy) return;
    const isSettled = isFinal || !this.view.busy || this.view.status !== 'playing';
    this.slot.keep({ isSettled, usedBot: this.bot.hasPlayed });
  }

  destroy(): void {
    this.keep(true);
    this.#life.abort();
    this.hints.stop();
    this.bot.choose(undefined);
    this.board.show(undefined);
    this.slot.stage.free();
  }

  #show(): void {
    const { stage, arrival } = this.slot;
    const { immediate } = this.#options;
    const before = this.#shown;
    if (stage === before) return;
    this.#shown = stage;
    this.view = stage.view();
    this.board.show(undefined);
    before?.free();
    this.bot.choose(undefined);
    this.bot.hasPlayed = false;
    this.hints.begin(!immediate);
    this.pace.begin(arrival === 'followed' || (arrival === 'resumed' && !immediate));
    this.board.show(stage);
    this.#prepareUndo(stage);
    // The page may have been closed during the last cascade, or a level be lost as it is dealt.
    if (arrival !== 'followed' && this.view.status !== 'playing') this.keep();
  }

  /** Goes through a resumed game in short slices, so that its first undo does not have to. */
  #prepareUndo(stage: Stage): void {
    setTimeout(() => {
      if (this.#life.signal.aborted || stage !== this.#shown || this.aids.undo === false) return;
      const until = performance.now() + SLICE_MS;
      while (performance.now() < until) if (!stage.prepareUndo()) return;
      this.#prepareUndo(stage);
    });
  }

  #follow(view: View): void {
    const hasEnded = view.status !== 'playing' && this.view.status === 'playing';
    this.view = view;
    if (hasEnded) {
      this.bot.choose(undefined);
      this.keep();
      void askToPersist();
    }
    this.hints.follow();
    this.bot.prompt();
    this.changed();
  }

  #hear(cue: Cue): void {
    if (cue.type === 'move') {
      stopSharingRecords();
      this.hints.noteMove();
      this.pace.waitsAfterUndo = false;
      queueMicrotask(() => this.tune());
    }
    if ((cue.type === 'charge' || cue.type === 'pair') && !this.view.finale) this.hints.notePowerUp();
    if (cue.type === 'move' || cue.type === 'summary') this.keep(cue.type === 'summary');
    this.#options.onCue?.(cue);
  }
}
