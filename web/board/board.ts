import { onCanvasesRestored } from './art/canvases.ts';
import { looksPending, needsPowerUps, powerUps, shapes } from './art/lazyLooks.ts';
import { say } from './art/themes.ts';
import type { Move } from './cells.ts';
import { mount, watchSize } from './dom.ts';
import { Floating } from './effects/floating.ts';
import { Shaker } from './effects/shaker.ts';
import type { Cue, Stage, View } from './engine.ts';
import { Grid } from './grid.ts';
import type { Controls, Source } from './input/controls.ts';
import { listenToGamepads } from './input/gamepad.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { usesTouch } from './input/lately.ts';
import { listenToPointer } from './input/pointer.ts';
import { Listeners } from './listeners.ts';
import { type BoardEvents, type BoardOptions, defaultOptions } from './options.ts';
import { Scene } from './scene.ts';
import { Sounds } from './sound/sounds.ts';
import { type Need, Ticker } from './ticker.ts';

const IDLE_MS = 5000;

interface Shown {
  stage: Stage;
  view: View;
  revision: number;
}

/** Shows a stage inside an element, which it fills, and lets the player play it. */
export class Board {
  readonly #life = new AbortController();
  readonly #events = new Listeners<BoardEvents>();
  readonly #sounds = new Sounds(this.#life.signal);
  readonly #root: HTMLElement;
  readonly #scene: Scene;
  readonly #grid: Grid;
  readonly #floating: Floating;
  readonly #shaker: Shaker;
  readonly #ticker: Ticker;
  readonly #sources: Source[];
  #options = defaultOptions();
  #game: Shown | undefined;
  /** While art that it needs is on its way, the board is busy and is not drawn, and its time stands still. */
  #waiting = false;
  #taught: Move | undefined;
  #cursorShown = false;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  #idleRaised = false;

