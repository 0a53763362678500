import { messageOf } from '../../ui/Screen.tsx';
import { Watched } from '../../ui/watched.ts';
import { type Report, Tuner } from '../studio.ts';
import { type BotName, measure, type Series } from './pool.ts';

/** As many as `tilefall playtest` plays. */
export const GAMES: Record<BotName, number> = { random: 1000, casual: 1000, greedy: 1000, expert: 50 };

/** Drawing the figures more often than this only takes time from the workers. */
const REDRAW_MS = 150;

export function percent(rate: number): string {
  return `${Math.round(rate * 100)}%`;
}

/** What the bots make of one text with one seed. Another text has another estimate, so none is ever stale. */
export class Estimate extends Watched {
  readonly reports: Partial<Record<BotName, Report>> = {};
  readonly asked = new Set<BotName>();
  problem: string | undefined;
  readonly #life = new AbortController();
  #shownAt = 0;

  constructor(
    readonly text: string,
    readonly seed: string,
  ) {
    super();
  }

  get signal(): AbortSignal {
    return this.#life.signal;
  }

  series(bot: BotName): Series {
    return { text: this.text, bot, seed: this.seed };
  }

  ask(bot: BotName): void {
    if (this.asked.has(bot)) return;
    this.asked.add(bot);
    this.changed();
    measure(this.series(bot), GAMES[bot], this.signal, (trial, isWhole) => {
      const isFirst = !this.reports[bot];
      this.reports[bot] = trial.report();
      if (isFirst || isWhole || performance.now() - this.#shownAt > REDRAW_MS) this.#show();
    }).catch((error) => {
      if (this.signal.aborted) return;
      this.problem = messageOf(error);
      this.changed();
    });
  }

  /** The level with its limit and stars set for a win rate, measured on the same games as the estimate. */
  async tune(
    bot: BotName,
    rate: number,
    signal: AbortSignal,
  ): Promise<NonNullable<ReturnType<Tuner['advance']>>> {
    const tuner = new Tuner(this.text, rate, GAMES[bot]);
    try {
      for (;;) {
        const series = { ...this.series(bot), text: tuner.text() };
        const tuned = await measure(series, tuner.games(), signal, (trial, isWhole) =>
          isWhole ? tuner.advance(trial) : null,
        );
        if (tuned) return tuned;
      }
    } finally {
      tuner.free();
    }
  }

  stop(): void {
    this.#life.abort();
  }

  #show(): void {
    this.#shownAt = performance.now();
    this.changed();
  }
}
