// Links to screens of their own.
import './cards.css';
import type { ComponentChildren, JSX } from 'preact';
import { days, streakOn, today } from '../daily/record.ts';
import { progress, totalStars } from '../journey/progress.ts';
import { useStored } from '../storage/store.ts';
import { PieceArt } from '../ui/art.tsx';
import { plural } from '../ui/plural.ts';

interface Props {
  address: string;
  title: string;
  /** A few words under the title, which may tell of progress. */
  note: string;
  /** About 56 pixels square. */
  children: ComponentChildren;
}

export function Card({ address, title, note, children }: Props): JSX.Element {
  return (
    <a class="card" href={address}>
      <span class="entry-picture">{children}</span>
      <span>
        <b>{title}</b> <small>{note}</small>
      </span>
    </a>
  );
}

export function JourneyCard(): JSX.Element {
  const stars = totalStars(Object.values(useStored(progress)));
  const note = stars === 0 ? 'Levels on a map' : `${stars} ${plural(stars, 'star')}`;
  return (
    <Card address="#/journey" title="Journey" note={note}>
      <PieceArt token="$" size={56} />
    </Card>
  );
}

export function DailyCard(): JSX.Element {
  const played = useStored(days);
  const streak = streakOn(today(), played);
  const streakNote = played[today()]?.won ? `${streak}-day streak` : 'Keep your streak';
  return (
    <Card address="#/daily" title="Daily" note={streak === 0 ? 'Today’s puzzle' : streakNote}>
      <PieceArt token="*" size={56} />
    </Card>
  );
}