  constructor(host: HTMLElement | ShadowRoot, options: Partial<BoardOptions> = {}) {
    const { signal } = this.#life;
    const { root, shadow } = mount(host);
    this.#root = root;
    this.#scene = new Scene(shadow);
    this.#grid = new Grid(root, shadow, (text) => say(this.#options.theme, text));
    this.#floating = new Floating(shadow);
    this.#shaker = new Shaker(this.#scene.node);
    this.#ticker = new Ticker({
      need: () => this.#need(),
      advance: (elapsedMs) => this.#advance(elapsedMs),
      draw: () => this.#draw(),
    });
    const controls = this.#controls();
    this.#sources = [listenToPointer, listenToKeyboard, listenToGamepads].map((listen) => listen(controls));
    watchSize(root, signal, () => this.#fit());
    signal.addEventListener(
      'abort',
      onCanvasesRestored(() => this.#fit()),
    );
    addEventListener('blur', () => this.#release(), { signal });
    document.addEventListener('visibilitychange', () => this.wake(), { signal });
    this.set(options);
  }

  /** Shows a game, or none. The stage stays the host's: it may free the previous one before or after this. */
  show(stage: Stage | undefined): void {
    this.#game = undefined;
    this.#release();
    this.#taught = undefined;
    this.#idleRaised = false;
    this.#floating.clear();
    this.#scene.clear();
    const game = stage && { stage, view: stage.view(), revision: stage.revision() };
    this.#waitForArt(game);
    this.#buildGrid(game);
    this.#game = game;
    this.#tuneStage();
    this.#fit();
    if (game) this.#events.emit('view', game.view);
    this.wake();
  }

  /** Changes some options and leaves the rest. */
  set(changes: Partial<BoardOptions>): void {
    const before = this.#options;
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const after: BoardOptions = { ...before, ...Object.fromEntries(given) };
    const changed = (...names: (keyof BoardOptions)[]): boolean =>
      names.some((name) => before[name] !== after[name]);
    if (after.locked || after.paused) this.#release();
    if (after.locked && this.#game?.view.selected) this.#game.stage.key('cancel', true);
    this.#options = after;
    if (changed('keys') && this.#game) this.#grid.explain(this.#game.view, after.keys);
    if (before.theme.skin !== after.theme.skin) this.#buildGrid(this.#game);
    this.#root.style.touchAction = after.scrolls ? 'auto' : '';
    this.#sounds.skin = after.theme.skin;
    this.#sounds.setVolume(after.muted ? 0 : after.volume);
    if (changed('speed', 'reducedMotion')) this.#tuneStage();
    if (changed('theme', 'look', 'reducedMotion')) this.#fit();
    if (changed('speed', 'reducedMotion', 'paused', 'locked')) this.wake();
  }

  /** Listens to the board. Returns what stops listening. */
  on<Type extends keyof BoardEvents>(type: Type, listener: (detail: BoardEvents[Type]) => void): () => void {
    return this.#events.add(type, listener);
  }

  /** Call after acting on the stage directly, so that the board shows what changed. */
  wake(): void {
    this.#sync();
    if (this.#game && !document.hidden) this.#ticker.wake();
    else this.#ticker.stop();
    this.#watchIdle();
  }

  /** Shows a hand acting out a move such as `c3-d3` or `c3`, until a move is made or this is called without one. */
  point(move?: string): void {
    const [from, to = from] = move?.toLowerCase().split('-') ?? [];
    const path = from && from === to ? this.#game?.stage.tapped(from) : undefined;
    this.#taught = from && to ? { from, to, path } : undefined;
    this.#placeHand();
    if (this.#game) this.#ticker.wake();
  }

  /** Says something to a screen reader, in a skin's words. */
  speak(english: string): void {
    this.#grid.speak(say(this.#options.theme, english));
  }

  /** Takes the keyboard and gamepads. */
  focus(): void {
    this.#grid.focus();
  }

  /** Removes the board and frees all that it holds. The stage is the host's to free. */
  destroy(): void {
    this.show(undefined);
    this.#scene.destroy();
    this.#life.abort();
    this.#events.clear();
    this.#root.remove();
  }

  get #running(): boolean {
    return !this.#options.paused && !this.#waiting && !document.hidden;
  }

  #buildGrid(game: Shown | undefined): void {
    this.#grid.build(game && { view: game.view, legend: game.stage.legend() }, this.#waiting);
    if (game) this.#grid.explain(game.view, this.#options.keys);
  }

  #waitForArt(game: Shown | undefined): void {
    const pending = looksPending(game?.view);
    this.#waiting = pending !== undefined;
    void pending?.then(() => this.#game === game && this.#stopWaiting());
  }

  #stopWaiting(): void {
    this.#waiting = false;
    if (this.#game) this.#grid.update(this.#game.view, false);
    this.#fit();
    this.wake();
  }

  #controls(): Controls {
    return {
      root: this.#root,
      signal: this.#life.signal,
      view: () => this.#game?.view,
      options: () => this.#options,
      send: (action) => {
        this.#ticker.catchUp();
        if (!this.#game || this.#waiting || this.#options.locked || this.#options.paused) return;
        this.#idleRaised = false;
        action(this.#game.stage);
        this.wake();
      },
      toCells: (client) =>
        this.#scene.fitted?.layout.toCells(client, this.#root.getBoundingClientRect()) ?? [-1, -1],
      showCursor: (shown) => {
        if (shown !== this.#cursorShown && this.#game) this.#ticker.wake();
        this.#cursorShown = shown;
      },
      focus: () => this.focus(),
      focused: () => this.#grid.focused,
      read: (line) => this.#game && this.#grid.read(this.#game.view, line),
      askPause: () => this.#events.emit('pause', undefined),
    };
  }

  #release(): void {
    for (const source of this.#sources) source.release();
  }

  #tuneStage(): void {
    this.#game?.stage.setSpeed(this.#options.speed);
    this.#game?.stage.setReducedMotion(this.#options.reducedMotion);
  }

  #fit(): void {
    if (!this.#game) return;
    const { view } = this.#game;
    const { theme, look } = this.#options;
    // Only a host with no height of its own is given one: others would be pushed out of their layout.
    const { clientWidth, clientHeight, style } = this.#root;
    if (style.aspectRatio || (clientWidth > 0 && clientHeight === 0))
      style.aspectRatio = `${view.width} / ${view.height}`;
    if (this.#waiting) return;
    this.#grid.place(
      this.#scene.fit([this.#root.clientWidth, this.#root.clientHeight], view, {
        theme,
        look,
        mode: view.mode,
        pieces: view.pieces,
      }),
    );
    this.#placeHand();
    this.#draw();
  }

  #placeHand(): void {
    const { sprites, layout } = this.#scene.fitted ?? {};
    if (sprites && layout)
      this.#floating.point(this.#taughtDrag(), sprites, layout, this.#options.reducedMotion);
  }

  /** A capsule is dragged from where it is, and a hand is of no help to someone who steers it by keys. */
  #taughtDrag(): Move | undefined {
    const capsule = this.#game?.view.capsule;
    if (!capsule || !this.#taught) return this.#taught;
    return usesTouch() && capsule.from ? { from: capsule.from, to: this.#taught.from } : undefined;
  }

  #need(): Need {
    if (!this.#game || !this.#running) return 'nothing';
    if (this.#game.stage.active() || this.#scene.fitted?.effects.alive) return 'frames';
    return this.#game.stage.clockRunning() ? 'clock' : 'nothing';
  }

  #advance(elapsedMs: number): void {
    if (!this.#game || !this.#running) return;
    const { stage, view } = this.#game;
    this.#scene.advance(elapsedMs * stage.pace());
    stage.advance(elapsedMs);
    this.#sync();
    if (view.busy === this.#game?.view.busy && view.status === this.#game.view.status) return;
    // The clock can end a game between frames, and that has to be drawn.
    this.wake();
  }

  #draw(): void {
    if (!this.#game || this.#waiting) return;
    const lively = !this.#options.reducedMotion && this.#need() === 'frames';
    const { stage, view } = this.#game;
    this.#scene.draw(stage.sprites(), view, {
      lively,
      faint: view.finale && stage.pace() > this.#options.speed,
      cursor: this.#cursorShown,
      taught: this.#taught,
    });
  }

  /** Passes on what the stage has to say. A listener may replace the game, and then the rest is dropped. */
  #sync(): void {
    const game = this.#game;
    if (!game) return;
    const cues = game.stage.cues();
    const revision = game.stage.revision();
    if (revision !== game.revision) {
      game.revision = revision;
      const before = game.view;
      game.view = game.stage.view();
      if (!needsPowerUps(before) && needsPowerUps(game.view)) this.#waitForArt(game);
      if (game.view.exits.length !== before.exits.length) this.#fit();
      this.#grid.update(game.view, this.#waiting);
      this.#events.emit('view', game.view);
    }
    for (const cue of cues) {
      if (this.#game !== game) return;
      this.#perform(cue, game.view);
      this.#events.emit('cue', cue);
    }
  }

  #perform(cue: Cue, { pieces, goals, shape }: View): void {
    this.#sounds.cue(cue, pieces);
    if (cue.type === 'summary') this.speak(cue.text);
    if (cue.type === 'move') this.#idleRaised = false;
    if (cue.type === 'move' && this.#taught) this.point();
    if (!this.#scene.fitted) return;
    const { director, effects, renderer, sprites, layout } = this.#scene.fitted;
    const { reducedMotion, goalTarget, speed } = this.#options;
    director.play(cue, effects, reducedMotion);
    if (cue.type === 'burst') renderer.scare([cue.x, cue.y], this.#scene.time);
    if (reducedMotion) return;
    shapes()?.animate(cue, effects, shape, this.#scene.time);
    const jolt = powerUps()?.joltOf(cue) ?? (cue.type === 'wave' ? 0.06 * Math.min(cue.radius, 3) : 0);
    if (jolt > 0) this.#shaker.shake(layout.cssCell * jolt);
    if (cue.type !== 'collected') return;
    const target = goalTarget(cue.goal);
    const kind = goals[cue.goal]?.kind;
    if (target && kind) this.#floating.fly(cue, kind, target, sprites, layout, speed);
  }

  #watchIdle(): void {
    clearTimeout(this.#idleTimer);
    const view = this.#game?.view;
    if (this.#idleRaised || !this.#running || this.#options.locked || view?.status !== 'playing' || view.busy)
      return;
    this.#idleTimer = setTimeout(() => {
      this.#idleRaised = true;
      this.#events.emit('idle', undefined);
    }, IDLE_MS);
  }
}
