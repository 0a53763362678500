import type { JSX } from 'preact';
import { days, streakOn, today } from '../daily/record.ts';
import { savedRun } from '../emoji/run.ts';
import { progress, totalStars } from '../journey/progress.ts';
import { useStored } from '../storage/store.ts';
import { PieceArt } from '../ui/art.tsx';

/** A card on Home that leads to a screen of its own. All of this is in the first load, so keep it light. */
export interface Entry {
  address: string;
  title: string;
  /** A few words under the title, which may tell of progress. */
  useNote: () => string;
  /** About 56 pixels square. */
  Picture: () => JSX.Element;
}

export const ENTRIES: Entry[] = [
  {
    address: '#/journey',
    title: 'Journey',
    useNote() {
      const stars = totalStars(Object.values(useStored(progress)));
      return stars === 0 ? 'Levels on a map' : `${stars} ${stars === 1 ? 'star' : 'stars'}`;
    },
    Picture: () => <PieceArt token="$" size={56} />,
  },
  {
    address: '#/daily',
    title: 'Daily',
    useNote() {
      const played = useStored(days);
      const streak = streakOn(today(), played);
      if (streak === 0) return 'One puzzle for all';
      return played[today()]?.won ? `${streak}-day streak` : 'Keep your streak';
    },
    Picture: () => <PieceArt token="*" size={56} />,
  },
  {
    address: '#/emoji',
    title: 'Emoji',
    useNote() {
      const save = useStored(savedRun);
      const stage = Number((save?.next ?? save)?.run?.stage) || 0;
      return stage === 0 ? 'A run of stages' : `On stage ${stage + 1}`;
    },
    Picture: () => (
      <svg class="art" viewBox="0 0 28 28" width="56" height="56" aria-hidden="true">
        <circle cx="14" cy="14" r="11" fill="#ffd03a" stroke="#b86a00" />
        <path d="M7.5 15h13a6.5 6.5 0 01-13 0M9 9h2.4v4H9zM16.6 9H19v4h-2.4z" fill="#3a1d00" />
        <path d="M10.5 20.5q3.5-3.5 7 0q-3.5 2-7 0" fill="#ff6b81" />
      </svg>
    ),
  },
  {
    address: '#/edit',
    title: 'Editor',
    useNote: () => 'Make your own',
    Picture: () => <PieceArt token="#2" size={56} />,
  },
];
