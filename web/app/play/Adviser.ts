import type { Stage } from '../engine.ts';
import { notify } from '../ui/notices.tsx';
import { messageOf } from '../ui/Screen.tsx';
import { askBot, type BotName } from './bots.ts';

/** Asks the bots one question at a time, and drops an answer that the game has moved on from. */
export class Adviser {
  readonly #stage: () => Stage;
  readonly #failed: (() => void) | undefined;
  #question = 0;
  #waiting = false;

  constructor(stage: () => Stage, failed?: () => void) {
    this.#stage = stage;
    this.#failed = failed;
  }

  get waiting(): boolean {
    return this.#waiting;
  }

  /** Calls back with the bot's move, or with none if the position has changed meanwhile. */
  async ask(bot: BotName, answered: (move: string | undefined) => void): Promise<void> {
    const position = this.#stage().position();
    if (!position) return;
    const question = ++this.#question;
    this.#waiting = true;
    try {
      const move = await askBot(position, bot);
      if (question !== this.#question) return;
      this.#waiting = false;
      if (move) answered(this.#stage().position() === position ? move : undefined);
    } catch (error) {
      if (question !== this.#question) return;
      this.#waiting = false;
      this.#failed?.();
      notify(messageOf(error));
    }
  }

  forget(): void {
    this.#question++;
    this.#waiting = false;
  }
}
