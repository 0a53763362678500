import type { JSX } from 'preact';
import { linkTo } from '../links.ts';
import { go } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { Digits } from '../ui/Digits.tsx';
import { messageOf } from '../ui/Screen.tsx';
import { Stars } from '../ui/Stars.tsx';
import { useAsync } from '../ui/useAsync.ts';
import type { Puzzle } from './calendar.ts';
import { type ExpertGame, expertGame } from './expert.ts';
import type { Day } from './record.ts';
import { movesInWords, share, shareText } from './share.ts';

function verdict(day: Day, expert: ExpertGame): string {
  if (!day.won) return expert.won ? 'The expert found a way' : 'It beat the expert too';
  if (!expert.won || day.score > expert.score) return 'You beat the expert!';
  return day.score === expert.score ? 'Level with the expert!' : 'The expert scored more';
}

function Runner({ name, game, top }: { name: string; game: Day | ExpertGame; top: number }): JSX.Element {
  return (
    <p class="runner" style={{ '--share': game.score / top }}>
      <span>
        <b>{name}</b> <small class="note">{movesInWords(game)}</small>
      </span>{' '}
      <b>
        <Digits value={game.score} />
      </b>
    </p>
  );
}

/** The player's result beside the expert bot's, on the same tiles. */
export function ExpertComparison({
  puzzle,
  day,
  streak,
}: {
  puzzle: Puzzle;
  day: Day;
  streak: number;
}): JSX.Element {
  const { value: expert, error } = useAsync(() => expertGame(puzzle), [puzzle]);
  const top = Math.max(1, day.score, expert?.score ?? 0);
  const text = shareText(puzzle.date, day, streak, expert);
  const watch = async (): Promise<void> => expert && go(new URL(await linkTo('replay', expert.replay)).hash);
  return (
    <section class="panel comparison">
      {day.won && <Stars count={day.stars} />}
      <h2 aria-live="polite">
        {expert ? verdict(day, expert) : error ? messageOf(error) : 'The expert is playing…'}
      </h2>
      <Runner name={day.tries > 1 ? `You, try ${day.tries}` : 'You'} game={day} top={top} />
      {expert ? <Runner name="Expert bot" game={expert} top={top} /> : <p class="runner" />}
      <div class="row">
        <Button kind={day.won ? 'primary' : 'plain'} icon="upload" onClick={() => share(text)}>
          Share
        </Button>
        <Button icon="film" disabled={!expert} onClick={watch}>
          Watch the bot
        </Button>
      </div>
      <details>
        <summary>What is shared</summary>
        <p class="shared">{text}</p>
      </details>
    </section>
  );
}
