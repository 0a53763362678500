import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Cue } from '../engine.ts';

/** A move is quick if it comes this soon after the last one, or after the board came to rest. */
const QUICK_MS = 1500;
const CHEERS = ['Quick', 'Speedy', 'Blazing', 'Lightning'];
const FIRST_CHEER = 3;

/** Cheers moves made hard on each other's heels. It changes no score, so a slow player loses nothing. */
export function useQuickChain(): { hear: (cue: Cue) => void; badge?: JSX.Element } {
  const [length, setLength] = useState(0);
  const since = useRef(Number.NEGATIVE_INFINITY);
  const hear = ({ type }: Cue): void => {
    const isQuick = performance.now() - since.current < QUICK_MS;
    if (type === 'move') setLength((before) => (isQuick ? before + 1 : 1));
    if (type === 'move' || type === 'summary' || type === 'match') since.current = performance.now();
    if (type === 'end') setLength(0);
  };
  if (length < FIRST_CHEER) return { hear };
  const cheer = CHEERS[Math.min((length - FIRST_CHEER) >> 1, CHEERS.length - 1)];
  const badge = (
    <p key={length} class="quick-chain" aria-hidden="true">
      {cheer} ×{length}
    </p>
  );
  return { hear, badge };
}
