import { extentOf, paintFrame, paintJellies } from './art/frame.ts';
import { blank, type Pen, type Point, penOf } from './art/paint.ts';
import type { Style } from './art/pieces.ts';
import { Sprites } from './art/sprites.ts';
import { Cast } from './cast.ts';
import { element } from './dom.ts';
import { Effects } from './effects/effects.ts';
import type { View } from './engine.ts';
import { Layout } from './layout.ts';
import { paintOverPieces, paintUnderPieces } from './markers.ts';

export interface Overlay {
  lively: boolean;
  cursor: boolean;
  taught: View['moves'][number] | undefined;
}

/** Three canvases, each redrawn only as often as it changes: the frame, the jelly, and all that moves. */
export class Scene {
  readonly node: HTMLElement;
  readonly #frame: Pen;
  readonly #jelly: Pen;
  readonly #front: Pen;
  #jellyShown = '';
  #fitted: { layout: Layout; sprites: Sprites; cast: Cast; effects: Effects } | undefined;
  time = 0;

  constructor(shadow: ShadowRoot) {
    this.node = element('div', shadow, 'picture');
    this.node.setAttribute('aria-hidden', 'true');
    const canvas = (): Pen => penOf(element('canvas', this.node));
    [this.#frame, this.#jelly, this.#front] = [canvas(), canvas(), canvas()];
    this.clear();
  }

  /** What depends on the size and the style. There is none until a game is shown. */
  get fitted(): Readonly<{ layout: Layout; sprites: Sprites; cast: Cast; effects: Effects }> | undefined {
    return this.#fitted;
  }

  /** Lays the board out in a host of `size`, and paints its frame. */
  fit(size: Point, view: View, style: Style): Layout {
    const layout = new Layout(size, extentOf(view));
    const kept = this.#fitted?.sprites;
    const sprites = kept?.suits(layout.cell, style) ? kept : new Sprites(layout.cell, style);
    this.#fitted = { layout, sprites, cast: new Cast(sprites), effects: new Effects(sprites, layout.extent) };
    for (const pen of [this.#frame, this.#jelly, this.#front]) {
      const needed = pen !== this.#jelly || view.jelly.flat().some(Boolean);
      const [width, height] = needed ? [layout.width, layout.height] : [0, 0];
      blank(width, height, pen.canvas).setTransform(layout.cell, 0, 0, layout.cell, layout.left, layout.top);
      Object.assign(pen.canvas.style, {
        width: `${width / layout.ratio}px`,
        height: `${height / layout.ratio}px`,
      });
    }
    paintFrame(this.#frame, view, sprites);
    this.#jellyShown = '';
    return layout;
  }

  /** Gives the canvases' memory back at once, which iOS is slow to do by itself. */
  clear(): void {
    this.#fitted = undefined;
    for (const { canvas } of [this.#frame, this.#jelly, this.#front]) blank(0, 0, canvas);
  }

  advance(elapsedMs: number): void {
    this.time += elapsedMs;
    this.#fitted?.effects.advance(elapsedMs);
  }

  draw(data: Float32Array, view: View, { lively, cursor, taught }: Overlay): void {
    if (!this.#fitted) return;
    const { sprites, cast, effects } = this.#fitted;
    if (this.#jelly.canvas.width > 0 && this.#jellyShown !== String(view.jelly)) {
      this.#jellyShown = String(view.jelly);
      paintJellies(wiped(this.#jelly), view, sprites);
    }
    const pen = wiped(this.#front);
    paintUnderPieces(pen, view, sprites.style.look);
    cast.draw(pen, data, { view, time: this.time, lively });
    paintOverPieces(pen, view, sprites.style.look, cursor, taught);
    effects.draw(pen);
    this.node.classList.toggle('over', view.status === 'lost' && !view.busy && view.mode !== 'capsule');
  }
}

function wiped(pen: Pen): Pen {
  pen.save();
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
  return pen;
}
