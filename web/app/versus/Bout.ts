import type { Board } from '../../board/index.ts';
import { Ticker } from '../../board/ticker.ts';
import { Versus, type VersusView } from '../../wasm/tilefall.js';
import type { Stage, View } from '../engine.ts';
import { Watched } from '../ui/watched.ts';

export type { Terms, VersusView } from '../../wasm/tilefall.js';
export { Versus };
export type Pair<T> = [T, T];

/** Shows a match on two boards, and keeps its time. Watchers hear of all but the passing of ticks. */
export class Bout extends Watched {
  view!: VersusView;
  bottles!: Pair<View>;
  /** Called on each frame in which time has passed. */
  onFrame: (() => void) | undefined;
  /** How many times faster than real time it runs. At 0 it stands still. */
  #pace = 0;
  #stages: Pair<Stage>;
  #said = '';
  readonly #stops: (() => void)[];
  readonly #ticker = new Ticker({
    need: () => (this.isRunning ? 'frames' : 'nothing'),
    advance: (elapsedMs) => this.#advance(elapsedMs * this.#pace),
    draw: () => this.onFrame?.(),
  });

  /** It owns the match, which is resumed. */
  constructor(
    readonly versus: Versus,
    readonly boards: Pair<Board>,
  ) {
    super();
    this.#stages = versus.resume() as Pair<Stage>;
    this.bottles = [this.#stages[0].view(), this.#stages[1].view()];
    this.#stops = boards.map((board, side) =>
      board.on('view', (view) => {
        this.bottles[side] = view;
        this.#tell();
      }),
    );
    this.#show();
  }

  get stages(): Pair<Stage> {
    return this.#stages;
  }

  get isRunning(): boolean {
    return this.#pace > 0 && !this.view.stopped;
  }

  run(pace: number): void {
    this.#pace = pace;
    this.#ticker.wake();
    this.changed();
  }

  /** Shows the stages that the match has given, if it gave any. */
  take(stages: Stage[]): void {
    if (stages.length === 0) return;
    const before = this.#stages;
    this.#stages = stages as Pair<Stage>;
    this.#show();
    for (const stage of before) stage.free();
  }

  save(): string {
    return this.versus.save(...this.#stages);
  }

  destroy(): void {
    this.#ticker.stop();
    for (const stop of this.#stops) stop();
    for (const board of this.boards) board.show(undefined);
    for (const owned of [...this.#stages, this.versus]) owned.free();
  }

  #show(): void {
    this.view = this.versus.advance(...this.#stages, 0);
    this.boards.forEach((board, side) => {
      board.show(this.#stages[side]);
    });
    this.#ticker.wake();
    this.changed();
  }

  #advance(elapsedMs: number): void {
    if (elapsedMs === 0) return;
    this.view = this.versus.advance(...this.#stages, elapsedMs);
    for (const board of this.boards) board.wake();
    this.#tell();
  }

  /** A bottle's view changes with every step of its capsule, and the counters need none of that. */
  #tell(): void {
    const counters = this.bottles.map(({ capsule, goals }) => [capsule?.next, goals[0]?.left]);
    const said = JSON.stringify([{ ...this.view, tick: 0, lengths: 0 }, counters]);
    if (said === this.#said) return;
    this.#said = said;
    this.changed();
  }
}
