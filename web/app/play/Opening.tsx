import './opening.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { goalLabel } from '../../board/index.ts';
import { worded } from '../brand.ts';
import type { View } from '../engine.ts';
import { GoalArt } from '../ui/art.tsx';

/** As long as its animation. */
const SHOWN_MS = 2000;

const STYLES = {
  swap: 'Swap tiles',
  slide: 'Slide rows and columns',
  tap: 'Tap groups',
  capsule: 'Steer capsules',
};

/**
 * A level's goals and its style, over its board. It holds nothing up: any touch or key puts it away, and still reaches the game.
 * But where a single tap is a move, one on the card must not take tiles that it hides.
 */
export function Opening({ view }: { view: View }): JSX.Element | null {
  const [isShown, setShown] = useState(true);
  useLayoutEffect(() => {
    const life = new AbortController();
    const close = (): void => setShown(false);
    const timer = setTimeout(close, SHOWN_MS);
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, close, { capture: true, signal: life.signal });
    return () => {
      life.abort();
      clearTimeout(timer);
    };
  }, []);
  if (!isShown) return null;
  // A screen reader has the same from the counters.
  return (
    <div class="opening" style={{ pointerEvents: view.mode === 'tap' ? 'auto' : 'none' }} aria-hidden="true">
      <b>{worded(view.goals.length > 1 ? 'Goals' : 'Goal')}</b>
      {view.goals.map(({ kind, left }) => (
        <p key={kind}>
          <GoalArt kind={kind} size={64} mode={view.mode} pieces={view.pieces} />
          <b>{left}</b>
          <small>{worded(goalLabel(kind))}</small>
        </p>
      ))}
      <b class="style">{worded(STYLES[view.mode])}</b>
    </div>
  );
}
