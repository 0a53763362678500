import './start.ts';
import { Board, type EmojiSet, GEMS, loadTheme, type Theme, type ThemeChoice } from '../board/index.ts';
import {
  type Cell,
  type Color,
  type Cue,
  type Ending,
  Level,
  type Move,
  Stage,
  type Status,
  type View,
} from '../wasm/package.js';
import { Panel } from './panel.ts';

/** The `detail` of each event that the element raises. They bubble, but for `error`. */
export interface TileFallEvents {
  /** A game was dealt or restored. */
  start: null;
  move: { move: Move };
  /** One match, as it bursts. `chain` is 1 for the move's own matches, and rises with the cascade. */
  match: { color: Color; size: number; chain: number; cells: Cell[] };
  /** The board has come to rest after one or more moves or actions. */
  rest: null;
  /** A game without goals ends `lost`. */
  end: { status: Exclude<Status, 'playing'>; score: number; stars: number };
  /** The level, the seed, the theme or an image could not be used. */
  error: { message: string };
}

type Listeners = Omit<HTMLElementEventMap, 'error'> & {
  [Type in keyof TileFallEvents]: CustomEvent<TileFallEvents[Type]>;
};

/** `level` is a level's text, the address of a `.toml` file, or a built-in level's name. */
function levelText(level: string): string | Promise<string> {
  if (/^\S[^\n]*\.toml([?#]\S*)?$/i.test(level)) {
    return fetch(level).then((reply) => {
      if (!reply.ok) throw new Error(`${level} could not be loaded: ${reply.status}`);
      return reply.text();
    });
  }
  if (level.includes('=')) return level;
  const builtIn = Level.builtIn(level);
  const { text } = builtIn;
  builtIn.free();
  return text;
}

// Importing the element where there is no DOM, as a server-rendered page does, defines nothing.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** `<tile-fall level="gems" seed="7">`: a playable board. */
export class TileFall extends Base {
  static readonly observedAttributes = ['level', 'seed', 'theme', 'locked', 'paused', 'muted', 'relaxed'];

  readonly #panel = new Panel(this.attachShadow({ mode: 'open' }), () => this.restart());
  #board: Board | undefined;
  #stage: Stage | undefined;
  #view: View | undefined;
  #theme: Theme = GEMS;
  #images: Partial<Record<Color, string>> | undefined;
  /** The game of an element that is off the page, so that moving it loses nothing. */
  #parked: string | undefined;
  #hasActed = false;
  /** Each count rises with a new request, so that a slow answer to an old one is dropped. */
  readonly #requests = { level: 0, theme: 0 };

  connectedCallback(): void {
    this.#board = new Board(this.#panel.board, { goalTarget: (index) => this.#panel.goal(index) });
    this.#board.on('view', (view) => this.#showView(view));
    this.#board.on('cue', (cue) => this.#relay(cue));
    void this.#dress();
    if (this.#parked) this.#show(Stage.restore(this.#parked));
    else this.restart();
  }

  disconnectedCallback(): void {
    this.#parked = this.#stage?.save() ?? this.#parked;
    this.#requests.level++;
    this.#board?.destroy();
    this.#stage?.free();
    this.#board = this.#stage = undefined;
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === 'level' || name === 'seed') this.restart();
    else if (name === 'theme') void this.#dress();
    else this.#tune();
  }

  /** Deals the level afresh: from `seed` if there is one, else at random. */
  restart(): void {
    this.#parked = undefined;
    const request = ++this.#requests.level;
    if (!this.#board) return;
    const seed = this.getAttribute('seed') ?? `${crypto.getRandomValues(new BigUint64Array(1))[0]}`;
    const fail = (error: unknown): void => {
      if (request === this.#requests.level) this.#fail(error);
    };
    const start = (text: string): void => {
      if (request === this.#requests.level) this.#show(new Stage(text, seed));
    };
    try {
      const text = levelText(this.getAttribute('level') ?? 'classic');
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

  /** Addresses of pictures for the tiles, by colour. They take the place of `theme`. */
  get images(): Partial<Record<Color, string>> | undefined {
    return this.#images;
  }

  set images(images: Partial<Record<Color, string>> | undefined) {
    this.#images = images;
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

  get #game(): Stage {
    if (!this.#stage)
      throw new Error('The element has no game: put it on the page, and wait for its `start` event.');
    return this.#stage;
  }

  #show(stage: Stage): void {
    const old = this.#stage;
    this.#stage = stage;
    this.#parked = undefined;
    this.#hasActed = false;
    this.#panel.report('');
    this.#tune();
    this.#board?.show(stage);
    old?.free();
    this.#raise('start', null);
  }

  #tune(): void {
    const has = (name: string): boolean => this.hasAttribute(name);
    this.#stage?.setRelaxed(has('relaxed'));
    this.#board?.set({ locked: has('locked'), paused: has('paused'), muted: has('muted') });
    this.#board?.wake();
  }

  async #dress(): Promise<void> {
    const request = ++this.#requests.theme;
    const name = this.getAttribute('theme') ?? 'gems';
    const named: ThemeChoice = name === 'gems' || name === 'sweets' ? name : { emojiSet: name as EmojiSet };
    try {
      const theme = await loadTheme(this.#images ? { images: this.#images } : named);
      if (request !== this.#requests.theme) return;
      this.#theme = theme;
      this.#board?.set({ theme });
      if (this.#view) this.#panel.show(this.#view, theme);
    } catch (error) {
      if (request === this.#requests.theme) this.#fail(error);
    }
  }

  #showView(view: View): void {
    this.#view = view;
    this.#panel.show(view, this.#theme);
    if (view.busy || !this.#hasActed) return;
    this.#hasActed = false;
    this.#raise('rest', null);
  }

  #relay(cue: Cue): void {
    if (cue.type === 'move') {
      this.#hasActed = true;
      this.#raise('move', { move: cue.move });
    } else if (cue.type === 'match') {
      const { color, size, chain, cells } = cue;
      this.#raise('match', { color, size, chain, cells });
    } else if (cue.type === 'end') {
      this.#raise('end', {
        status: cue.status === 'won' ? 'won' : 'lost',
        score: this.score,
        stars: this.#view?.stars ?? 0,
      });
    }
  }

  #fail(error: unknown): void {
    const { message } = error as Error;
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
