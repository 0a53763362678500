import './versus.css';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Board, capsuleHalves } from '../../board/index.ts';
import { pieceLabel } from '../engine.ts';
import { useBoard } from '../play/useBoard.ts';
import { useSettings } from '../settings/settings.ts';
import { PieceArt } from '../ui/art.tsx';
import { Star } from '../ui/Stars.tsx';
import type { Bout, Pair } from './Bout.ts';
import { nameOf } from './words.ts';

const ROUNDS_TO_WIN = [1, 2, 3];
type Host = RefObject<HTMLDivElement | null>;

/** Two boards that follow the player's settings. */
export function useBoards(): { hosts: Pair<Host>; boards?: Pair<Board> } {
  const [one, other] = [useBoard(), useBoard()];
  const boards = useMemo(
    () => one.board && other.board && ([one.board, other.board] as Pair<Board>),
    [one.board, other.board],
  );
  return { hosts: [one.host, other.host], boards };
}

export function Wins({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 rounds`}>
      {ROUNDS_TO_WIN.map((round) => (
        <Star key={round} lit={round <= count} />
      ))}
    </span>
  );
}

function Counters({ bout: { view, bottles }, side }: { bout: Bout; side: 0 | 1 }): JSX.Element {
  const { capsule, goals } = bottles[side];
  const next = capsule?.next ?? '';
  return (
    <div class="counters">
      <b>{nameOf(side, view.terms)}</b>
      <Wins count={view.wins[side]} />
      <p data-viruses={goals[0]?.left}>
        <PieceArt token="r=" size={22} mode="capsule" />
        <span class="unseen">Viruses left: </span>
        <b class="left">{goals[0]?.left}</b>
      </p>
      <p role="img" aria-label={`Next: ${[...next].map(pieceLabel).join(' and ')}`}>
        {capsuleHalves(next).map((half) => (
          <PieceArt key={half} token={half} size={22} mode="capsule" />
        ))}
      </p>
    </div>
  );
}

function Garbage({ halves }: { halves: string }): JSX.Element {
  return (
    <div class="garbage" role="status">
      {halves && (
        <p key={halves} data-garbage={halves}>
          <b>Incoming</b>
          {[...halves].slice(0, 4).map((color, index) => (
            <PieceArt key={index} token={color} size={20} mode="capsule" />
          ))}
          <span class={halves.length > 4 ? '' : 'unseen'}>×{halves.length}</span>
        </p>
      )}
    </div>
  );
}

interface Props {
  hosts: Pair<Host>;
  bout?: Bout;
  /** Words to show over a side's bottle. */
  over?: (side: number) => ComponentChildren;
}

/** The two bottles, each under its counters. A bot's is silent, and is no part of what a screen reader says. */
export function Bottles({ hosts, bout, over }: Props): JSX.Element {
  const hasBot = !!bout?.view.terms.bot;
  const { muted } = useSettings();
  useLayoutEffect(() => void queueMicrotask(() => bout?.boards[1].set({ muted: muted || hasBot })));
  return (
    <div class={hasBot ? 'bottles against-bot' : 'bottles'}>
      {([0, 1] as const).map((side) => (
        <section key={side} class="side" aria-label={bout && nameOf(side, bout.view.terms)}>
          {bout && <Counters bout={bout} side={side} />}
          <div class="board" ref={hosts[side]} inert={hasBot && side === 1} />
          <Garbage halves={bout?.view.garbage[side] ?? ''} />
          {over?.(side)}
        </section>
      ))}
    </div>
  );
}
