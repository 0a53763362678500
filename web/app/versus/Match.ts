import type { Board } from '../../board/index.ts';
import { type Key, randomSeed } from '../engine.ts';
import { askBot, type BotName } from '../play/bots.ts';
import { SAVES, type Save, saveRecord, withEarlier, withPrevious } from '../play/saves.ts';
import { isRevisit } from '../router.ts';
import { mayTakeFocus } from '../ui/focus.ts';
import { notify } from '../ui/notices.tsx';
import { messageOf } from '../ui/Screen.tsx';
import { Watched } from '../ui/watched.ts';
import { Bout, type Pair, type Terms, Versus } from './Bout.ts';

const SAVE_MS = 2000;
const READY_MS = 1500;
export const FIRST_TERMS: Terms = { levels: [3, 3], speed: 'low', bot: 'easy' };

/** `waiting` is for the players to agree a match, and `ready` the moment before capsules fall. */
type State = 'waiting' | 'ready' | 'playing' | 'paused';

/** A match that is being played: its pauses, its bot and its save. */
export class Match extends Watched {
  readonly record = saveRecord<unknown>(`${SAVES}versus`);
  bout!: Bout;
  state: State = 'waiting';
  readonly #boards: Pair<Board>;
  readonly #life = new AbortController();
  /** The save that is on screen. There is none before the first match. */
  #save: Save | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isAsking = false;

  constructor(boards: Pair<Board>) {
    super();
    const { signal } = this.#life;
    this.#boards = boards;
    if (!this.#follow()) this.#take(new Versus(JSON.stringify(FIRST_TERMS), randomSeed()), 'waiting');
    const clock = setInterval(() => this.state === 'playing' && this.keep(), SAVE_MS);
    const stops = [
      this.record.watch(() => this.#follow()),
      ...boards.map((board) => board.on('pause', () => this.pause())),
      () => clearInterval(clock),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
    for (const type of ['blur', 'pagehide', 'gamepaddisconnected'])
      addEventListener(type, () => this.pause(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.pause(), { signal });
  }

  get isOn(): boolean {
    return (this.state === 'playing' || this.state === 'ready') && !this.bout.view.stopped;
  }

  /** Begins a match. One that is unfinished can be gone back to. */
  start(terms: Terms): void {
    this.keep();
    this.#take(new Versus(JSON.stringify(terms), randomSeed()), 'ready');
    const fresh = { id: randomSeed(), level: '', carried: 0, score: 0, usedBot: false, address: '#/versus' };
    this.#write(withPrevious({ ...fresh, ...this.#standing() }, withEarlier(this.record.get())));
  }

  nextRound(): void {
    this.bout.take(this.bout.versus.nextRound());
    this.#enter('ready');
  }

  pause(): void {
    if (!this.isOn) return;
    this.keep();
    this.#enter('paused');
  }

  resume(): void {
    this.#enter('ready');
  }

  /** A key, or an on-screen button, of one side. */
  key(key: Key, down: boolean, side: 0 | 1 = 0): void {
    if (down && this.state !== 'playing') return;
    this.bout.stages[side].key(key, down);
    this.#boards[side].wake();
  }

  keep(): void {
    // While it stands still nothing happens in it, and storing it would interrupt a tab that is playing on.
    if (!this.#save || this.state !== 'playing' || this.#follow()) return;
    const standing = this.#standing();
    if (standing.game !== this.#save.game) this.#write({ ...this.#save, ...standing });
  }

  destroy(): void {
    this.keep();
    this.#life.abort();
    clearTimeout(this.#timer);
    this.bout.destroy();
  }

  #standing(): Pick<Save, 'game' | 'moves' | 'title' | 'ended'> {
    const { view, bottles } = this.bout;
    const moves = view.round + bottles[0].movesMade + bottles[1].movesMade;
    return {
      game: this.bout.save(),
      moves,
      title: `Versus ${view.wins.join(' to ')}`,
      ended: view.winner !== undefined,
    };
  }

  #write(save: Save): void {
    this.#save = save;
    this.record.set(save);
  }

  /** Takes up whatever else has been put in the record, and says whether there was anything. */
  #follow(): boolean {
    const found = this.record.get();
    if (!found || (found.id === this.#save?.id && found.game === this.#save.game)) return false;
    try {
      const versus = new Versus(found.game);
      const isOver = found.ended && !this.#save && !isRevisit();
      this.#save = found;
      this.#take(versus, isOver ? 'waiting' : 'paused');
      return true;
    } catch {
      this.record.setAside();
      return false;
    }
  }

  #take(versus: Versus, state: State): void {
    this.bout?.destroy();
    const bout = new Bout(versus, this.#boards);
    this.bout = bout;
    bout.onFrame = () => void this.#askBot(bout);
    bout.watch(() => {
      if (bout.view.stopped && this.state === 'playing') this.keep();
      this.changed();
    });
    this.#enter(state);
  }

  #enter(state: State): void {
    clearTimeout(this.#timer);
    this.state = state === 'ready' && !mayTakeFocus() ? 'paused' : state;
    if (this.state === 'ready') this.#timer = setTimeout(() => this.#enter('playing'), READY_MS);
    for (const board of this.#boards) board.set({ locked: this.state !== 'playing' });
    this.bout.run(Number(this.state === 'playing'));
  }

  async #askBot(bout: Bout): Promise<void> {
    const stage = bout.stages[1];
    const policy = !this.#isAsking && bout.isRunning && bout.versus.policyToAsk(stage);
    const position = policy && stage.position();
    if (!position) return;
    const { movesMade } = stage.view();
    this.#isAsking = true;
    try {
      const target = await askBot(position, policy as BotName);
      const isCurrent = !this.#life.signal.aborted && this.bout === bout && bout.stages[1] === stage;
      if (target && isCurrent) bout.versus.aim(movesMade, target);
    } catch (error) {
      if (!this.#life.signal.aborted) this.pause();
      notify(messageOf(error));
    }
    this.#isAsking = false;
  }
}
