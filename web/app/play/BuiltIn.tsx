import type { JSX } from 'preact';
import { builtInLevel } from '../levels.ts';
import { type Route, seedOf } from '../router.ts';
import { PlayScreen } from './PlayScreen.tsx';
import { slotFor } from './saves.ts';

/** `#/play/NAME`, with an optional `?seed=N`. */
export default function BuiltIn({ route }: { route: Route }): JSX.Element {
  const [name, seed] = [route.rest, seedOf(route)];
  return <PlayScreen level={builtInLevel(name)} seed={seed} slot={slotFor(name, seed)} best={name} />;
}
