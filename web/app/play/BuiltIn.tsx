import type { JSX } from 'preact';
import { builtInLevel } from '../levels.ts';
import type { Route } from '../router.ts';
import { PlayScreen } from './PlayScreen.tsx';
import { slotFor } from './saves.ts';

/** `#/play/NAME`, with an optional `?seed=N`. */
export default function BuiltIn({ route: { rest: name, query } }: { route: Route }): JSX.Element {
  const seed = query.get('seed') ?? undefined;
  return (
    <PlayScreen key={seed} level={builtInLevel(name)} seed={seed} slot={slotFor(name, seed)} best={name} />
  );
}
