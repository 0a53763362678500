import type { Board } from '../../board/index.ts';
import { type Cue, type Key, randomSeed, Stage, type View } from '../engine.ts';
import { currentSettings } from '../settings/settings.ts';
import { Adviser } from './Adviser.ts';
import type { BotName } from './bots.ts';
import { Keeper } from './Keeper.ts';
import { learned, type Save } from './saves.ts';
import type { Outcome, Setup } from './setup.ts';

/** A watched bot waits this long between moves, so that the eye can follow. */
const BOT_BREATH_MS = 350;
const CLOCK_SAVE_MS = 2000;

/** One level being played on a board: its stage, its saves, and the help that the player can ask for. */
export class Game {
  view!: View;
  bot: BotName | undefined;
  showsMoves = false;
  paused = false;
  /** The player has never moved in this style, and is being shown how. */
  learning = false;
  readonly #board: Board;
  readonly #setup: () => Setup;
  readonly #changed: () => void;
  readonly #keeper: Keeper;
  readonly #adviser = new Adviser(() => this.#stage);
  readonly #life = new AbortController();
  #stage!: Stage;
  #usedBot = false;
  #ended = false;
  #relaxed = false;
  #pointed = false;
  /** The bot whose hint is awaited. */
  #hinter: BotName | undefined;
  #botTimer: ReturnType<typeof setTimeout> | undefined;

