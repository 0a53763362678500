import { isPowerUp } from '../../board/index.ts';
import { currentSettings } from '../settings/settings.ts';
import { Adviser } from './Adviser.ts';
import { type BotName, botsWork } from './bots.ts';
import type { Game } from './Game.ts';
import { learned } from './saves.ts';

/** All that points a player to a move: the first lesson, hints, and every move at once. */
export class Hints {
  /** The player has never moved in this style, and is being shown how. */
  learning = false;
  showsMoves = false;
  readonly #game: Game;
  readonly #adviser: Adviser;
  #hasPointed = false;
  #isIdle = false;
  /** The bot whose hint is awaited. */
  #hinter: BotName | undefined;

  constructor(game: Game) {
    this.#game = game;
    this.#adviser = new Adviser(
      () => game.slot.stage,
      () => this.stop(),
    );
  }

  /** A power-up is on the board, and the player has never set one off. */
  get meetsPowerUp(): boolean {
    const { hasPowerUps, board } = this.#game.view;
    return hasPowerUps && !learned.get().powerUps && board.flat().some(isPowerUp);
  }

  /** Another game is about to be shown. */
  begin(teaches: boolean): void {
    const { view, slot } = this.#game;
    this.stop();
    this.#hasPointed = false;
    this.learning = teaches && view.movesMade === 0 && !learned.get()[view.mode];
    slot.stage.showMoves(this.showsMoves);
  }

  /** The hint comes once the board is still, unless a move is made first. */
  hint(bot: BotName = 'expert'): void {
    this.#hinter = bot;
    if (this.#game.view.busy) return;
    void this.#adviser.ask(bot, (move) => {
      if (!this.#hinter) return;
      if (move) {
        this.#hinter = undefined;
        // A lesson's own move comes first, or the hint and the hand would disagree.
        const { teach } = this.#game.view;
        const taught = teach && [...new Set([teach.from, teach.to])].join('-');
        this.#game.act((stage) => stage.showHint(taught ?? move));
      } else this.hint(bot);
    });
  }

  toggleMoves(): void {
    this.showsMoves = !this.showsMoves;
    this.#game.act((stage) => stage.showMoves(this.showsMoves));
  }

  /** The view has changed. */
  follow(): void {
    if (!this.#game.view.busy && !this.#hasPointed) this.#point();
    if (this.#hinter && !this.#adviser.waiting) this.hint(this.#hinter);
  }

  noteMove(): void {
    this.#learn(this.#game.view.mode);
    this.learning = false;
    this.#hasPointed = true;
    this.stop();
  }

  notePowerUp(): void {
    this.#learn('powerUps');
  }

  noteIdle(): void {
    this.#isIdle = true;
    this.nudge();
  }

  /** Gives an idle player a hint, if they want those. */
  nudge(): void {
    const { view, pace, aids } = this.#game;
    const isShown = this.learning || view.teach || view.hint || this.showsMoves;
    const isWanted = this.#isIdle && currentSettings().idleHints && aids.hint !== false && botsWork();
    if (isWanted && !isShown && !(view.mode === 'capsule' && pace.races)) this.hint('greedy');
  }

  stop(): void {
    this.#isIdle = false;
    this.#hinter = undefined;
    this.#adviser.forget();
  }

  #learn(lesson: string): void {
    if (!this.#game.bot.name && !learned.get()[lesson]) learned.update((all) => ({ ...all, [lesson]: true }));
  }

  #point(): void {
    const { view, board, slot } = this.#game;
    this.#hasPointed = true;
    if (view.teach) board.point(`${view.teach.from}-${view.teach.to}`);
    if (view.teach || !this.learning) return;
    // Any move shows how to play, and a newcomer need not wait for the bots to be downloaded.
    const open = slot.stage.openMoves();
    if (view.mode === 'capsule') void this.#adviser.ask('casual', (move) => board.point(move));
    else board.point(open[open.length >> 1]);
  }
}
