import './level.css';
import type { JSX } from 'preact';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { type Ending, Result } from '../play/Result.tsx';
import { slotFor } from '../play/saves.ts';
import { go } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { Miniature } from './Miniature.tsx';
import { isPassed, markOf, progress, recordOutcome } from './progress.ts';
import { addressOf, type Stop } from './stops.ts';

interface Props {
  stop: Stop;
  next?: Stop;
  seed?: string;
}

const CHEERS = ['Level clear!', 'Well played!', 'Perfect!'];

function LevelResult({ stop, next, ending }: Props & { ending: Ending }): JSX.Element {
  const goOn = (): void => next && go(addressOf(next), { replace: true });
  if (!ending.won) {
    const mayPass = next && isPassed(markOf(progress.get(), stop.id));
    return <Result ending={ending}>{mayPass && <Button onClick={goOn}>Skip for now</Button>}</Result>;
  }
  if (!next) {
    return (
      <Result ending={ending} title="Journey’s end!" next={{ label: 'See the map', run: ending.leave }} />
    );
  }
  return (
    <Result ending={ending} title={CHEERS[ending.view.stars - 1]} next={{ label: 'Next level', run: goOn }}>
      <p class="up-next">
        {next.opening && <Miniature view={next.opening} size={56} />}
        <span>
          <small>Level {next.number}</small> <b>{next.name}</b>
        </span>
      </p>
    </Result>
  );
}

export function JourneyLevel({ stop, next, seed }: Props): JSX.Element {
  return (
    <PlayScreen
      level={stop.text}
      seed={seed}
      title={`${stop.number}. ${stop.name}`}
      slot={slotFor(stop.id, seed)}
      back="#/journey"
      // The move that a bot likes best is often the one that spoils a puzzle.
      aids={{ bot: false, hint: !stop.opening?.isShortPuzzle }}
      onEnd={(outcome) => recordOutcome(stop.id, outcome)}
      result={(ending) => <LevelResult stop={stop} next={next} ending={ending} />}
    />
  );
}
