import './daily.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { type Ending, Result } from '../play/Result.tsx';
import { saveSlot } from '../play/saves.ts';
import type { Route } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { dateInWords, puzzleOn } from './calendar.ts';
import { Lobby } from './Lobby.tsx';
import { days, daysBefore, recordEnd, recordStart, today } from './record.ts';

const SLOT = 'daily';
const AIDS = { undo: false, hint: false, bot: false, restart: false };

function DailyGame({ date }: { date: string }): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const { level, seed } = puzzleOn(date);
  const again = (): void => {
    saveSlot(SLOT).clear();
    setAttempt(attempt + 1);
  };
  const result = (ending: Ending): JSX.Element =>
    ending.won ? (
      <Result ending={ending} title="Daily done!" next={{ label: 'Compare and share', run: ending.leave }} />
    ) : (
      <Result ending={{ ...ending, restart: again }}>
        <Button icon="bot" onClick={ending.leave}>
          How did the expert do?
        </Button>
      </Result>
    );
  return (
    <PlayScreen
      key={attempt}
      level={level}
      seed={seed}
      title={`Daily · ${dateInWords(date, { day: 'numeric', month: 'short' })}`}
      slot={SLOT}
      back="#/daily"
      aids={AIDS}
      onCue={({ type }) => type === 'move' && recordStart(date)}
      onEnd={(outcome) => recordEnd(date, outcome)}
      result={result}
    />
  );
}

/** Today's game, or one that midnight has overtaken. */
function isPlayable(date: string): boolean {
  return date === today() || (date === daysBefore(today(), 1) && days.get()[date]?.tries === 0);
}

/** `#/daily` is today's page, and `#/daily/DATE` its game. */
export default function Daily({ route: { rest: date } }: { route: Route }): JSX.Element {
  const plays = useMemo(() => isPlayable(date), [date]);
  return plays ? <DailyGame key={date} date={date} /> : <Lobby />;
}
