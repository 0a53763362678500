import './daily.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Backdrop } from '../lands/Backdrop.tsx';
import { landAt } from '../lands/lands.ts';
import { GameScreen } from '../play/GameScreen.tsx';
import { type Ending, Result } from '../play/Result.tsx';
import { useSaveSlot } from '../play/SaveSlot.ts';
import { isRevisit, type Route } from '../router.ts';
import { useStored } from '../storage/store.ts';
import { Button } from '../ui/Button.tsx';
import { dateInWords, puzzleOn, saveOn, slotOf } from './calendar.ts';
import { DailyHome } from './DailyHome.tsx';
import { days, daysBefore, recordEnd, today } from './record.ts';

const AIDS = { undo: false, hint: false, bot: false, restart: false };

function DailyGame({ date }: { date: string }): JSX.Element {
  const puzzle = puzzleOn(date);
  const title = `Daily · ${dateInWords(date, { day: 'numeric', month: 'short' })}`;
  const slot = useSaveSlot({
    slot: slotOf(puzzle),
    deal: () => ({ ...puzzle, title }),
    onEnd: (ending) => recordEnd(date, ending),
  });
  const result = (ending: Ending): JSX.Element => {
    // The daily's own page tells only of today.
    const isToday = date === today();
    if (ending.won) {
      const next = { label: isToday ? 'Compare and share' : 'See today’s', run: ending.leave };
      return <Result ending={ending} title="Daily done!" next={next} />;
    }
    return (
      <Result ending={{ ...ending, restart: () => slot.goOn() }}>
        {isToday && (
          <Button icon="bot" onClick={ending.leave}>
            How did the expert do?
          </Button>
        )}
      </Result>
    );
  };
  // Until the day is won, trying from a move would be an undo.
  const aids = { ...AIDS, retry: !!useStored(days)[date]?.won };
  return (
    <>
      <Backdrop land={landAt(new Date(date).getUTCDate())} />
      <GameScreen slot={slot} back="#/daily" aids={aids} result={result} />
    </>
  );
}

/** Today's game, or one that midnight has overtaken. */
function isPlayable(date: string): boolean {
  if (date === today() || (date === daysBefore(today(), 1) && days.get()[date]?.tries === 0)) return true;
  const save = /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date)) && saveOn(date);
  return !!save && (!save.ended || isRevisit());
}

/** `#/daily` is today's page, and `#/daily/DATE` its game. */
export default function Daily({ route: { rest: date } }: { route: Route }): JSX.Element {
  const plays = useMemo(() => isPlayable(date), [date]);
  return plays ? <DailyGame key={date} date={date} /> : <DailyHome />;
}
