import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Board, EMOJI_SETS, type ThemeChoice } from '../../board/index.ts';
import { useKeyMap } from '../settings/keymap.ts';
import { useSettings, useStyle } from '../settings/settings.ts';

/** The tiles that a game is meant to be seen in. A replay may name any, so only our own sets are taken. */
export function themeNamed(name: string | undefined): ThemeChoice | undefined {
  const emojiSet = EMOJI_SETS.find((set) => set === name);
  return emojiSet && { emojiSet };
}

/** A board that follows the player's settings, inside the element that is given `host` as its ref. */
export function useBoard(choice?: ThemeChoice): { host: RefObject<HTMLDivElement | null>; board?: Board } {
  const host = useRef<HTMLDivElement>(null);
  const [board, setBoard] = useState<Board>();
  const { reducedMotion, speed, volume, muted } = useSettings();
  const keys = useKeyMap();
  const { theme, look } = useStyle(choice);
  useLayoutEffect(() => {
    const node = host.current;
    if (!node) return undefined;
    const made = new Board(node, {
      goalTarget: (index) => node.closest('main')?.querySelectorAll('.goal .art')[index],
    });
    setBoard(made);
    return () => made.destroy();
  }, []);
  useLayoutEffect(
    () => board?.set({ theme, look, reducedMotion, speed, volume, muted, keys }),
    [board, theme, look, reducedMotion, speed, volume, muted, keys],
  );
  return { host, board };
}
