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
  Note: () => JSX.Element | string;
  /** About 56 pixels square. */
  Picture: () => JSX.Element;
}

export const ENTRIES: Entry[] = [
  {
    address: '#/journey',
    title: 'Journey',
    Note() {
      const stars = totalStars(Object.values(useStored(progress)));
      return stars === 0 ? 'Levels on a map' : `${stars} ${stars === 1 ? 'star' : 'stars'}`;
    },
    Picture: () => <PieceArt token="$" size={56} />,
  },
  {
    address: '#/daily',
    title: 'Daily',
    Note() {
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
    Note() {
      const { stage } = useStored(savedRun);
      return stage === 0 ? 'A run of stages' : `On stage ${stage + 1}`;
    },
    Picture: () => <PieceArt token="y" size={56} />,
  },
  {
    address: '#/edit',
    title: 'Editor',
    Note: () => 'Make your own',
    Picture: () => <PieceArt token="#2" size={56} />,
  },
];
