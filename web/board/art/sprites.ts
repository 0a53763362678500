import { Atlas, type Slot } from './atlas.ts';
import { canvasEra, release } from './canvases.ts';
import { paintJelly } from './obstacles.ts';
import { type Pose, paintPiece, type Style } from './pieces.ts';

const MOST_BANNERS = 12;

/** The atlas of one style at one size, in device pixels a cell. */
export class Sprites extends Atlas {
  readonly #banners = new Map<string, HTMLCanvasElement>();
  readonly #era = canvasEra();

  constructor(
    size: number,
    readonly style: Style,
  ) {
    super(size);
  }

  piece(token: string, pose: Pose = 'calm'): Slot {
    return this.slot(`${token} ${pose}`, (pen) => paintPiece(pen, token, this.style, pose));
  }

  jelly(layers: number): Slot {
    return this.slot(`jelly ${layers}`, (pen) => paintJelly(pen, layers));
  }

  /** A picture too wide for a slot. Only the latest few are kept. */
  banner(key: string, paint: () => HTMLCanvasElement): HTMLCanvasElement {
    const banner = this.#banners.get(key) ?? paint();
    this.#banners.delete(key);
    this.#banners.set(key, banner);
    for (const [old, canvas] of [...this.#banners].slice(0, -MOST_BANNERS)) {
      release(canvas);
      this.#banners.delete(old);
    }
    return banner;
  }

  override release(): void {
    super.release();
    this.#banners.forEach(release);
    this.#banners.clear();
  }

  suits(size: number, { theme, look, mode }: Style): boolean {
    const isStyle = theme === this.style.theme && look === this.style.look && mode === this.style.mode;
    return isStyle && size === this.size && this.#era === canvasEra();
  }
}
