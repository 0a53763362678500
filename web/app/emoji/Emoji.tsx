import './emoji.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { GameScreen } from '../play/GameScreen.tsx';
import { type Ending, Result } from '../play/Result.tsx';
import { useSaveSlot } from '../play/SaveSlot.ts';
import { Announcement, Hearts } from './Announcement.tsx';
import { useQuickChain } from './QuickChain.tsx';
import { FIRST } from './run.ts';
import { EMOJI_RUN, STAGES } from './stages.ts';

const AIDS = { undo: false, bot: false, restart: false };

/** A cleared stage needs no panel of its own: the next announcement tells of it. */
function Onward({ go }: { go: () => void }): null {
  useLayoutEffect(go, []);
  return null;
}

/** `#/emoji`. Each try at a stage is announced. */
export default function Emoji(): JSX.Element {
  const slot = useSaveSlot(EMOJI_RUN);
  const { id, run = FIRST, ended } = slot.save;
  const thisTry = `${id} ${run.stage} ${run.hearts}`;
  const [begun, setBegun] = useState<string>();
  const [cleared, setCleared] = useState<{ stars: number; stage: object }>();
  const chain = useQuickChain();
  const isAnnounced = !ended && begun !== thisTry;

  const result = (ending: Ending): JSX.Element | null => {
    const { won, view } = ending;
    const moveOn = (): void => {
      slot.goOn();
      setCleared({ stars: view.stars, stage: slot.stage });
    };
    // Until it has ended, another tab is still showing its last cascade.
    if (won && run.stage + 1 < STAGES.length) return ended ? <Onward go={moveOn} /> : null;
    const hearts = run.hearts - Number(!won);
    const isOver = won || hearts === 0;
    const title = won ? 'Run complete!' : 'Run over';
    const next = { label: isOver ? 'New run' : 'Try again', run: () => slot.goOn() };
    return (
      <Result ending={ending} title={isOver ? title : undefined} next={next}>
        <Hearts count={hearts} />
      </Result>
    );
  };

  return (
    <GameScreen
      slot={slot}
      aids={AIDS}
      held={isAnnounced}
      showsGoals={false}
      onCue={chain.hear}
      result={result}
    >
      {chain.badge}
      {isAnnounced && (
        <Announcement
          key={thisTry}
          slot={slot}
          cleared={cleared?.stage === slot.stage ? cleared.stars : undefined}
          begin={() => setBegun(thisTry)}
        />
      )}
    </GameScreen>
  );
}