  /** Throws the faults of a bad level. */
  constructor(board: Board, setup: () => Setup, changed: () => void) {
    this.#board = board;
    this.#setup = setup;
    this.#changed = changed;
    this.#keeper = new Keeper(setup(), (stage, save) => this.#open(stage, save));
    const resumed = this.#keeper.resume();
    const stage = resumed?.stage ?? this.#deal();
    const { signal } = this.#life;
    const clock = setInterval(() => this.races && !this.paused && this.save(), CLOCK_SAVE_MS);
    const stops = [
      board.on('view', (view) => this.#follow(view)),
      board.on('cue', (cue) => this.#hear(cue)),
      board.on('idle', () => this.#nudge()),
      board.on('pause', () => this.pause(true)),
      this.#keeper.watch(),
      () => clearInterval(clock),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
    addEventListener('pagehide', () => this.save(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.#hide(), { signal });
    this.#open(stage, resumed?.save);
  }

  /** Whether time works against the player. */
  get races(): boolean {
    const { status, secondsLeft, mode } = this.view;
    return status === 'playing' && (secondsLeft !== undefined || (mode === 'capsule' && !this.#relaxed));
  }

  get outcome(): Outcome {
    const { view } = this;
    return {
      view,
      won: view.status === 'won',
      score: view.score + (this.#setup().carried ?? 0),
      stars: view.stars,
      usedUndo: view.usedUndo,
      usedBot: this.#usedBot,
      newBest: this.#keeper.isNewBest(view.score),
      replay: () => this.#stage.replay(),
    };
  }

  /** Starts afresh. Returns what brings the abandoned game back, if there was anything to lose. */
  restart(): (() => void) | undefined {
    const { status, movesMade } = this.view;
    const [game, usedBot] = [this.#stage.save(), this.#usedBot];
    const replace = (stage: Stage, flags?: Pick<Save, 'usedBot' | 'ended'>): void => {
      this.#open(stage, flags);
      this.save(true);
    };
    replace(this.#deal());
    if (status !== 'playing' || movesMade === 0) return undefined;
    return () => this.#life.signal.aborted || replace(Stage.restore(game), { usedBot, ended: false });
  }

  undo(): void {
    this.watchBot(undefined);
    if (!this.#stage.undo()) return;
    this.#ended = false;
    this.#board.wake();
    this.save(true);
  }

  /** The hint comes once the board is still, unless a move is made first. */
  hint(bot: BotName = 'expert'): void {
    this.#hinter = bot;
    if (this.view.busy) return;
    void this.#adviser.ask(bot, (move) => {
      if (!this.#hinter) return;
      if (move) {
        this.#hinter = undefined;
        this.#act((stage) => stage.showHint(move));
      } else this.hint(bot);
    });
  }

  toggleMoves(): void {
    this.showsMoves = !this.showsMoves;
    this.#act((stage) => stage.showMoves(this.showsMoves));
  }

  /** Hands the game to a bot, or takes it back. */
  watchBot(bot: BotName | undefined): void {
    this.bot = bot;
    this.#stopThinking();
    this.#board.set({ locked: bot !== undefined });
    if (bot) this.#board.point();
    this.keepPace();
    this.#promptBot();
    this.#changed();
  }

  pause(paused: boolean): void {
    this.paused = paused;
    this.#board.set({ paused });
    if (paused) this.save();
    this.#promptBot();
    this.#changed();
  }

  /** An on-screen button goes down or up. */
  key(key: Key, down: boolean): void {
    if (!down || !(this.paused || this.bot)) this.#act((stage) => stage.key(key, down));
  }

  /** A capsule waits for a bot, for a newcomer, and for anyone who has asked it to. */
  keepPace(): void {
    const relaxed = currentSettings().relaxed || this.learning || this.bot !== undefined;
    if (this.view.mode !== 'capsule' || this.view.status !== 'playing' || relaxed === this.#relaxed) return;
    this.#relaxed = relaxed;
    this.#act((stage) => stage.setRelaxed(relaxed));
  }

  /** A game in which nothing has happened is left alone, lest it replace one from another tab. */
  save(changed = this.races): void {
    if (!changed) return;
    this.#keeper.keep(this.#stage, this.view, { usedBot: this.#usedBot, ended: this.#ended });
  }

  destroy(): void {
    if (!this.paused) this.save();
    this.#life.abort();
    this.#stopThinking();
    this.#board.show(undefined);
    this.#stage.free();
  }

  #deal(): Stage {
    const { level, seed } = this.#setup();
    return new Stage(level, seed ?? randomSeed());
  }

  #open(stage: Stage, save?: Pick<Save, 'usedBot' | 'ended'>): void {
    const before: Stage | undefined = this.#stage;
    const { immediate } = this.#setup();
    this.#stopThinking();
    this.#stage = stage;
    this.view = stage.view();
    this.bot = undefined;
    this.#usedBot = save?.usedBot ?? false;
    this.#ended = save?.ended ?? false;
    this.#pointed = false;
    this.learning = !immediate && this.view.movesMade === 0 && !learned.get()[this.view.mode];
    this.#relaxed = currentSettings().relaxed || this.learning;
    if (this.view.mode === 'capsule' && this.view.status === 'playing') stage.setRelaxed(this.#relaxed);
    stage.showMoves(this.showsMoves);
    this.paused = save !== undefined && this.races && (!immediate || before !== undefined);
    this.#keeper.begin();
    this.#board.set({ locked: false, paused: this.paused });
    this.#board.show(stage);
    before?.free();
    if (!save) this.save(true);
  }

  #act(action: (stage: Stage) => void): void {
    if (this.#life.signal.aborted) return;
    action(this.#stage);
    this.#board.wake();
  }

  #hide(): void {
    if (this.races && !this.paused) this.pause(true);
  }

  #follow(view: View): void {
    this.view = view;
    if (!view.busy && !this.#pointed) this.#point();
    if (view.status !== 'playing' && !this.#ended) this.#end();
    if (this.#hinter && !this.#adviser.waiting) this.hint(this.#hinter);
    this.#promptBot();
    this.#changed();
  }

  #hear(cue: Cue): void {
    if (cue.type === 'move') {
      if (!this.bot && !learned.get()[this.view.mode]) {
        learned.update((modes) => ({ ...modes, [this.view.mode]: true }));
      }
      this.learning = false;
      this.#hinter = undefined;
      this.#pointed = true;
      this.save(true);
      queueMicrotask(() => this.keepPace());
    }
    if (cue.type === 'summary' && !this.#usedBot) this.#keeper.recordScore(this.view.score);
    this.#setup().onCue?.(cue);
  }

  #end(): void {
    this.#ended = true;
    this.bot = undefined;
    this.#board.set({ locked: false });
    if (!this.#usedBot) this.#keeper.recordScore(this.view.score);
    this.#setup().onEnd?.(this.outcome);
    this.save(true);
  }

  #point(): void {
    const { teach } = this.view;
    this.#pointed = true;
    if (teach) this.#board.point(`${teach.from}-${teach.to}`);
    else if (this.learning) {
      const bot = this.#setup().aids?.hint === false ? 'random' : 'casual';
      void this.#adviser.ask(bot, (move) => this.#board.point(move));
    }
  }

  #nudge(): void {
    const { teach, hint, mode } = this.view;
    const isShown = this.learning || teach || hint || this.showsMoves;
    const isWanted = currentSettings().idleHints && this.#setup().aids?.hint !== false;
    if (isWanted && !isShown && !(mode === 'capsule' && this.races)) this.hint('greedy');
  }

  #promptBot(): void {
    const { bot, view } = this;
    if (!bot || this.paused || view.busy || this.#botTimer || this.#adviser.waiting) return;
    this.#botTimer = setTimeout(() => {
      this.#botTimer = undefined;
      void this.#adviser.ask(bot, (move) => {
        if (move && !this.paused) {
          this.#usedBot = true;
          this.#act((stage) => stage.act(move));
        } else this.#promptBot();
      });
    }, BOT_BREATH_MS / currentSettings().speed);
  }

  #stopThinking(): void {
    clearTimeout(this.#botTimer);
    this.#botTimer = undefined;
    this.#hinter = undefined;
    this.#adviser.forget();
  }
}
