import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readFile } from '../files.ts';
import { LONGEST_LINK, linkTo, unpackLink } from '../links.ts';
import { go, type Route } from '../router.ts';
import { isProgressFile } from '../storage/transfer.ts';
import { FileButton } from '../ui/Button.tsx';
import { Loading, messageOf, Problem, Screen } from '../ui/Screen.tsx';
import { useAsync } from '../ui/useAsync.ts';
import { ReplayViewer } from './ReplayViewer.tsx';
import { CANNOT_SHOW } from './Transport.tsx';

/** The engine's own limit on a replay. */
const REPLAY_LIMIT = 16 << 20;

function Linked({ packed }: { packed: string }): JSX.Element {
  const { value: replay, error } = useAsync(() => unpackLink(packed, REPLAY_LIMIT), [packed]);
  // A replay is opened from a game as often as from Home.
  const back = history.state?.from ?? '#/';
  if (error) return <Problem title={CANNOT_SHOW} message={messageOf(error)} back={back} />;
  return replay === undefined ? <Loading /> : <ReplayViewer replay={replay} back={back} />;
}

function Opener(): JSX.Element {
  const [tooLongToLink, setTooLongToLink] = useState<string>();
  const [problem, setProblem] = useState<string>();
  /** A file becomes a link, so that a reload keeps it. */
  const open = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    try {
      const replay = await readFile(file, REPLAY_LIMIT);
      if (isProgressFile(replay))
        throw new Error('That file holds progress, not a replay. Import it from Settings.');
      const link = await linkTo('replay', replay);
      if (link.length <= LONGEST_LINK) go(link);
      else setTooLongToLink(replay);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  if (tooLongToLink) return <ReplayViewer replay={tooLongToLink} back={() => setTooLongToLink(undefined)} />;
  return (
    <Screen title="Replays" onDropFile={open}>
      <div class="panel problem">
        <p>Any game can be kept as a link or a file: pause or finish it, and choose Replay.</p>
        <p>Open such a file, or drop it here, to watch it move by move.</p>
        <FileButton accept=".json,application/json" onFile={open}>
          Open a replay
        </FileButton>
        {problem && <p role="alert">{problem}</p>}
      </div>
    </Screen>
  );
}

/** `#/replay/PACKED` shows a game, and `#/replay` asks for a file. */
export default function ReplayScreen({ route }: { route: Route }): JSX.Element {
  return route.rest ? <Linked key={route.rest} packed={route.rest} /> : <Opener />;
}
