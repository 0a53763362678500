// A quick look at each level of a list.
import { useLayoutEffect, useState } from 'preact/hooks';
import { type BotName, measure, solve } from '../bots/pool.ts';
import { isWorkedOut } from '../bots/Solution.tsx';
import { complain } from '../DraftHistory.ts';
import type { Outline, Solved } from '../studio.ts';

export const GAMES: Record<BotName, number> = { random: 200, casual: 200, greedy: 200, expert: 10 };
const SOLVING_MS = 1000;

export interface Measured {
  /** The casual bot's, and that of the bot that the level's target is for. A puzzle has none. */
  rates: Partial<Record<BotName, number>>;
  solved?: Solved;
}

async function measured(text: string, outline: Outline, signal: AbortSignal): Promise<Measured> {
  if (isWorkedOut(outline)) return { rates: {}, solved: await solve(text, SOLVING_MS, signal) };
  const rates: Measured['rates'] = {};
  for (const bot of new Set(['casual', outline.target_bot ?? 'casual'] as const)) {
    rates[bot] = await measure(
      { text, bot, seed: '0' },
      GAMES[bot],
      signal,
      (trial) => trial.report().win_rate,
    );
  }
  return { rates };
}

/** Those of the list that was last shown. A designer comes back to it after every level, and a hundred take a while. */
let remembered = new Map<string, Measured>();

/** By text, as far as they have been played. */
export function useMeasures(levels: { text: string; outline: Outline }[]): Map<string, Measured> {
  const isListed = ([text]: [string, Measured]): boolean => levels.some((level) => level.text === text);
  const [known, setKnown] = useState(() => new Map([...remembered].filter(isListed)));
  remembered = known;
  useLayoutEffect(() => {
    const life = new AbortController();
    const playAll = async (): Promise<void> => {
      for (const { text, outline } of levels.filter(
        (level) => level.outline.has_goals && !known.has(level.text),
      )) {
        const result = await measured(text, outline, life.signal);
        setKnown((before) => new Map(before).set(text, result));
      }
    };
    playAll().catch((error) => life.signal.aborted || complain(error));
    return () => life.abort();
  }, [levels]);
  return known;
}
