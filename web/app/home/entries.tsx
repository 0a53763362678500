import type { JSX } from 'preact';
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
    Note: () => 'Levels on a map',
    Picture: () => <PieceArt token="$" size={56} />,
  },
  {
    address: '#/daily',
    title: 'Daily',
    Note: () => 'One puzzle for all',
    Picture: () => <PieceArt token="*" size={56} />,
  },
  {
    address: '#/emoji',
    title: 'Emoji',
    Note: () => 'A run of stages',
    Picture: () => <PieceArt token="y" size={56} />,
  },
  {
    address: '#/edit',
    title: 'Editor',
    Note: () => 'Make your own',
    Picture: () => <PieceArt token="#2" size={56} />,
  },
];
