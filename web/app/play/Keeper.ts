import { Stage, type View } from '../engine.ts';
import { wasReloaded } from '../router.ts';
import type { Stored } from '../storage/store.ts';
import { bestScores, latestGame, type Save, saveSlot } from './saves.ts';
import type { Setup } from './setup.ts';

type Adopt = (stage: Stage, save: Save) => void;

/** Keeps one game's save and best score. */
export class Keeper {
  readonly #setup: Setup;
  readonly #slot: Stored<Save | undefined> | undefined;
  readonly #adopt: Adopt;
  /** By the time a screen is left, the address is already the next one's. */
  readonly #address = location.hash;
  #known: string | undefined;
  #bestBefore = 0;
  #recorded = 0;

  /** `adopt` is given the game whenever another tab has played on in it. */
  constructor(setup: Setup, adopt: Adopt) {
    this.#setup = setup;
    this.#slot = setup.slot === undefined ? undefined : saveSlot(setup.slot);
    this.#adopt = adopt;
  }

  /** The saved game, if it is this one. A finished game is shown again only by a reload. */
  resume(evenIfEnded = wasReloaded()): { stage: Stage; save: Save } | undefined {
    const save = this.#slot?.get();
    if (save?.level !== this.#setup.level || save.seed !== this.#setup.seed) return undefined;
    if (save.ended && !evenIfEnded) return undefined;
    this.#known = save.game;
    try {
      return { stage: Stage.restore(save.game), save };
    } catch {
      this.#slot?.setAside();
      return undefined;
    }
  }

  watch(): () => void {
    const follow = (): void => {
      const resumed = this.#slot?.get()?.game !== this.#known && this.resume(true);
      if (resumed) this.#adopt(resumed.stage, resumed.save);
    };
    return this.#slot?.watch(follow) ?? (() => {});
  }

  keep(stage: Stage, view: View, flags: Pick<Save, 'usedBot' | 'ended'>): void {
    const { slot, level, seed, title, carried = 0 } = this.#setup;
    if (slot === undefined) return;
    this.#known = stage.save();
    this.#slot?.set({ level, seed, game: this.#known, moves: view.movesMade, ...flags });
    if (view.movesMade === 0 && carried === 0 && latestGame.get().slot !== slot) return;
    latestGame.set({ slot, address: this.#address, title: title ?? view.name, score: view.score + carried });
  }

  /** A game starts, with the present best score to beat. */
  begin(): void {
    this.#bestBefore = this.#best();
    this.#recorded = 0;
  }

  recordScore(score: number): void {
    const { best, carried = 0 } = this.#setup;
    this.#recorded = score + carried;
    if (best === undefined || this.#recorded <= this.#best()) return;
    bestScores.update((scores) => ({ ...scores, [best]: this.#recorded }));
  }

  isNewBest(score: number): boolean {
    const { best, carried = 0 } = this.#setup;
    return best !== undefined && score + carried === this.#recorded && this.#recorded > this.#bestBefore;
  }

  #best(): number {
    return this.#setup.best === undefined ? 0 : (bestScores.get()[this.#setup.best] ?? 0);
  }
}
