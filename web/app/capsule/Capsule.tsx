import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GameScreen } from '../play/GameScreen.tsx';
import { Result } from '../play/Result.tsx';
import { useSaveSlot } from '../play/SaveSlot.ts';
import { learned } from '../play/saves.ts';
import { EarlierGames, startAfresh } from '../play/TakeBack.tsx';
import { type Route, seedOf } from '../router.ts';
import { Chooser } from './Chooser.tsx';
import { bottles, FIRST, type Run } from './run.ts';

function Bottles({ seed }: { seed?: string }): JSX.Element {
  const slot = useSaveSlot(bottles(seed));
  const { run = FIRST, carried } = slot.save;
  // A newcomer goes straight to the bottle, and so does anyone with a run under way.
  const [choosing, setChoosing] = useState(
    () => !seed && !!learned.get().capsule && slot.arrival === 'dealt' && carried === 0,
  );
  const close = (): void => setChoosing(false);
  const start = (chosen: Run): void => {
    startAfresh(slot, chosen);
    close();
  };
  return (
    <GameScreen
      slot={slot}
      held={choosing}
      showsGoals={false}
      onRestart={() => setChoosing(true)}
      result={(ending) => (
        <Result
          ending={ending}
          title={ending.won ? `Level ${run.level} clear!` : undefined}
          next={{ label: ending.won ? 'Next level' : 'Try again', run: () => slot.goOn() }}
        />
      )}
    >
      {choosing && (
        <Chooser from={run} onStart={start} onClose={close}>
          <EarlierGames slot={slot} onTaken={close} />
        </Chooser>
      )}
    </GameScreen>
  );
}

/** `#/play/capsule`: bottle after bottle, with the score kept. */
export default function Capsule({ route }: { route: Route }): JSX.Element {
  const seed = seedOf(route);
  return <Bottles key={seed} seed={seed} />;
}
