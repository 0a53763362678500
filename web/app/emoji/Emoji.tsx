import './emoji.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { randomSeed } from '../engine.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { type Ending, Result } from '../play/Result.tsx';
import type { Outcome } from '../play/setup.ts';
import { Announcement, Hearts } from './Announcement.tsx';
import { useQuickChain } from './QuickChain.tsx';
import { NEW_RUN, type Run, savedRun } from './run.ts';
import { STAGES } from './stages.ts';

const AIDS = { undo: false, bot: false, restart: false };

/** The saved run, or a new one if that is over. */
function currentRun(): Run {
  const saved = savedRun.get();
  const goesOn = saved.seed !== '' && saved.hearts > 0 && saved.stage in STAGES;
  if (!goesOn) savedRun.set({ ...NEW_RUN, seed: randomSeed() });
  return savedRun.get();
}

/** A run that is over leaves a new one in its place. */
function after(run: Run, { won, score }: Outcome): Run {
  const change = won ? { stage: run.stage + 1, score } : { hearts: run.hearts - 1 };
  const next = { ...run, ...change, seed: randomSeed() };
  return next.hearts > 0 && next.stage in STAGES ? next : NEW_RUN;
}

/** A cleared stage needs no panel of its own: the next announcement tells of it. */
function Onward({ go }: { go: () => void }): null {
  useLayoutEffect(go, []);
  return null;
}

/** `#/emoji`. The saved run moves on as soon as a stage ends, and the one on screen when the player has seen that. */
export default function Emoji(): JSX.Element | null {
  const [run, setRun] = useState(currentRun);
  const [announcing, setAnnouncing] = useState<{ cleared?: number } | undefined>({});
  const chain = useQuickChain();
  const stage = STAGES[run.stage];
  if (!stage) return null;

  const goOn = (cleared?: number): void => {
    setRun(currentRun());
    setAnnouncing({ cleared });
  };
  const startOver = (): void => {
    savedRun.clear();
    goOn();
  };
  const result = (ending: Ending): JSX.Element => {
    const { won, stars } = ending;
    if (won && run.stage + 1 < STAGES.length) return <Onward go={() => goOn(stars)} />;
    const hearts = run.hearts - Number(!won);
    const isOver = won || hearts === 0;
    const title = won ? 'Run complete!' : 'Run over';
    const next = { label: isOver ? 'New run' : 'Try again', run: () => goOn() };
    return (
      <Result ending={ending} title={isOver ? title : undefined} next={next}>
        <Hearts count={hearts} />
      </Result>
    );
  };

  return (
    <PlayScreen
      {...stage}
      seed={run.seed}
      title={`Emoji ${run.stage + 1} of ${STAGES.length}`}
      slot="emoji"
      best="emoji"
      carried={run.score}
      aids={AIDS}
      held={announcing !== undefined}
      onCue={chain.hear}
      onEnd={(outcome) => savedRun.set(after(run, outcome))}
      result={result}
    >
      {chain.badge}
      {announcing && (
        <Announcement
          key={run.seed}
          run={run}
          stage={stage}
          cleared={announcing.cleared}
          begin={() => setAnnouncing(undefined)}
          startOver={startOver}
        />
      )}
    </PlayScreen>
  );
}
