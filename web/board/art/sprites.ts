import { Atlas, type Slot } from './atlas.ts';
import { paintJelly } from './obstacles.ts';
import { type Pose, paintPiece, type Style } from './pieces.ts';

/** The atlas of one style at one size, in device pixels a cell. */
export class Sprites extends Atlas {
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

  suits(size: number, { theme, look, mode }: Style): boolean {
    return (
      size === this.size && theme === this.style.theme && look === this.style.look && mode === this.style.mode
    );
  }
}
