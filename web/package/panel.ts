// Not in element.ts, whose published types would then name a module that has none.
import '../board/art/allArt.ts';
import { element } from '../board/dom.ts';
import { capsuleHalves, drawGoal, drawPiece, goalLabel, isShape, say, type Theme } from '../board/index.ts';
import { pieceLabel, type View } from '../wasm/package.js';

const ICON = 26;
const CSS = `
:host { display: flex; flex-direction: column; position: relative; width: 100%; max-width: 28rem; }
:host([hidden]), :host([bare]:not([bare="false"])) :is(.counters, .intro, .ending), [hidden] { display: none; }
.unseen { opacity: 0; }
.aiming { cursor: crosshair; }
.intro { margin: .4em; text-align: center; white-space: pre-line; }
.counters { display: flex; flex-wrap: wrap; gap: .25em 1.25em; justify-content: center; padding: .4em; font-weight: 700; }
.counters span { display: flex; align-items: center; gap: .3em; min-height: ${ICON}px; font-variant-numeric: tabular-nums; }
.board { flex: 1 1 auto; min-height: 0; }
.ending {
  position: absolute; z-index: 20; top: 50%; left: 50%; translate: -50% -50%; padding: 1em 1.6em; border-radius: 1em;
  background: #1b1740f0; color: #fff; text-align: center; white-space: nowrap; font-weight: 700;
}
.ending p { margin: 0 0 .6em; font-size: 1.4em; }
button { min-height: 44px; padding: 0 1.2em; border: 0; border-radius: 22px; background: #ffd24a; color: #2a1d00; font: inherit; cursor: pointer; }
.fault { margin: 0; white-space: pre-wrap; }
`;

interface Counter {
  label: string;
  value: string;
  /** Canvases to draw before the value: goal kinds, or tokens. */
  icons: [typeof drawGoal, string][];
}

function countersOf({ goals, score, movesLeft, secondsLeft, capsule }: View): Counter[] {
  const plain = (label: string, value?: number): Counter[] =>
    value === undefined ? [] : [{ label, value: `${label} ${value}`, icons: [] }];
  const counters = goals.map(({ kind, left, met }): Counter => {
    return { label: `${goalLabel(kind)} left`, value: met ? '✓' : `${left}`, icons: [[drawGoal, kind]] };
  });
  counters.push(...plain('Moves', movesLeft), ...plain('Time', secondsLeft), ...plain('Score', score));
  if (!capsule) return counters;
  const halves = capsuleHalves(capsule.next);
  return [
    ...counters,
    {
      label: [...capsule.next].map(pieceLabel).join(', '),
      value: 'next',
      icons: halves.map((half) => [drawPiece, half]),
    },
  ];
}

/** A browser's translation replaces text nodes, so they are left alone while the text is the same. */
function write(node: HTMLElement, english: string, theme?: Theme): void {
  const text = theme ? say(theme, english) : english;
  if (node.dataset.text !== text) node.textContent = node.dataset.text = text;
}

/** All of the element but the board: its counters, its intro, its ending, and what is wrong with its level. */
export class Panel {
  readonly board: HTMLElement;
  readonly #counters: HTMLElement;
  readonly #ending: HTMLElement;
  readonly #verdict: HTMLElement;
  readonly #fault: HTMLElement;
  readonly #intro: HTMLElement;
  readonly #again: HTMLElement;
  #drawn = { labels: '', theme: undefined as Theme | undefined };

  constructor(shadow: ShadowRoot, again: () => void) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(CSS);
    shadow.adoptedStyleSheets = [sheet];
    this.#counters = element('div', shadow, 'counters');
    this.#fault = element('p', shadow, 'fault');
    this.#fault.setAttribute('role', 'alert');
    this.board = element('div', shadow, 'board');
    this.#intro = element('p', shadow, 'intro');
    this.#intro.hidden = true;
    this.#ending = element('div', shadow, 'ending');
    this.#ending.hidden = true;
    this.#verdict = element('p', this.#ending);
    this.#again = element('button', this.#ending);
    this.#again.addEventListener('click', again);
    for (const part of [this.#counters, this.#intro, this.#ending]) part.part.add(part.className);
    this.#again.part.add('button');
  }

  /** Changes what is given, and leaves the rest. */
  set({
    intro,
    isHidden,
    isAiming,
  }: {
    intro: string | undefined;
    isHidden?: boolean;
    isAiming?: boolean;
  }): void {
    this.#intro.hidden = !intro;
    write(this.#intro, intro ?? '');
    if (isAiming !== undefined) this.board.classList.toggle('aiming', isAiming);
    if (isHidden === undefined) return;
    for (const part of [this.#counters, this.board, this.#ending]) part.classList.toggle('unseen', isHidden);
  }

  show(view: View, theme: Theme): void {
    const counters = countersOf(view);
    // Two levels may give one name different looks.
    const labels = JSON.stringify([counters.map(({ label }) => label), view.pieces]);
    if (labels !== this.#drawn.labels || theme !== this.#drawn.theme) this.#build(counters, view, theme);
    this.#drawn = { labels, theme };
    counters.forEach(({ label, value }, index) => {
      const counter = this.#counters.children[index] as HTMLElement;
      write(counter.lastChild as HTMLElement, value, theme);
      if (label === 'Score') counter.dataset.score = `${view.score}`;
    });
    this.#ending.hidden = view.status === 'playing';
    const loss = view.ending === 'countdown' ? 'A countdown ran out' : 'Game over';
    write(this.#verdict, view.status === 'won' ? 'You won!' : loss, theme);
    write(this.#again, 'Play again', theme);
  }

  #build(counters: Counter[], { mode, pieces }: View, theme: Theme): void {
    this.#counters.replaceChildren();
    for (const { label, icons } of counters) {
      const counter = element('span', this.#counters);
      for (const [draw, name] of icons) {
        const canvas = element('canvas', counter);
        canvas.setAttribute('role', 'img');
        canvas.setAttribute('aria-label', say(theme, label));
        if (draw === drawPiece && isShape(name, 'halfRight')) canvas.style.marginRight = '-.3em';
        draw(canvas, name, ICON, { theme, mode, pieces });
      }
      element('bdi', counter);
    }
  }

  goal(index: number): Element | undefined {
    const counter = this.#counters.children[index];
    return counter?.getClientRects().length ? counter : undefined;
  }

  report(fault: string): void {
    this.#fault.textContent = fault;
  }
}
