import { release } from './canvases.ts';

/** The pictures that were last used. Older ones are freed when together they cost more than there is room for. */
export class Recent {
  readonly #pictures = new Map<string, HTMLCanvasElement>();
  #spent = 0;

  constructor(
    readonly room: number,
    readonly cost: (picture: HTMLCanvasElement) => number,
  ) {}

  get(key: string, paint: () => HTMLCanvasElement): HTMLCanvasElement {
    const picture = this.#pictures.get(key) ?? paint();
    if (!this.#pictures.delete(key)) {
      this.#spent += this.cost(picture);
      this.#freeDownTo(this.room);
    }
    this.#pictures.set(key, picture);
    return picture;
  }

  release(): void {
    this.#freeDownTo(0);
  }

  #freeDownTo(room: number): void {
    for (const [key, picture] of this.#pictures) {
      if (this.#spent <= room) return;
      this.#spent -= this.cost(picture);
      this.#pictures.delete(key);
      release(picture);
    }
  }
}
