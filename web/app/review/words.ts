// What the coach says.
import type { Mistake, Review } from './useReview.ts';

export const HOW =
  'Bots play on from each position, many times, with made-up tiles. They never see the ones that really came. The chances are theirs, and yours may be higher or lower.';
export const HOW_IN_A_PUZZLE = 'Nothing here is left to chance, so each position can either be won or not.';

/** An estimate is never given as certain. */
export function percent(share: number, isExact = false): string {
  const points = Math.round(100 * share);
  return isExact || (points > 0 && points < 100) ? `${points}%` : points ? 'over 99%' : 'under 1%';
}

function points(share: number): number {
  return Math.abs(Math.round(100 * share));
}

/** The difference of the two figures as they are shown. */
export function costOf({ betterShare, playedShare }: Mistake, isExact: boolean): string {
  return isExact ? 'dead end' : `cost ${points(betterShare) - points(playedShare)}%`;
}

export function summaryOf({ hasMarks, isDone, mistakes, strokes, chances, isExact }: Review): string {
  if (!hasMarks) return 'Looking for the moves that cost most…';
  const won = chances.at(-1)?.share === 1;
  const luck = strokes.reduce((sum, stroke) => sum + stroke.luck, 0);
  if (mistakes.length === 0 && isExact)
    return won ? 'Every move kept the win in reach.' : 'No one move lost it.';
  const count = [
    'No move clearly cost you.',
    'One move cost you.',
    'Two moves cost most.',
    'Three moves cost most.',
  ];
  const told = won ? luck > 0 && 'Luck helped, too.' : luck < 0 && 'You were unlucky, too.';
  const chance = told && (mistakes.length > 0 ? told : told.replace(', too', ''));
  return [count[mistakes.length], isDone ? chance : 'Weighing the luck…'].filter(Boolean).join(' ');
}

/** What there is to say of the move that follows so many. */
export function remarkOn({ chances, mistakes, strokes, isExact }: Review, after: number): string {
  const mistake = mistakes.find((each) => each.after === after);
  const luck = strokes.find((each) => each.after === after)?.luck;
  const { share = 0, margin = 0 } = chances[after] ?? {};
  if (isExact && mistake) return 'After your move it could not be won. The better one keeps it open.';
  if (isExact) return share ? 'It can still be won from here.' : 'It can no longer be won.';
  const fell =
    luck && `the tiles fell ${luck > 0 ? 'well, which added' : 'badly, which cost'} ${points(luck)}%.`;
  if (mistake) {
    const { playedShare, betterShare } = mistake;
    const compared = `Your move gave ${percent(playedShare)}. The better one gives ${percent(betterShare)}.`;
    return fell ? `${compared} Then ${fell}` : compared;
  }
  const doubt = points(share) % 100 > 0 ? `, give or take ${points(margin)}` : '';
  const chance = `Chance to win: ${percent(share)}${doubt}.`;
  return fell ? `${chance} After this move ${fell}` : chance;
}
