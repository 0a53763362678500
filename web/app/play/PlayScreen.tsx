import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { messageOf, Problem } from '../ui/Screen.tsx';
import { GameScreen, type ScreenOptions } from './GameScreen.tsx';
import { type Deal, type Series, useSaveSlot } from './SaveSlot.ts';

type Props = Deal & Pick<Series, 'slot' | 'address' | 'onEnd'> & ScreenOptions;

function Level({ level, seed, title, best, slot: name, address, onEnd, ...options }: Props): JSX.Element {
  const slot = useSaveSlot({ slot: name, address, deal: () => ({ level, seed, title, best }), onEnd });
  return <GameScreen slot={slot} {...options} />;
}

function Guarded(props: Props): JSX.Element {
  const [fault] = useErrorBoundary();
  if (fault)
    return <Problem title="This level cannot be played" message={messageOf(fault)} back={props.back} />;
  return <Level {...props} />;
}

/** Plays one level, as often as the player likes. */
export function PlayScreen(props: Props): JSX.Element {
  return <Guarded key={props.slot} {...props} />;
}
