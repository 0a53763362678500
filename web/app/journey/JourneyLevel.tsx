import type { JSX } from 'preact';
import { wholeEngine } from '../engine.ts';
import { Backdrop } from '../lands/Backdrop.tsx';
import type { Land } from '../lands/land.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { type Ending, Result } from '../play/Result.tsx';
import { slotFor } from '../play/saves.ts';
import { go } from '../router.ts';
import { useAsync } from '../ui/useAsync.ts';
import { recordOutcome } from './progress.ts';
import type { Stop } from './stops.ts';

interface Props {
  stop: Stop;
  land: Land;
  seed?: string;
}

/** A newcomer's first level is played before the rest of the journey has been downloaded. */
function LoadedResult({ stop, ending }: { stop: Stop; ending: Ending }): JSX.Element | null {
  const { value, error } = useAsync(async () => {
    const [{ LevelResult, loadJourney }] = await Promise.all([import('./LevelResult.tsx'), wholeEngine()]);
    return { LevelResult, journey: await loadJourney() };
  }, []);
  // That address tries the download again, and says why if it fails.
  const next = { label: 'Next level', run: () => go('#/journey?next', { replace: true }) };
  if (error) return <Result ending={ending} next={ending.won ? next : undefined} />;
  return value ? <value.LevelResult journey={value.journey} stop={stop} ending={ending} /> : null;
}

export function JourneyLevel({ stop, land, seed }: Props): JSX.Element {
  return (
    <>
      <Backdrop land={land} />
      <PlayScreen
        level={stop.text}
        seed={seed}
        title={`${stop.number}. ${stop.name}`}
        slot={slotFor(stop.id, seed)}
        back="#/journey"
        // The move that a bot likes best is often the one that spoils a puzzle.
        aids={{ bot: false, hint: !stop.opening?.isShortPuzzle }}
        onEnd={(outcome) => recordOutcome(stop.id, outcome)}
        result={(ending) => <LoadedResult stop={stop} ending={ending} />}
      />
    </>
  );
}
