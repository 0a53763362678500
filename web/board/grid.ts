import { isInPlot, plotsOf } from './art/plots.ts';
import { isShape, ownPiece } from './art/token.ts';
import { cellAt, cellName, cellsOfMove, moveInWords } from './cells.ts';
import { element } from './dom.ts';
import type { Legend, View } from './engine.ts';
import { type BoardKeys, capsuleKeysInWords } from './input/keymap.ts';
import type { Layout } from './layout.ts';

function instructions({ mode, hasPowerUps }: View, keys: BoardKeys): string {
  const moving = {
    swap: 'Arrows move the cursor. Enter picks a tile up, then an arrow swaps it.',
    slide: 'Arrows move the cursor. Enter picks a tile up, arrows slide its line, and Enter lets go.',
    capsule: capsuleKeysInWords(keys),
    tap: 'Arrows move the cursor. Enter takes a group, or sets off a power-up.',
  };
  const firing = hasPowerUps && mode !== 'tap' ? ' Enter twice sets off a power-up.' : '';
  const reading = (key: string, line: string): string => key && ` ${key.toUpperCase()} reads the ${line}.`;
  return moving[mode] + firing + reading(keys.readRow, 'row') + reading(keys.readColumn, 'column');
}

interface Cell {
  node: HTMLElement;
  name: string;
  x: number;
  y: number;
  /** What its attributes were last written from: its piece, all else that is said of it, and its selection. */
  token?: string;
  notes?: string;
  selected?: boolean;
}

function part(parent: HTMLElement, role: string, style: string): HTMLElement {
  const node = element('div', parent);
  node.setAttribute('role', role);
  node.style.cssText = `all:unset;position:absolute;outline:none;${style}`;
  return node;
}

