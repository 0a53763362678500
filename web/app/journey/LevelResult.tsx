import './level.css';
import type { JSX } from 'preact';
import { type Ending, Result } from '../play/Result.tsx';
import { go } from '../router.ts';
import { useStored } from '../storage/store.ts';
import { Button } from '../ui/Button.tsx';
import { drawnLevels } from './endless.ts';
import { Miniature } from './Miniature.tsx';
import { stopAfter } from './places.ts';
import { isPassed, markOf, progress } from './progress.ts';
import { addressOf, type Journey, type Stop } from './stops.ts';

export { loadJourney } from './stops.ts';

interface Props {
  journey: Journey;
  stop: Stop;
  ending: Ending;
}

const CHEERS = ['Level clear!', 'Well played!', 'Perfect!'];

export function LevelResult({ journey, stop, ending }: Props): JSX.Element {
  useStored(drawnLevels);
  const next = stopAfter(journey, stop.number);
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
      {stop.number === journey.stops.length && (
        <p class="note">That was the last level on the map. From here on, your device draws new ones.</p>
      )}
      {next.opening && (
        <p class="up-next">
          <Miniature view={next.opening} size={56} />
          <span>
            <small>Level {next.number}</small> <b>{next.name}</b>
          </span>
        </p>
      )}
    </Result>
  );
}
