import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { Result } from '../play/Result.tsx';
import { learned, saveSlot, slotFor } from '../play/saves.ts';
import type { Route } from '../router.ts';
import { Chooser } from './Chooser.tsx';
import { after, levelOf, type Run, runIn } from './run.ts';

const SLOT = 'capsule';

/** A newcomer goes straight to the bottle, and so does anyone with a run under way. */
function wantsToChoose(run: Run): boolean {
  return !!learned.get().capsule && run.carried === 0 && saveSlot(SLOT).get()?.ended !== false;
}

function Bottles({ seed }: { seed?: string }): JSX.Element {
  const slot = slotFor(SLOT, seed);
  const storedRun = runIn(slot);
  const [{ run, round }, setPlaying] = useState(() => ({ run: storedRun.get(), round: 0 }));
  const [choosing, setChoosing] = useState(() => !seed && wantsToChoose(run));
  const start = (next: Run): void => {
    storedRun.set(next);
    saveSlot(slot).clear();
    setPlaying({ run: next, round: round + 1 });
    setChoosing(false);
  };
  return (
    <PlayScreen
      key={round}
      level={levelOf(run)}
      title={`Capsule ${run.level}`}
      seed={seed}
      slot={slot}
      best={run.usedBot ? undefined : SLOT}
      carried={run.carried}
      held={choosing}
      onRestart={() => setChoosing(true)}
      // An undo can bring back a run that had ended.
      onCue={({ type }) => type === 'move' && storedRun.set(run)}
      onEnd={(outcome) => storedRun.set(after(run, outcome))}
      result={(ending) => (
        <Result
          ending={ending}
          title={ending.won ? `Level ${run.level} clear!` : undefined}
          next={{ label: ending.won ? 'Next level' : 'Try again', run: () => start(after(run, ending)) }}
        />
      )}
    >
      {choosing && <Chooser from={run} onStart={start} onClose={() => setChoosing(false)} />}
    </PlayScreen>
  );
}

/** `#/play/capsule`: bottle after bottle, with the score kept. */
export default function Capsule({ route }: { route: Route }): JSX.Element {
  const seed = route.query.get('seed') ?? undefined;
  return <Bottles key={seed} seed={seed} />;
}
