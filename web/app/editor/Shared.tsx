import type { JSX } from 'preact';
import { unpackLink } from '../links.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { Result } from '../play/Result.tsx';
import { slotFor } from '../play/saves.ts';
import { type Route, seedOf } from '../router.ts';
import { Loading, messageOf, Problem } from '../ui/Screen.tsx';
import { useAsync } from '../ui/useAsync.ts';
import { MAX_BYTES } from './limits.ts';

/** `#/level/…`: plays the level that is packed into the address. It needs none of the editor. */
export default function Shared({ route }: { route: Route }): JSX.Element {
  const { value: level, error } = useAsync(() => unpackLink(route.rest, MAX_BYTES), [route.rest]);
  if (error) return <Problem title="That link did not open" message={messageOf(error)} />;
  if (level === undefined) return <Loading />;
  const seed = seedOf(route);
  return (
    <PlayScreen
      level={level}
      seed={seed}
      slot={slotFor('shared', seed, level)}
      result={(ending) => (
        <Result ending={ending}>
          <a href={`#/edit/link/${route.rest}`}>Open this level in the editor</a>
        </Result>
      )}
    />
  );
}
