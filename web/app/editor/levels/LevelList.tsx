import './level-list.css';
import '../bots/difficulty.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { BoardArt } from '../../ui/BoardArt.tsx';
import { Button, FileButton } from '../../ui/Button.tsx';
import { offerFocus } from '../../ui/focus.ts';
import { plural } from '../../ui/plural.ts';
import { Screen } from '../../ui/Screen.tsx';
import { percent } from '../bots/Estimate.ts';
import { inBrief } from '../bots/Solution.tsx';
import { type Open, openFile, useDropAndPaste } from '../opening.ts';
import { type Outline, outline } from '../studio.ts';
import { Curve } from './Curve.tsx';
import { type Measured, useMeasures } from './measures.ts';

const THUMBNAIL = 132;
/** Few sizes, since each has a set of sprites to draw. */
const CELLS = [14, 10, 7, 4];

export interface ListedLevel {
  address: string;
  text: string;
  file?: string;
  /** Said after the file's name. */
  note?: string;
  remove?: () => void;
  /** The name of the button for that, if it does other than delete the level. */
  removal?: string;
}

type Card = ListedLevel & { outline: Outline; name: string };

function verdictOf({ outline }: Card, measured: Measured | undefined): string {
  const { length } = outline.faults;
  if (length > 0) return `${length} ${plural(length, 'fault')}`;
  if (!outline.has_goals) return 'no goal';
  if (measured?.solved) return inBrief(measured.solved);
  const bot = outline.target_bot ?? 'casual';
  return measured ? `${bot} wins ${percent(measured.rates[bot] ?? 0)}` : 'playing…';
}

function Thumbnail({ outline: { sheet } }: Card): JSX.Element {
  const side =
    Math.max(sheet?.drawing.board.length ?? 0, sheet?.drawing.board[0]?.length ?? 0) +
    (sheet?.mode === 'capsule' ? 2 : 0);
  const cell = CELLS.find((size) => size * side <= THUMBNAIL) ?? 4;
  const picture = useMemo(() => sheet && { ...sheet.drawing, mode: sheet.mode }, [sheet]);
  return <span class="thumbnail">{picture && <BoardArt picture={picture} cell={cell} />}</span>;
}

interface Props {
  title: string;
  /** Compared as an object: another list is read afresh. */
  levels: ListedLevel[];
  onNew: () => void;
  onOpen: Open;
  children?: ComponentChildren;
}

/** The level that was last opened from a list, and how far down that list was. */
let left: { address: string; scrollTop: number } | undefined;

/** Levels with their thumbnails, under their difficulty curve. */
export function LevelList({ title, levels, onNew, onOpen, children }: Props): JSX.Element {
  useDropAndPaste(onOpen);
  const cards = useMemo(
    () =>
      levels.map((level): Card => {
        const read = outline(level.text);
        return { ...level, outline: read, name: read.sheet?.name || level.file || 'Untitled' };
      }),
    [levels],
  );
  const measures = useMeasures(cards);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const link =
      list.current?.querySelectorAll('a')[cards.findIndex(({ address }) => address === left?.address)];
    link?.closest('main')?.scrollTo(0, left?.scrollTop ?? 0);
    if (link) offerFocus(link);
  }, []);
  const notePlace = (address: string): void => {
    left = { address, scrollTop: list.current?.closest('main')?.scrollTop ?? 0 };
  };
  const plotted = cards.map(({ name, text, outline: { sheet, target_bot = 'casual' } }) => ({
    name,
    measured: measures.get(text),
    target: sheet?.target_win_rate,
    targetBot: target_bot,
  }));
  return (
    <Screen title={title} class="level-list">
      <div class="row">
        <Button class="on" icon="plus" onClick={onNew}>
          New level
        </Button>
        <FileButton onFile={(file) => openFile(file, onOpen)}>Open or import</FileButton>
      </div>
      {children}
      {cards.filter((card) => card.outline.has_goals).length > 1 && <Curve levels={plotted} />}
      <ol class="level-cards" ref={list}>
        {cards.map((card, index) => (
          <li key={card.address} class="panel">
            <a href={card.address} onClick={() => notePlace(card.address)}>
              <Thumbnail {...card} />
              <b>
                {index + 1}. {card.name}
              </b>
              {card.file && <small>{card.note ? `${card.file} (${card.note})` : card.file}</small>}
              <small class={card.outline.faults.length ? 'faulty' : ''}>
                {verdictOf(card, measures.get(card.text))}
              </small>
            </a>
            {card.remove && (
              <Button
                kind="quiet"
                icon="close"
                label={card.removal ?? `Delete ${card.name}`}
                onClick={card.remove}
              />
            )}
          </li>
        ))}
      </ol>
    </Screen>
  );
}
