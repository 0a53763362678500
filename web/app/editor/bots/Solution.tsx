// A puzzle has no win rate worth knowing: what matters is whether it can be solved, and in how few moves.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { plural } from '../../ui/plural.ts';
import { messageOf } from '../../ui/Screen.tsx';
import type { Outline, Solved } from '../studio.ts';
import { solve } from './pool.ts';

const SOLVING_MS = 5000;

/** A puzzle that has a target is meant to be measured like any level. */
export function isWorkedOut({ is_puzzle, sheet }: Outline): boolean {
  return is_puzzle && sheet?.target_win_rate === undefined;
}

function count(moves: number | null): string {
  return `${moves} ${plural(moves ?? 0, 'move')}`;
}

export function inBrief({ result, needs_more, moves }: Solved): string {
  if (moves !== null) return needs_more ? `needs ${count(moves)}` : `solved in ${count(moves)}`;
  return result === 'impossible' || needs_more ? 'cannot be solved' : 'no solution found';
}

function inFull({ result, needs_more, moves }: Solved): string {
  if (result === 'impossible') return 'Every line of play was tried, and none wins.';
  if (result === 'not_found') {
    return needs_more
      ? 'No line of play wins within its move limit.'
      : `There may be one: ${SOLVING_MS / 1000} seconds were too few to try every line.`;
  }
  const proof =
    result === 'shortest' ? `No fewer than ${count(moves)} can win.` : 'A shorter solution may exist.';
  return needs_more ? `It cannot be solved within its move limit. ${proof}` : proof;
}

/** What the solver makes of a text, or why it could not try. Nothing until then, or with no text. */
export function useSolved(text: string | undefined): Solved | string | undefined {
  const [answer, setAnswer] = useState<{ text: string; solved: Solved | string }>();
  useLayoutEffect(() => {
    if (text === undefined) return undefined;
    const life = new AbortController();
    void solve(text, SOLVING_MS, life.signal)
      .catch((error) => (life.signal.aborted ? '' : messageOf(error)))
      .then((solved) => life.signal.aborted || setAnswer({ text, solved }));
    return () => life.abort();
  }, [text]);
  return answer?.text === text ? answer?.solved : undefined;
}

interface Props {
  solved: Solved | string | undefined;
  onWatch: (replay: string) => void;
}

export function Solution({ solved, onWatch }: Props): JSX.Element {
  if (typeof solved === 'string') return <p role="alert">{solved}</p>;
  const replay = solved?.replay;
  const isSolved = replay && !solved.needs_more;
  return (
    <>
      <div
        class={`solution ${solved ? (isSolved ? 'solved' : 'unsolved') : ''}`}
        aria-live="polite"
        aria-busy={!solved}
      >
        <b>{solved ? inBrief(solved) : 'solving…'}</b>
        <p class="note">Nothing in this puzzle is left to chance. {solved && inFull(solved)}</p>
      </div>
      <Button icon="film" disabled={!replay} onClick={() => replay && onWatch(replay)}>
        Watch the solution
      </Button>
    </>
  );
}
