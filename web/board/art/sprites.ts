import { Atlas, type Slot } from './atlas.ts';
import { paintJelly } from './obstacles.ts';
import { type Pose, paintPiece, type Style } from './pieces.ts';

const MOST_BANNERS = 12;

/** The atlas of one style at one size, in device pixels a cell. */
export class Sprites extends Atlas {
  readonly #banners = new Map<string, HTMLCanvasElement>();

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
    const [oldest = ''] = this.#banners.keys();
    if (this.#banners.size > MOST_BANNERS) this.#banners.delete(oldest);
    return banner;
  }

  suits(size: number, { theme, look, mode }: Style): boolean {
    return (
      size === this.size && theme === this.style.theme && look === this.style.look && mode === this.style.mode
    );
  }
}
