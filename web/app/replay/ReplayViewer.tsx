import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ReviewDialog, ShareDialog } from '../dialogs.ts';
import { canReview, Stage, type View } from '../engine.ts';
import { Hud } from '../play/Hud.tsx';
import { themeNamed, useBoard } from '../play/useBoard.ts';
import { useSettings } from '../settings/settings.ts';
import { Button } from '../ui/Button.tsx';
import { Bar, messageOf, Problem } from '../ui/Screen.tsx';
import { Versus } from '../versus/Bout.ts';
import { MatchViewer } from '../versus/MatchViewer.tsx';
import { CANNOT_SHOW, PACES, Transport, type ViewerProps } from './Transport.tsx';

function progressOf({ movesMade, playback, status, goals, usedUndo }: View): string {
  const ending = status === 'won' ? 'won' : goals.length > 0 ? 'lost' : 'finished';
  const notes = [
    `Move ${movesMade} of ${playback?.moves}`,
    status !== 'playing' && ending,
    usedUndo && 'with undo',
  ];
  return notes.filter(Boolean).join(' · ');
}

export function ReplayViewer(props: ViewerProps): JSX.Element {
  return Versus.knows(props.replay) ? <MatchViewer {...props} /> : <GameViewer {...props} />;
}

function GameViewer({ replay, title, back }: ViewerProps): JSX.Element {
  const [view, setView] = useState<View>();
  const { host, board } = useBoard(themeNamed(view?.theme));
  const { speed } = useSettings();
  const [fault, setFault] = useState<string>();
  const [pace, setPace] = useState(0);
  const [sharing, setSharing] = useState(false);
  const [reviewing, setReviewing] = useState(false);
  const watched = useRef<Stage | undefined>(undefined);

  useLayoutEffect(() => {
    if (!board) return undefined;
    try {
      const stage = Stage.watch(replay);
      const stop = board.on('view', setView);
      watched.current = stage;
      board.show(stage);
      return () => {
        stop();
        board.show(undefined);
        stage.free();
      };
    } catch (error) {
      return setFault(`This replay cannot be shown: ${messageOf(error)}`);
    }
  }, [board, replay]);
  useLayoutEffect(() => board?.set({ speed: speed * (PACES[pace] ?? 1) }), [board, speed, pace]);

  if (fault) return <Problem title={CANNOT_SHOW} message={fault} back={back} />;

  const act = (action: (stage: Stage) => void): void => {
    if (watched.current) action(watched.current);
    board?.wake();
  };
  const { moves = 0, playing = false } = view?.playback ?? {};
  const made = view?.movesMade ?? 0;
  const toggle = (stage: Stage): void => {
    if (!playing && made === moves) stage.seek(0);
    stage.playUntil(playing ? made : moves);
  };
  const stepOn = (stage: Stage): void => {
    if (view?.busy) stage.seek(made);
    stage.playUntil(Math.min(made + 1, moves));
  };
  const isOver = view !== undefined && view.status !== 'playing';
  return (
    <main class="play watching">
      <Bar title={title ?? `${view?.name || 'Game'} replay`} back={back}>
        {isOver && watched.current && canReview(watched.current) && (
          <Button icon="chart" label="Review" onClick={() => setReviewing(true)} />
        )}
        <Button icon="link" label="Share" onClick={() => setSharing(true)} />
      </Bar>
      {view && <Hud view={view} />}
      <div class="board" ref={host} />
      <Transport
        progress={view && progressOf(view)}
        slider={{ label: 'Move', value: made, max: moves }}
        playing={playing}
        pace={pace}
        onSeek={(to) => act((stage) => stage.seek(to))}
        onStepBack={() => act((stage) => stage.seek(Math.max(made - 1, 0)))}
        onStepOn={() => act(stepOn)}
        onToggle={() => act(toggle)}
        onPace={setPace}
      />
      {reviewing && <ReviewDialog replay={replay} onClose={() => setReviewing(false)} />}
      {sharing && <ShareDialog replay={replay} onClose={() => setSharing(false)} />}
    </main>
  );
}
