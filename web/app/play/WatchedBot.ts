import { currentSettings } from '../settings/settings.ts';
import { Adviser } from './Adviser.ts';
import type { BotName } from './bots.ts';
import type { Game } from './Game.ts';

/** A bot waits this long between moves, so that the eye can follow. */
const BREATH_MS = 350;

/** The bot that a player has handed the game to, if any. */
export class WatchedBot {
  name: BotName | undefined;
  /** It has moved in the game on screen. */
  hasPlayed = false;
  readonly #game: Game;
  readonly #adviser: Adviser;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Game) {
    this.#game = game;
    this.#adviser = new Adviser(
      () => game.slot.stage,
      () => game.handTo(undefined),
    );
  }

  choose(name: BotName | undefined): void {
    this.name = name;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#adviser.forget();
    this.#game.board.set({ locked: name !== undefined });
  }

  /** Has it think of its next move, if one is due. */
  prompt(): void {
    const { view, pace } = this.#game;
    const { name } = this;
    if (!name || pace.isStopped || view.busy || this.#timer || this.#adviser.waiting) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      void this.#adviser.ask(name, (move) => {
        if (move && !pace.isStopped) {
          this.hasPlayed = true;
          this.#game.act((stage) => stage.act(move));
          this.#game.keep();
        } else this.prompt();
      });
    }, BREATH_MS / currentSettings().speed);
  }
}