function write(node: Element, name: string, value: string): void {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** All that lies over and under a cell's piece. */
function layersOf(view: View, legend: Legend, x: number, y: number): string[] {
  const cover = view.cover[y]?.[x];
  const jelly = view.jelly[y]?.[x] ?? 0;
  const plot = plotsOf(view).find((each) => isInPlot(each, x, y));
  return [
    cover && !isShape(cover, 'empty') && `under ${legend.label(cover)}`,
    jelly > 0 && (jelly === 1 ? 'on jelly' : `on ${jelly} layers of jelly`),
    view.paint[y]?.[x] && 'painted',
    plot && `${plot.piece.name} buried here`,
  ].filter((note) => typeof note === 'string');
}

function hintOn({ hint }: View, name: string): string {
  return hint && cellsOfMove(hint).includes(name) ? `hint: ${moveInWords(hint)}` : '';
}

/** All that is said of a cell after its piece, each part after a comma. */
function notesOn(view: View, legend: Legend, x: number, y: number): string {
  const name = cellName(x, y);
  const notes = [
    ...layersOf(view, legend, x, y),
    view.exits.includes(name) && 'cargo exit',
    view.shape?.notes[y]?.[x],
    view.notes[y]?.[x],
    hintOn(view, name),
  ];
  return notes.map((note) => (note ? `, ${note}` : '')).join('');
}

/**
 * The real grid over the canvas, for the keyboard, screen readers and tests. It is slotted into the shadow root
 * rather than inside it, so that a plain `querySelector` finds it; inline styles keep the page's own off it.
 */
export class Grid {
  readonly node: HTMLElement;
  readonly #speech: HTMLElement;
  /** Puts English into a skin's words. */
  readonly #say: (text: string) => string;
  readonly #cells = new Map<string, Cell>();
  /** The words for each piece that the game has shown. */
  readonly #labels = new Map<string, string>();
  /** What the cells' notes were last made from. */
  #around = '';
  #cursor: HTMLElement | undefined;
  #legend: Legend | undefined;

  constructor(root: HTMLElement, shadow: ShadowRoot, say: (text: string) => string) {
    this.#say = say;
    this.node = part(root, 'grid', 'display:none');
    this.#speech = element('div', shadow, 'speech');
    this.#speech.setAttribute('aria-live', 'polite');
  }

  get focused(): boolean {
    return this.node.matches(':focus-within');
  }

  /** Makes the rows and cells of a new game, or none. It frees the legend when it is done with it. */
  build(game: { view: View; legend: Legend } | undefined, waiting: boolean): void {
    const view = game?.view;
    this.#legend?.free();
    this.#legend = game?.legend;
    const focused = this.focused;
    this.#cells.clear();
    this.#labels.clear();
    this.#around = '';
    this.#cursor = undefined;
    this.node.replaceChildren();
    this.node.style.display = view ? 'block' : 'none';
    if (!view) return;
    const [width, height] = [100 / view.width, 100 / view.height];
    write(this.node, 'aria-label', this.#say(view.name ? `${view.name} board` : 'Board'));
    write(this.node, 'aria-rowcount', String(view.height));
    write(this.node, 'aria-colcount', String(view.width));
    for (const [y, tokens] of view.board.entries()) {
      if (tokens.every((token) => isShape(token, 'hole'))) continue;
      const row = part(this.node, 'row', `left:0;top:${y * height}%;width:100%;height:${height}%`);
      write(row, 'aria-rowindex', String(y + 1));
      for (const [x, token] of tokens.entries()) {
        if (isShape(token, 'hole')) continue;
        const node = part(row, 'gridcell', `left:${x * width}%;top:0;width:${width}%;height:100%`);
        node.tabIndex = -1;
        node.dataset.cell = cellName(x, y);
        write(node, 'aria-colindex', String(x + 1));
        this.#cells.set(cellName(x, y), { node, name: cellName(x, y), x, y });
      }
    }
    this.update(view, waiting);
    if (focused) this.focus();
  }

  /** Tells a screen reader how the board is played. */
  explain(view: View, keys: BoardKeys): void {
    write(this.node, 'aria-description', this.#say(instructions(view, keys)));
  }

  place(layout: Layout): void {
    const [left, top] = layout.toCss([0, 0]);
    const [width, height] = [layout.extent.columns * layout.cssCell, layout.extent.rows * layout.cssCell];
    Object.assign(this.node.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }

  /** It is busy while it is `waiting` to be drawn, too. */
  update(view: View, waiting: boolean): void {
    const legend = this.#legend;
    if (!legend) return;
    write(this.node, 'aria-busy', String(view.busy || waiting));
    // A cascade comes here on many of its frames, and on most boards changes only pieces.
    const around = JSON.stringify([
      view.jelly,
      view.cover,
      view.paint,
      view.notes,
      view.buried,
      view.exits,
      view.hint,
    ]);
    const hasNews = around !== this.#around;
    this.#around = around;
    for (const cell of this.#cells.values()) {
      const { node, name, x, y } = cell;
      const token = view.board[y]?.[x] ?? '';
      const notes = hasNews ? notesOn(view, legend, x, y) : cell.notes;
      const selected = view.selected === name;
      if (token !== cell.token) node.setAttribute('data-piece', token);
      if (token !== cell.token || notes !== cell.notes)
        node.setAttribute(
          'aria-label',
          `${name}: ${this.#say(`${this.#words(token, view, legend)}${notes}`)}`,
        );
      if (selected !== cell.selected) node.setAttribute('aria-selected', String(selected));
      cell.token = token;
      cell.notes = notes;
      cell.selected = selected;
    }
    this.#moveCursor(view.cursor);
  }

  focus(): void {
    this.#cursor?.focus({ preventScroll: true });
  }

  /** Says something to a screen reader. Each text is a new node, so one that repeats is spoken again. */
  speak(text: string): void {
    this.#speech.replaceChildren();
    element('p', this.#speech).textContent = text;
  }

  /** Speaks the line through the cursor. Empty cells are left out, since a bottle has so many. */
  read(view: View, line: 'row' | 'column'): void {
    const legend = this.#legend;
    if (!legend) return;
    const [column, row] = cellAt(view.cursor);
    const held = [...this.#cells.values()]
      .filter(({ x, y }) => (line === 'row' ? y === row : x === column))
      .filter(({ x, y }) => !isShape(view.board[y]?.[x], 'empty') || layersOf(view, legend, x, y).length > 0)
      .map(({ node }) => node.getAttribute('aria-label'));
    const title = line === 'row' ? `Row ${row + 1}` : `Column ${view.cursor.charAt(0)}`;
    this.speak(`${this.#say(title)}. ${held.join('; ') || this.#say('Empty')}.`);
  }

  #words(token: string, { pieces }: View, legend: Legend): string {
    let words = this.#labels.get(token);
    if (words === undefined) {
      const { columns = 1, rows = 1 } = ownPiece(token, pieces) ?? {};
      words = legend.label(token) + (columns * rows > 1 ? `, ${columns} wide and ${rows} tall` : '');
      this.#labels.set(token, words);
    }
    return words;
  }

  #moveCursor(name: string): void {
    const next = (this.#cells.get(name) ?? this.#cells.values().next().value)?.node;
    if (!next || next === this.#cursor) return;
    if (this.#cursor) this.#cursor.tabIndex = -1;
    next.tabIndex = 0;
    this.#cursor = next;
    if (this.focused) this.focus();
  }
}
