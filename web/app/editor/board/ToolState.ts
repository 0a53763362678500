import { Watched } from '../../ui/watched.ts';
import type { DraftHistory } from '../DraftHistory.ts';
import { type Palette, palette, type Tool, type Variant } from '../studio.ts';

/** `clear` paints with the eraser of what is in hand, for a finger that has no right button. */
export type Action = 'paint' | 'erase' | 'fill' | 'clear';

const FIRST_COLORS = ['r', 'b'] as const;

function turned<T>(all: T[], from: T, by: number): T {
  return all.at((all.indexOf(from) + by) % all.length) ?? from;
}

/** What the designer holds: a tool in one of its variants and colours, and what a click does with it. */
export class ToolState extends Watched {
  action: Action = 'paint';
  symmetric = false;
  /** The second is for a capsule's other half. */
  colors: [string, string] = [...FIRST_COLORS];
  palette: Palette = palette('', ...this.colors);
  #chosen: string | undefined;
  /** By a tool's id, where another than its usual one has been chosen. */
  #variants = new Map<string, number>();
  /** The text that the palette was made from, and as much of it as a palette depends on. */
  #source = { text: '', isBottle: false, pieces: '' };

  get tool(): Tool {
    const { built_in, shape, own } = this.palette;
    return (
      [...built_in, shape, ...own].find((tool) => tool && tool.id === this.#chosen) ?? (built_in[0] as Tool)
    );
  }

  /** The tools that the keys 1 to 0 choose. */
  get numbered(): Tool[] {
    return this.palette.built_in.slice(0, 10);
  }

  get variant(): Variant {
    return this.variantOf(this.tool);
  }

  get brush(): string {
    return this.#isErasing ? this.eraser : this.variant.brush;
  }

  /** With jelly or a cover in hand, say, erasing leaves all else alone. */
  get eraser(): string {
    return this.action === 'erase' ? 'erase' : (this.handling?.eraser ?? this.tool.eraser);
  }

  /** How the part of a shape that is in hand is drawn, if one is. */
  get handling(): Variant['handling'] {
    return this.action === 'erase' ? null : this.variant.handling;
  }

  get #isErasing(): boolean {
    return this.action === 'erase' || this.action === 'clear';
  }

  variantOf({ id, variants, usual }: Tool): Variant {
    return variants[this.#variants.get(id) ?? usual] ?? (variants[usual] as Variant);
  }

  /** Takes up a draft's palette, unless it has already. */
  suit({ text, outline: { sheet } }: DraftHistory): void {
    if (!sheet) return;
    const isBottle = sheet.mode === 'capsule';
    const pieces = JSON.stringify([sheet.own_pieces.map(({ view }) => view), sheet.drawing.inlets.length]);
    if (isBottle !== this.#source.isBottle) {
      [this.#chosen, this.#variants, this.colors] = [undefined, new Map(), [...FIRST_COLORS]];
    } else if (pieces === this.#source.pieces) return;
    const before = this.palette.own;
    this.#source = { text, isBottle, pieces };
    this.palette = palette(text, ...this.colors);
    // So many layers say nothing of how many moves a countdown should have.
    for (const { id, counts } of before) {
      if (!this.palette.own.some((tool) => tool.id === id && tool.counts === counts))
        this.#variants.delete(id);
    }
  }

  choose(tool: Tool): void {
    this.#chosen = tool.id;
    this.#takeUp();
  }

  /** Takes up one of the draft's own pieces, by its number among them. */
  choosePiece(draft: DraftHistory, piece: number): void {
    this.suit(draft);
    this.choose(this.palette.own.find((tool) => tool.piece === piece) ?? this.tool);
  }

  /** One that the tool does not have changes nothing. */
  chooseVariant(index: number): void {
    if (this.tool.variants[index]) this.#variants.set(this.tool.id, index);
    this.#takeUp();
  }

  nextVariant(by: number): void {
    const { variants } = this.tool;
    this.chooseVariant(variants.indexOf(turned(variants, this.variant, by)));
  }

  chooseColor(half: 0 | 1, color: string): void {
    this.colors[half] = color;
    this.palette = palette(this.#source.text, ...this.colors);
    this.#takeUp();
  }

  /** With Shift, a capsule's second half changes, and any other piece goes back a colour. */
  nextColor(withShift: boolean): void {
    const half = withShift && this.tool.colors === 2 ? 1 : 0;
    const colors = this.palette.swatches.map(({ brush }) => brush);
    this.chooseColor(half, turned(colors, this.colors[half], withShift && half === 0 ? -1 : 1));
  }

  set(changes: Partial<Pick<ToolState, 'action' | 'symmetric'>>): void {
    Object.assign(this, changes);
    this.changed();
  }

  #takeUp(): void {
    this.set({ action: this.#isErasing ? 'paint' : this.action });
  }
}
