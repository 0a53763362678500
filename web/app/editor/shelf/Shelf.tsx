import './shelf.css';
import '../bots/difficulty.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { BoardArt } from '../../ui/art.tsx';
import { Button, FileButton } from '../../ui/Button.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { RateLines } from '../bots/charts.tsx';
import { percent } from '../bots/Estimate.ts';
import { measure } from '../bots/pool.ts';
import { complain } from '../Desk.ts';
import { OPENED_TYPES, type Open, openFile, useDropAndPaste } from '../opening.ts';
import { type Outline, outline } from '../studio.ts';

const GAMES = 200;
const THUMBNAIL = 132;
/** Few sizes, since each has a set of sprites to draw. */
const CELLS = [14, 10, 7, 4];

export interface Shelved {
  address: string;
  text: string;
  file?: string;
  isUnsaved?: boolean;
  remove?: () => void;
}

type Card = Shelved & { outline: Outline; name: string };

/** The casual bot's win rate for each text, as far as they have been played. */
function useRates(cards: Card[]): Map<string, number> {
  const [rates, setRates] = useState(new Map<string, number>());
  useLayoutEffect(() => {
    const life = new AbortController();
    const playAll = async (): Promise<void> => {
      for (const { text } of cards.filter((card) => card.outline.has_goals && !rates.has(card.text))) {
        const series = { text, bot: 'casual', seed: '0' } as const;
        const rate = await measure(series, GAMES, life.signal, (trial) => trial.report().win_rate);
        setRates((known) => new Map(known).set(text, rate));
      }
    };
    playAll().catch((error) => life.signal.aborted || complain(error));
    return () => life.abort();
  }, [cards]);
  return rates;
}

function Curve({ cards, rates }: { cards: Card[]; rates: Map<string, number> }): JSX.Element {
  const width = Math.min(innerWidth, 1150) - 58;
  const plot = { left: 36, right: width - 4, top: 8, bottom: 120 };
  const x = (index: number): number => plot.left + ((index + 0.5) / cards.length) * (plot.right - plot.left);
  const y = (rate: number): number => plot.bottom - rate * (plot.bottom - plot.top);
  const points = cards.flatMap(({ text, name, outline }, index) => {
    const rate = rates.get(text);
    return rate === undefined ? [] : [{ index, name, rate, target: outline.sheet?.target_win_rate }];
  });
  const every = Math.ceil((cards.length * 26) / width);
  return (
    <section class="panel" aria-label="Difficulty curve">
      <h2>Difficulty curve</h2>
      <p class="note">
        How often the casual bot wins each level, in {GAMES} games.
        {points.some(({ target }) => target !== undefined) && ' A ring is the level’s target.'}
      </p>
      <svg
        class="chart casual"
        viewBox={`0 0 ${width} 138`}
        role="img"
        aria-label="Each level’s win rate, as listed below"
      >
        <RateLines plot={plot} />
        <polyline
          class="curve"
          points={points.map(({ index, rate }) => `${x(index)},${y(rate)}`).join(' ')}
        />
        {points.map(({ index, name, rate, target }) => (
          <g key={index}>
            <title>{`${name}: ${percent(rate)}`}</title>
            {target !== undefined && <circle class="target" cx={x(index)} cy={y(target)} r={6} />}
            <circle class="dot" cx={x(index)} cy={y(rate)} r={4} />
            <text x={x(index)} y={136} text-anchor="middle">
              {index % every === 0 && index + 1}
            </text>
          </g>
        ))}
      </svg>
    </section>
  );
}

function verdictOf({ outline }: Card, rate: number | undefined): string {
  const { length } = outline.faults;
  if (length > 0) return length === 1 ? '1 fault' : `${length} faults`;
  if (!outline.has_goals) return 'no goal';
  return rate === undefined ? 'playing…' : `casual wins ${percent(rate)}`;
}

function Thumbnail({ outline: { sheet } }: Card): JSX.Element {
  const side =
    Math.max(sheet?.board.length ?? 0, sheet?.board[0]?.length ?? 0) + (sheet?.mode === 'capsule' ? 2 : 0);
  const cell = CELLS.find((size) => size * side <= THUMBNAIL) ?? 4;
  return <span class="thumbnail">{sheet && <BoardArt picture={sheet} cell={cell} />}</span>;
}

interface Props {
  title: string;
  /** Compared as an object: another list is read afresh. */
  levels: Shelved[];
  onNew: () => void;
  onOpen: Open;
  children?: ComponentChildren;
}

/** Levels with their thumbnails, under their difficulty curve. */
export function Shelf({ title, levels, onNew, onOpen, children }: Props): JSX.Element {
  useDropAndPaste(onOpen);
  const cards = useMemo(
    () =>
      levels.map((level): Card => {
        const read = outline(level.text);
        return { ...level, outline: read, name: read.sheet?.name || level.file || 'Untitled' };
      }),
    [levels],
  );
  const rates = useRates(cards);
  return (
    <Screen title={title} class="shelf">
      <div class="row">
        <Button class="on" icon="plus" onClick={onNew}>
          New level
        </Button>
        <FileButton accept={OPENED_TYPES} onFile={(file) => openFile(file, onOpen)}>
          Open or import
        </FileButton>
      </div>
      {children}
      {cards.filter((card) => card.outline.has_goals).length > 1 && <Curve cards={cards} rates={rates} />}
      <ol class="shelved">
        {cards.map((card, index) => (
          <li key={card.address} class="panel">
            <a href={card.address}>
              <Thumbnail {...card} />
              <b>
                {index + 1}. {card.name}
              </b>
              {card.file && <small>{card.isUnsaved ? `${card.file} (unsaved)` : card.file}</small>}
              <small class={card.outline.faults.length ? 'faulty' : ''}>
                {verdictOf(card, rates.get(card.text))}
              </small>
            </a>
            {card.remove && (
              <Button kind="quiet" icon="close" label={`Delete ${card.name}`} onClick={card.remove} />
            )}
          </li>
        ))}
      </ol>
    </Screen>
  );
}
