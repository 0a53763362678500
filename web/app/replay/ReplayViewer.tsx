import './replay.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ShareDialog } from '../dialogs.ts';
import { Stage, type View } from '../engine.ts';
import { Hud } from '../play/Hud.tsx';
import { themeNamed, useBoard } from '../play/useBoard.ts';
import { useSettings } from '../settings/settings.ts';
import { Button } from '../ui/Button.tsx';
import { type Back, Bar, messageOf, Problem } from '../ui/Screen.tsx';

export const CANNOT_SHOW = 'No replay';
const PACES = [1, 2, 4];

interface Props {
  /** The replay, in JSON. It is verified before it is shown. */
  replay: string;
  title?: string;
  back?: Back;
}

function progressOf({ movesMade, playback, status, goals, usedUndo }: View): string {
  const ending = status === 'won' ? 'won' : goals.length > 0 ? 'lost' : 'finished';
  const notes = [
    `Move ${movesMade} of ${playback?.moves}`,
    status !== 'playing' && ending,
    usedUndo && 'with undo',
  ];
  return notes.filter(Boolean).join(' · ');
}

export function ReplayViewer({ replay, title, back }: Props): JSX.Element {
  const [view, setView] = useState<View>();
  const { host, board } = useBoard(themeNamed(view?.theme));
  const { speed } = useSettings();
  const [fault, setFault] = useState<string>();
  const [pace, setPace] = useState(0);
  const [sharing, setSharing] = useState(false);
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
  return (
    <main class="play watching">
      <Bar title={title ?? `${view?.name || 'Game'} replay`} back={back}>
        <Button icon="link" label="Share" onClick={() => setSharing(true)} />
      </Bar>
      {view && <Hud view={view} />}
      <div class="board" ref={host} />
      <label class="scrubber">
        <b>{view && progressOf(view)}</b>
        <input
          type="range"
          aria-label="Move"
          max={moves}
          value={made}
          onInput={(event) => act((stage) => stage.seek(event.currentTarget.valueAsNumber))}
        />
      </label>
      <div class="tools transport">
        <Button
          icon="stepBack"
          label="Step back"
          onClick={() => act((stage) => stage.seek(Math.max(made - 1, 0)))}
        />
        <Button
          class="on"
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          onClick={() => act(toggle)}
        />
        <Button icon="stepOn" label="Step on" onClick={() => act(stepOn)} />
        <Button
          class="round"
          label={`Speed ${PACES[pace]}×`}
          onClick={() => setPace((pace + 1) % PACES.length)}
        >
          {PACES[pace]}×
        </Button>
      </div>
      {sharing && <ShareDialog replay={replay} onClose={() => setSharing(false)} />}
    </main>
  );
}
