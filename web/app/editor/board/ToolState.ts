import { pieceLabel } from '../../engine.ts';
import { Watched } from '../../ui/watched.ts';
import { palette, type Sheet, type Tool } from '../studio.ts';

export type Action = 'paint' | 'erase' | 'fill';

/** The engine's own label would call both a half and its partner by one colour. */
export function brushLabel(brush: string): string {
  if (brush.startsWith('jelly')) return brush === 'jelly 1' ? 'jelly' : `${brush.slice(-1)} layers of jelly`;
  if (brush === 'lock') return 'lock on any tile';
  if (brush === 'exit') return 'cargo exit';
  return brush === '_' ? 'hole' : brush.split(' ').map(pieceLabel).join(' and ');
}

function turned<T>(all: T[], from: T, by: number): T {
  return all.at((all.indexOf(from) + by) % all.length) ?? from;
}

/** What the designer holds: a tool in one of its variants and colours, and what a click does with it. */
export class ToolState extends Watched {
  action: Action = 'paint';
  symmetric = false;
  tools: Tool[] = [];
  index = 0;
  /** The second is for a capsule's other half. */
  colors: [string, string] = ['r', 'b'];
  #variants: number[] = [];
  #isBottle: boolean | undefined;

  get tool(): Tool {
    return this.tools[this.index] as Tool;
  }

  get swatches(): string[] {
    return [...(this.#isBottle ? 'ryb?' : 'rybgpowc?')];
  }

  get brush(): string {
    return this.action === 'erase' ? this.eraser : this.brushOf(this.index);
  }

  /** With jelly in hand, erasing leaves the pieces alone. */
  get eraser(): string {
    return this.action !== 'erase' && this.brushOf(this.index).startsWith('jelly') ? 'jelly 0' : 'erase';
  }

  brushOf(index: number): string {
    return this.tools[index]?.variants[this.#variants[index] ?? 0] ?? '?';
  }

  /** Takes up a mode's palette, unless it has already. */
  suit(mode: Sheet['mode']): void {
    if (this.#isBottle === (mode === 'capsule')) return;
    this.#isBottle = mode === 'capsule';
    [this.index, this.#variants, this.colors] = [0, [], ['r', 'b']];
    this.tools = palette(this.#isBottle, ...this.colors);
  }

  choose(index: number): void {
    if (!this.tools[index]) return;
    this.index = index;
    this.#takeUp();
  }

  chooseVariant(brush: string): void {
    this.#variants[this.index] = this.tool.variants.indexOf(brush);
    this.#takeUp();
  }

  nextVariant(by: number): void {
    this.chooseVariant(turned(this.tool.variants, this.brushOf(this.index), by));
  }

  chooseColor(half: 0 | 1, color: string): void {
    this.colors[half] = color;
    this.tools = palette(this.#isBottle ?? false, ...this.colors);
    this.#takeUp();
  }

  /** With Shift, a capsule's second half changes, and any other piece goes back a colour. */
  nextColor(withShift: boolean): void {
    const half = withShift && this.tool.colors === 2 ? 1 : 0;
    this.chooseColor(half, turned(this.swatches, this.colors[half], withShift && half === 0 ? -1 : 1));
  }

  set(changes: Partial<Pick<ToolState, 'action' | 'symmetric'>>): void {
    Object.assign(this, changes);
    this.changed();
  }

  #takeUp(): void {
    this.set({ action: this.action === 'erase' ? 'paint' : this.action });
  }
}
