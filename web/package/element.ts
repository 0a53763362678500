import './start.ts';
import { Board, GEMS, moveInWords, type Theme } from '../board/index.ts';
import {
  aimOn,
  type Cell,
  type Color,
  type Cue,
  type Ending,
  Game,
  gameOf,
  hintOn,
  type Move,
  Stage,
  type Status,
  stopAimingOn,
  type View,
} from '../wasm/package.js';
import { Attributes } from './attributes.ts';
import type { TileFallEvents } from './events.ts';
import { levelText } from './level-source.ts';
import { Panel } from './panel.ts';
import type { Skin } from './skin.ts';
import type { BotName } from './stage.ts';
import { Wardrobe } from './wardrobe.ts';

export type { Skin, TileFallEvents };

type Listeners = Omit<HTMLElementEventMap, 'error'> & {
  [Type in keyof TileFallEvents]: CustomEvent<TileFallEvents[Type]>;
};

const ATTRIBUTES = 'level seed theme skin teach intro locked paused muted relaxed speed volume'.split(' ');
const MOVE = /^[a-z]\d{1,2}(-[a-z]\d{1,2})?$/i;

/** `<tile-fall level="gems" seed="7">`: a playable board. */
export class TileFall extends Attributes {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #panel = new Panel(this.attachShadow({ mode: 'open' }), () => this.restart());
  readonly #wardrobe = new Wardrobe();
  #board: Board | undefined;
  #stage: Stage | undefined;
  #view: View | undefined;
  #theme: Theme = GEMS;
  /** One that was given as an object. An address is in the attribute. */
  #skin: Skin | undefined;
  #waitsForSkin = false;
  /** The game of an element that is off the page, so that moving it loses nothing. */
  #parked: string | undefined;
  #hasActed = false;
  /** Whether `teach` is still to be followed, and the move that the hand shows. */
  #lesson: { isOn: boolean; shown?: Move } = { isOn: false };
  /** What answers a `pickCell`. */
  #picked: ((cell?: Cell) => void) | undefined;
  /** Each count rises with a new request, so that a slow answer to an old one is dropped. */
  readonly #requests = { level: 0, theme: 0 };

