import { blank } from './art/canvases.ts';
import { extentOf, paintFrame } from './art/frame.ts';
import { later } from './art/later.ts';
import { shapes } from './art/lazyLooks.ts';
import type { Pen, Point } from './art/paint.ts';
import type { Style } from './art/pieces.ts';
import { hasFloor } from './art/plots.ts';
import { Sprites } from './art/sprites.ts';
import type { Move } from './cells.ts';
import { element } from './dom.ts';
import { Director } from './effects/director.ts';
import { Effects } from './effects/effects.ts';
import { warmAtlas } from './effects/warmAtlas.ts';
import type { View } from './engine.ts';
import { Layout } from './layout.ts';
import { paintOverPieces, paintUnderPieces } from './markers.ts';
import { SpriteRenderer } from './SpriteRenderer.ts';

export interface Overlay {
  lively: boolean;
  /** At full strength, a hurried finale would flash more than three times a second. */
  faint: boolean;
  cursor: boolean;
  taught: Move | undefined;
}

/** What depends on the size and the style. */
interface Fitted {
  layout: Layout;
  sprites: Sprites;
  renderer: SpriteRenderer;
  effects: Effects;
  director: Director;
}

/** Three canvases, each redrawn only as often as it changes: the frame, the floor, and all that moves. */
export class Scene {
  readonly node: HTMLElement;
  readonly #frame: Pen;
  readonly #floor: Pen;
  readonly #front: Pen;
  #floorShown = '';
  #floorView: View | undefined;
  #fitted: Fitted | undefined;
  /** Outlives a game, so that the next one of the same size starts at once. */
  #sprites: Sprites | undefined;
  /** Atlases of another size or style, which effects may still be drawn from. */
  readonly #retired: Sprites[] = [];
  #stopWarming: (() => void) | undefined;
  time = 0;

  constructor(shadow: ShadowRoot) {
    this.node = element('div', shadow, 'picture');
    this.node.setAttribute('aria-hidden', 'true');
    const canvas = (): Pen => blank(0, 0, element('canvas', this.node));
    [this.#frame, this.#floor, this.#front] = [canvas(), canvas(), canvas()];
    this.clear();
  }

  get fitted(): Readonly<Fitted> | undefined {
    return this.#fitted;
  }

  /** Lays the board out in a host of `size`, and paints its frame. Effects carry on. */
  fit(size: Point, view: View, style: Style): Layout {
    const layout = new Layout(size, extentOf(view, style.theme));
    const sprites = this.#sprites?.suits(layout.cell, style)
      ? this.#sprites
      : new Sprites(layout.cell, style);
    const effects = this.#fitted?.effects ?? new Effects(sprites, layout.extent);
    if (this.#sprites && this.#sprites !== sprites) this.#retired.push(this.#sprites);
    this.#sprites = effects.sprites = sprites;
    this.#fitted = {
      layout,
      sprites,
      renderer: new SpriteRenderer(sprites),
      effects,
      director: new Director(),
    };
    this.#stopWarming?.();
    this.#stopWarming = warmAtlas(effects, view);
    this.#floorShown = '';
    resize(this.#frame, layout);
    resize(this.#front, layout);
    paintFrame(this.#frame, view, sprites);
    this.#releaseRetired();
    return layout;
  }

  /** Forgets the game, and frees its canvases. */
  clear(): void {
    this.#fitted = undefined;
    this.#stopWarming?.();
    for (const pen of [this.#frame, this.#floor, this.#front]) resize(pen);
  }

  /** Frees the sprites too. */
  destroy(): void {
    this.clear();
    this.#releaseRetired();
    this.#sprites?.release();
  }

  advance(elapsedMs: number): void {
    this.time += elapsedMs;
    this.#fitted?.effects.advance(elapsedMs);
    this.#releaseRetired();
  }

  #releaseRetired(): void {
    if (this.#retired.length === 0 || this.#fitted?.effects.alive) return;
    for (const sprites of this.#retired.splice(0)) sprites.release();
  }

  draw(data: Float32Array, view: View, { lively, faint, cursor, taught }: Overlay): void {
    if (!this.#fitted) return;
    const { sprites, renderer, effects } = this.#fitted;
    this.#drawFloor(view, this.#fitted);
    const pen = wiped(this.#front);
    const art = shapes();
    art?.paintMoving(pen, view, sprites, art.beltShift(effects, this.time));
    paintUnderPieces(pen, view, sprites.style.look);
    renderer.draw(pen, data, { view, time: this.time, lively });
    art?.paintFittings(pen, view, sprites);
    if (this.#floor.canvas.width > 0) later.paintFloorTags(pen, view, sprites);
    paintOverPieces(pen, view, sprites.style.look, cursor, taught);
    effects.draw(pen);
    if (faint) fadeOut(pen);
    this.node.classList.toggle('over', view.status === 'lost' && view.mode !== 'capsule');
  }

  #drawFloor(view: View, { layout, sprites }: Fitted): void {
    if (view === this.#floorView && this.#floorShown) return;
    this.#floorView = view;
    const floor = `${view.jelly} ${view.paint} ${view.buried.map(({ corner }) => corner)}`;
    if (floor === this.#floorShown) return;
    const needed = hasFloor(view);
    if (!needed || !this.#floorShown || this.#floor.canvas.width === 0)
      resize(this.#floor, needed ? layout : undefined);
    if (needed) later.paintFloor(wiped(this.#floor), view, sprites);
    this.#floorShown = floor;
  }
}

/** Makes a canvas fill the host and take cell units, or with no layout, hold nothing. */
function resize({ canvas }: Pen, layout?: Layout): void {
  const { width = 0, height = 0, ratio = 1, cell = 1, left = 0, top = 0 } = layout ?? {};
  blank(width, height, canvas).setTransform(cell, 0, 0, cell, left, top);
  Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
}

function fadeOut(pen: Pen): void {
  pen.save();
  pen.resetTransform();
  pen.globalCompositeOperation = 'destination-out';
  pen.fillStyle = '#0008';
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}

function wiped(pen: Pen): Pen {
  pen.save();
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
  return pen;
}
