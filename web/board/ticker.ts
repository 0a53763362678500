export type Need = 'frames' | 'clock' | 'nothing';

const CLOCK_INTERVAL_MS = 100;
/** A longer gap is a stall of the page, and the player should not lose that time. */
const LONGEST_STEP_MS = 250;

export interface Ticked {
  need(): Need;
  /** Lets time pass. */
  advance(elapsedMs: number): void;
  /** Shows the result, on a frame only. */
  draw(): void;
}

/** Runs animation frames, a slow timer or nothing at all, whichever is the least that is needed. */
export class Ticker {
  readonly #subject: Ticked;
  #frame = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #last = 0;
  #stepping = false;

  constructor(subject: Ticked) {
    this.#subject = subject;
  }

  /** Asks for at least one frame. */
  wake(): void {
    if (this.#frame) return;
    if (!this.#stepping) this.#last = performance.now();
    this.stop();
    this.#frame = requestAnimationFrame((now) => {
      this.#frame = 0;
      this.#step(now, true);
    });
  }

  /** Charges a running clock up to this moment, so that the move that follows neither jumps nor gains time. */
  catchUp(): void {
    if (this.#timer !== undefined) this.#step(performance.now(), false);
  }

  stop(): void {
    if (this.#frame) cancelAnimationFrame(this.#frame);
    if (this.#timer !== undefined) clearTimeout(this.#timer);
    this.#frame = 0;
    this.#timer = undefined;
  }

  #step(now: number, draw: boolean): void {
    this.stop();
    const elapsed = Math.min(Math.max(now - this.#last, 0), LONGEST_STEP_MS);
    this.#last = Math.max(now, this.#last);
    this.#stepping = true;
    this.#subject.advance(elapsed);
    if (draw) this.#subject.draw();
    const need = this.#subject.need();
    if (need === 'frames') this.wake();
    else if (need === 'clock' && !this.#frame) {
      this.#timer = setTimeout(() => this.#step(performance.now(), false), CLOCK_INTERVAL_MS);
    }
    this.#stepping = false;
  }
}
