import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ShareDialog } from '../dialogs.ts';
import { Backdrop } from '../lands/Backdrop.tsx';
import { FAIR } from '../lands/towns.ts';
import { CANNOT_SHOW, PACES, Transport, type ViewerProps } from '../replay/Transport.tsx';
import { Button } from '../ui/Button.tsx';
import { Bar, messageOf, Problem } from '../ui/Screen.tsx';
import { useWatched } from '../ui/watched.ts';
import { Bottles, useBoards } from './Bottles.tsx';
import { Bout, Versus } from './Bout.ts';
import { outcomeOf } from './words.ts';

const TICKS_A_SECOND = 60;
const BETWEEN_ROUNDS_MS = 2000;

/** Plays a match back. The slider runs through one round, and the steps go from round to round. */
export function MatchViewer({ replay, title = 'Versus replay', back }: ViewerProps): JSX.Element {
  const { hosts, boards } = useBoards();
  const [bout, setBout] = useState<Bout>();
  const [fault, setFault] = useState<string>();
  const [playing, setPlaying] = useState(true);
  const [pace, setPace] = useState(0);
  const [second, setSecond] = useState(0);
  const [sharing, setSharing] = useState(false);
  useWatched(bout);
  useLayoutEffect(() => {
    if (!boards) return undefined;
    try {
      const made = new Bout(new Versus(replay), boards);
      made.take(made.versus.seek(0, 0));
      made.onFrame = () => setSecond(Math.ceil(made.view.tick / TICKS_A_SECOND));
      setBout(made);
      return () => made.destroy();
    } catch (error) {
      return setFault(`This replay cannot be shown: ${messageOf(error)}`);
    }
  }, [boards, replay]);
  useLayoutEffect(() => {
    const factor = PACES[pace] ?? 1;
    for (const board of boards ?? []) board.set({ speed: factor });
    bout?.run(playing ? factor : 0);
  }, [bout, playing, pace]);

  const { round = 0, lengths = [], stopped = false, verdict } = bout?.view ?? {};
  const isAtEnd = stopped && round + 1 >= lengths.length;
  const seek = (to: number, tick = 0): void => bout?.take(bout.versus.seek(Math.max(to, 0), tick));
  useLayoutEffect(() => {
    if (isAtEnd) setPlaying(false);
    const timer = stopped && playing && !isAtEnd ? setTimeout(seek, BETWEEN_ROUNDS_MS, round + 1) : undefined;
    return () => clearTimeout(timer);
  }, [stopped, playing, round]);

  if (fault) return <Problem title={CANNOT_SHOW} message={fault} back={back} />;
  const outcome = bout && verdict ? ` · ${outcomeOf(bout.view)[0]}` : '';
  return (
    <main class="versus watching">
      <Backdrop land={FAIR} />
      <Bar title={title} back={back}>
        <Button icon="link" label="Share" onClick={() => setSharing(true)} />
      </Bar>
      <Bottles hosts={hosts} bout={bout} />
      <Transport
        progress={`Round ${round + 1} of ${Math.max(1, lengths.length)}${outcome}`}
        slider={{ label: 'Second', value: second, max: Math.ceil((lengths[round] ?? 0) / TICKS_A_SECOND) }}
        playing={playing}
        pace={pace}
        onSeek={(to) => seek(round, to * TICKS_A_SECOND)}
        onStepBack={() => seek(second > 2 ? round : round - 1)}
        onStepOn={() => (round + 1 < lengths.length ? seek(round + 1) : seek(round, lengths[round]))}
        onToggle={() => {
          if (isAtEnd) seek(0);
          setPlaying(!playing);
        }}
        onPace={setPace}
      />
      {sharing && <ShareDialog replay={replay} onClose={() => setSharing(false)} />}
    </main>
  );
}
