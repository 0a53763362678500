import type { JSX } from 'preact';
import { type Route, seedOf } from '../router.ts';
import { Loading, Problem } from '../ui/Screen.tsx';
import { useAsync } from '../ui/useAsync.ts';
import { PlayScreen } from './PlayScreen.tsx';
import { slotFor } from './saves.ts';

async function fetchLevel(): Promise<{ name: string; text: string }> {
  const response = await fetch('api/level');
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** `#/served`: the level that `tilefall play LEVEL` was started with. */
export default function Served({ route }: { route: Route }): JSX.Element {
  const { value: level, error } = useAsync(fetchLevel, []);
  if (error) {
    return <Problem title="No level here" message="Start “tilefall play LEVEL”, then reload this page." />;
  }
  if (!level) return <Loading />;
  const seed = seedOf(route);
  const slot = slotFor('served', seed, level.text);
  return <PlayScreen level={level.text} title={level.name} seed={seed} slot={slot} immediate />;
}