  connectedCallback(): void {
    this.#takeEarlyProperties();
    this.#board = new Board(this.#panel.board, {
      theme: this.#theme,
      goalTarget: (index) => this.#panel.goal(index),
    });
    this.#board.on('view', (view) => this.#showView(view));
    this.#board.on('cue', (cue) => this.#relay(cue));
    void this.#dress();
    if (this.#parked) this.#show(Stage.restore(this.#parked));
    else this.restart();
  }

  disconnectedCallback(): void {
    this.#endPick();
    this.#parked = this.#stage?.save() ?? this.#parked;
    this.#requests.level++;
    this.#board?.destroy();
    this.#stage?.free();
    this.#board = this.#stage = undefined;
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === 'skin' && after !== null) this.#skin = undefined;
    if (name === 'teach') this.#startLesson();
    if (name === 'level' || name === 'seed') this.restart();
    else if (name === 'theme' || name === 'skin') void this.#dress();
    else this.#tune();
  }

  /** Deals the level afresh: from `seed` if there is one, else at random. */
  restart(): void {
    this.#parked = undefined;
    const request = ++this.#requests.level;
    if (!this.#board) return;
    const seed = this.seed ?? `${crypto.getRandomValues(new BigUint64Array(1))[0]}`;
    const fail = (error: unknown): void => {
      if (request === this.#requests.level) this.#fail((error as Error).message);
    };
    const start = (text: string): void => {
      if (request === this.#requests.level) this.#show(new Stage(text, seed));
    };
    try {
      const text = levelText(this.level);
      if (typeof text === 'string') start(text);
      else text.then(start).catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  /** Plays a move such as `c3-d3`, or a host's action such as `hit a1 b1`, even while locked. Throws if refused. */
  play(action: string): void {
    this.#game.act(action);
    this.#hasActed = true;
    this.#board?.wake();
  }

  /** Takes back the last move, and any of the host's actions since. False if there is none. */
  undo(): boolean {
    if (!this.#game.undo()) return false;
    this.#endPick();
    this.#hasActed = false;
    this.#lesson = { isOn: false };
    this.#board?.show(this.#stage);
    this.#raise('undo', null);
    return true;
  }

  /** Points out the move that a bot would make, and returns it. There is none while pieces move. */
  hint(bot: BotName = 'greedy'): Move | undefined {
    const move = hintOn(this.#game, bot);
    this.#board?.wake();
    if (this.#view?.hint) this.#board?.speak(`hint: ${moveInWords(this.#view.hint)}`);
    return move;
  }

  /**
   * Has the player pick a cell, by pointer, keys or gamepad, instead of making a move. A clock and a capsule wait.
   * It gives `undefined` if they give up, `signal` aborts, another pick begins, or the game ends or is replaced.
   */
  async pickCell({
    among,
    signal,
  }: {
    among?: Cell[];
    signal?: AbortSignal;
  } = {}): Promise<Cell | undefined> {
    const stage = this.#game;
    this.#endPick();
    if (signal?.aborted || this.status !== 'playing') return undefined;
    aimOn(stage, among);
    const giveUp = (): void => this.#endPick();
    signal?.addEventListener('abort', giveUp);
    return new Promise((resolve) => {
      this.#picked = (cell) => {
        signal?.removeEventListener('abort', giveUp);
        resolve(cell);
      };
      this.#tune();
      this.focus();
      if (this.#view?.aim) this.#board?.speak('Pick a cell. Enter picks it, and Escape gives up.');
    });
  }

  /** Text from which {@link restore} resumes. A cascade is saved as it will end. */
  save(): string {
    return this.#parked ?? this.#game.save();
  }

  /** Resumes a saved game, whatever its level. Throws, changing nothing, if it is damaged. */
  restore(save: string): void {
    const stage = Stage.restore(save);
    this.#requests.level++;
    if (this.#board) {
      this.#show(stage);
      return;
    }
    stage.free();
    this.#parked = save;
  }

  /** The game so far as a replay, in JSON. */
  replay(): string {
    return this.#game.replay();
  }

  /** A new copy of the game, as its cascades will leave it. Playing that changes nothing here. */
  get game(): Game | undefined {
    if (this.#parked) return Game.restore(this.#parked);
    return this.#stage && gameOf(this.#stage);
  }

  /** The moves that can be made now. There are none while pieces move. */
  get legalMoves(): Move[] {
    return this.#stage?.openMoves() ?? [];
  }

  /** The board as a level file would draw it, a string a row. */
  get board(): string[] {
    return this.#view?.board.map((row) => row.join(' ')) ?? [];
  }

  get score(): number {
    return this.#view?.score ?? 0;
  }

  get status(): Status | undefined {
    return this.#view?.status;
  }

  /** Why the game is over, once it is. */
  get ending(): Ending | undefined {
    return this.#view?.ending;
  }

  get movesLeft(): number | undefined {
    return this.#view?.movesLeft;
  }

  get secondsLeft(): number | undefined {
    return this.#view?.secondsLeft;
  }

  /** How much of each goal is still to do, by its key in the level file. */
  get goalsLeft(): Record<string, number> {
    return Object.fromEntries(this.#view?.goals.map(({ kind, left }) => [kind, left]) ?? []);
  }

  /** The move that a hand acts out until one is made: the level's `teach`, another that is set, or with `false` none. */
  get teach(): Move | undefined {
    const { from, to } = this.#view?.teach ?? {};
    return this.instead('teach', from === to ? from : `${from}-${to}`);
  }

  set teach(move: Move | boolean | null | undefined) {
    this.write('teach', move);
  }

  /** The line under the board: the level's `intro`, another that is set, or with `false` none. */
  get intro(): string | undefined {
    return this.instead('intro', this.#view?.intro);
  }

  set intro(line: string | boolean | null | undefined) {
    this.write('intro', line);
  }

  /** Pictures, sounds and words in place of the game's own, or the address of a `skin.json` that lists them. */
  get skin(): Skin | string | undefined {
    return this.#skin ?? (this.getAttribute('skin') || undefined);
  }

  set skin(skin: Skin | string | null | undefined) {
    // A framework may give an equal object each time that it renders.
    if (JSON.stringify(skin || undefined) === JSON.stringify(this.skin)) return;
    this.#skin = skin && typeof skin === 'object' ? JSON.parse(JSON.stringify(skin)) : undefined;
    this.write('skin', this.#skin ? undefined : skin);
    void this.#dress();
  }

  /** Addresses of pictures for the tiles, by colour. They take the place of `theme`. */
  get images(): Partial<Record<Color, string>> | undefined {
    return this.#wardrobe.images;
  }

  set images(images: Partial<Record<Color, string>> | undefined) {
    this.#wardrobe.images = images;
    void this.#dress();
  }

  override focus(): void {
    this.#board?.focus();
  }

  declare addEventListener: (<Type extends keyof Listeners>(
    type: Type,
    listener: (event: Listeners[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement['addEventListener'];

  declare removeEventListener: (<Type extends keyof Listeners>(
    type: Type,
    listener: (event: Listeners[Type]) => void,
    options?: boolean | EventListenerOptions,
  ) => void) &
    HTMLElement['removeEventListener'];

  get #game(): Stage {
    if (!this.#stage)
      throw new Error('The element has no game: put it on the page, and wait for its `start` event.');
    return this.#stage;
  }

  /** One that was set before the element was defined lies on the element itself, and hides its setter. */
  #takeEarlyProperties(): void {
    for (const name of [...ATTRIBUTES, 'bare', 'images'].filter((each) => Object.hasOwn(this, each))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  #show(stage: Stage): void {
    this.#endPick();
    const old = this.#stage;
    this.#stage = stage;
    this.#parked = undefined;
    this.#hasActed = false;
    this.#lesson = { isOn: false };
    this.#panel.report('');
    this.#tune();
    this.#board?.show(stage);
    old?.free();
    this.#lesson.isOn = this.#view?.movesMade === 0;
    this.#point();
    this.#raise('start', null);
  }

  #tune(): void {
    const { muted, speed, volume } = this;
    const [locked, paused] = this.#picked ? [false, false] : [this.locked, this.paused];
    this.#stage?.setRelaxed(this.relaxed);
    this.#board?.set({
      locked,
      paused: paused || this.#waitsForSkin,
      scrolls: locked || paused,
      muted,
      speed,
      volume,
    });
    this.#board?.wake();
    this.#panel.set({ intro: this.intro, isHidden: this.#waitsForSkin, isAiming: Boolean(this.#picked) });
    this.#point();
  }

  #startLesson(): void {
    this.#lesson.isOn = true;
    const { teach } = this;
    if (teach && !MOVE.test(teach)) this.#fail(`teach must be a move such as c3-d3, not ${teach}`);
  }

  #point(): void {
    const { teach } = this;
    const isOpen = this.#view?.status === 'playing' && !this.#view.busy && !this.locked && !this.#picked;
    const move = this.#lesson.isOn && isOpen && teach && MOVE.test(teach) ? teach : undefined;
    if (move !== this.#lesson.shown) this.#board?.point(move);
    this.#lesson.shown = move;
  }

  #endPick(cell?: Cell): void {
    const answer = this.#picked;
    if (!answer) return;
    this.#picked = undefined;
    stopAimingOn(this.#game);
    this.#tune();
    answer(cell);
  }

  async #dress(): Promise<void> {
    const request = ++this.#requests.theme;
    if (!this.#board) return;
    // Someone's game should not be seen in our look first.
    this.#waitsForSkin = Boolean(this.skin) && !this.#theme.skin;
    this.#tune();
    const { theme, problems } = await this.#wardrobe.fetch(this.theme, this.skin, {
      paint: this.#theme.paint,
    });
    if (request !== this.#requests.theme) return;
    this.#theme = theme;
    this.#waitsForSkin = false;
    this.#board?.set({ theme });
    this.#tune();
    if (this.#view) this.#panel.show(this.#view, theme);
    if (problems.length > 0) this.#fail(problems.join('\n'));
  }

  #showView(view: View): void {
    this.#view = view;
    this.#panel.show(view, this.#theme);
    this.#panel.set({ intro: this.intro });
    this.#point();
    if (view.busy || !this.#hasActed) return;
    this.#hasActed = false;
    this.#raise('rest', null);
  }

  #relay(cue: Cue): void {
    this.#raise('cue', cue);
    if (cue.type === 'move') {
      this.#hasActed = true;
      this.#lesson.isOn = false;
      this.#raise('move', { move: cue.move });
    } else if (cue.type === 'match') {
      const { color, size, chain, cells } = cue;
      this.#raise('match', { color, size, chain, cells });
    } else if (cue.type === 'picked') {
      this.#endPick(cue.cell);
    } else if (cue.type === 'end') {
      this.#endPick();
      this.#raise('end', {
        status: cue.status === 'won' ? 'won' : 'lost',
        score: this.score,
        stars: this.#view?.stars ?? 0,
      });
    }
  }

  #fail(message: string): void {
    this.#panel.report(message);
    this.#raise('error', { message });
  }

  /** Raised just after the board's own work, so that a listener may act on it, and one added at once hears `start`. */
  #raise<Type extends keyof TileFallEvents>(type: Type, detail: TileFallEvents[Type]): void {
    const bubbles = type !== 'error';
    queueMicrotask(() => this.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles })));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'tile-fall': TileFall;
  }
}

if (globalThis.customElements && !customElements.get('tile-fall'))
  customElements.define('tile-fall', TileFall);
