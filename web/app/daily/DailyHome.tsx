import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Miniature } from '../journey/Miniature.tsx';
import { openingOf } from '../journey/stops.ts';
import { toContinue, useSaves } from '../play/saves.ts';
import { KeepAdvice } from '../storage/KeepAdvice.tsx';
import { useStored } from '../storage/store.ts';
import { Digits } from '../ui/Digits.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Screen } from '../ui/Screen.tsx';
import { dateInWords, puzzleOn, saveOn } from './calendar.ts';
import { ExpertComparison } from './ExpertComparison.tsx';
import { type Day, type Days, days, daysBefore, stillCounts, streakOn, today } from './record.ts';

const MIDNIGHT_CHECK_MS = 10_000;

function useToday(): string {
  const [date, setDate] = useState(today);
  useLayoutEffect(() => {
    const timer = setInterval(() => setDate(today()), MIDNIGHT_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return date;
}

function Week({ date, played }: { date: string; played: Days }): JSX.Element {
  const streak = streakOn(date, played);
  return (
    <section class="panel week" aria-label="Your week">
      <p class={streak > 0 ? 'streak lit' : 'streak'}>
        <svg viewBox="0 0 24 28" aria-hidden="true">
          <path d="M12 1c1 6 10 9 10 17a10 9.5 0 01-20 0c0-4 2-6 4-8 0 2 1 3 2 3 0-5 1-9 4-12z" />
          <path d="M12 14c1 3 5 4 5 8a5 4.5 0 01-10 0c0-3 4-4 5-8z" />
        </svg>
        <b>{streak > 0 ? `${streak}-day streak` : 'Win to start a streak'}</b>
      </p>
      <ol>
        {[6, 5, 4, 3, 2, 1, 0].map((ago) => {
          const day = daysBefore(date, ago);
          const won = played[day]?.won;
          return (
            <li key={day} class={won ? 'won' : ''} aria-current={ago === 0 ? 'date' : undefined}>
              <small>{dateInWords(day, { weekday: 'short' })}</small>{' '}
              <b>{won ? <Icon name="check" /> : dateInWords(day, { day: 'numeric' })}</b>
              {won && <span class="unseen">won</span>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function invitation(date: string, day: Day | undefined): string {
  if (toContinue(saveOn(date))) return 'Continue';
  if (day?.won) return 'Play again for fun';
  return day?.tries ? 'Try again' : 'Play';
}

/** The latest game of the past week that was left unfinished. */
function Overtaken({ date }: { date: string }): JSX.Element | null {
  const earlier = [1, 2, 3, 4, 5, 6].map((ago) => daysBefore(date, ago));
  const left = earlier.find((day) => toContinue(saveOn(day)));
  if (!left) return null;
  const name = left === earlier[0] ? 'yesterday' : dateInWords(left, { weekday: 'long' });
  return (
    <a class="button plain described" href={`#/daily/${left}`}>
      Finish {name}’s game{' '}
      <small>
        Score <Digits value={saveOn(left)?.score ?? 0} />
        {stillCounts(left) ? '. It still counts today' : '. Just for fun'}
      </small>
    </a>
  );
}

export function DailyHome(): JSX.Element {
  useSaves();
  const date = useToday();
  const played = useStored(days);
  const puzzle = useMemo(() => puzzleOn(date), [date]);
  const opening = useMemo(() => openingOf(puzzle.level, puzzle.seed), [puzzle]);
  const day = played[date];
  const isFinished = day !== undefined && day.tries > 0;
  const play = (
    <a class={day?.won ? 'button plain' : 'button primary'} href={`#/daily/${date}`}>
      {invitation(date, day)}
    </a>
  );
  return (
    <Screen title="Daily" class="daily">
      <div class="daily-cards">
        <Overtaken date={date} />
        <section class={isFinished ? 'panel today finished' : 'panel today'}>
          <Miniature view={opening} size={isFinished ? 84 : 230} />
          <div>
            <p class="note">{dateInWords(date, { weekday: 'long', day: 'numeric', month: 'long' })}</p>
            <h2>{opening.name}</h2>
            <p class="note">
              {day?.won ? 'A new one comes at midnight.' : 'Same tiles for all. No undo or hints.'}
            </p>
          </div>
          {!day?.won && play}
        </section>
        {isFinished && <ExpertComparison puzzle={puzzle} day={day} streak={streakOn(date, played)} />}
        <Week date={date} played={played} />
        {day?.won && play}
        <KeepAdvice />
      </div>
    </Screen>
  );
}
