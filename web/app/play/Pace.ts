import { currentSettings } from '../settings/settings.ts';
import { mayTakeFocus } from '../ui/focus.ts';
import type { Game } from './Game.ts';

/** Whether time passes in a game, and whether it works against the player. */
export class Pace {
  /** By the player, or for them when they look away. */
  paused = false;
  /** A capsule that an undo has brought back waits, or a full bottle would be lost again at once. */
  waitsAfterUndo = false;
  readonly #game: Game;
  #held = false;
  #relaxed = false;

  constructor(game: Game, signal: AbortSignal) {
    this.#game = game;
    const lookAway = (): void => {
      if (this.races && !this.paused) this.pause(true);
    };
    addEventListener('blur', lookAway, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && lookAway(), { signal });
  }

  get races(): boolean {
    const { status, secondsLeft, mode } = this.#game.view;
    return status === 'playing' && (secondsLeft !== undefined || (mode === 'capsule' && !this.#relaxed));
  }

  get isStopped(): boolean {
    return this.paused || this.#held;
  }

  /** Another game is about to be shown. A race that the player may not be ready for starts paused. */
  begin(isUnexpected: boolean): void {
    // The page may have been closed on a full bottle that had just been undone.
    this.waitsAfterUndo = this.#game.view.mode === 'capsule' && this.#game.view.usedUndo;
    this.tune();
    this.paused = this.races && (isUnexpected || !mayTakeFocus());
    this.#game.board.set({ paused: this.isStopped });
  }

  pause(paused: boolean): void {
    this.#game.keep();
    this.paused = paused;
    this.#apply();
  }

  /** Stops the game while something is shown over it. A pause outlasts that. */
  hold(held: boolean): void {
    if (held === this.#held) return;
    this.#game.keep();
    this.#held = held;
    this.#apply();
  }

  /** A capsule waits for a bot, for a newcomer, and for anyone who has asked it to. */
  tune(): void {
    const { view, hints, bot, slot } = this.#game;
    if (view.mode !== 'capsule' || view.status !== 'playing') return;
    this.#relaxed =
      currentSettings().relaxed || hints.learning || this.waitsAfterUndo || bot.name !== undefined;
    slot.stage.setRelaxed(this.#relaxed);
  }

  #apply(): void {
    this.#game.board.set({ paused: this.isStopped });
    this.#game.bot.prompt();
    this.#game.changed();
  }
}
