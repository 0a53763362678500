import { TITLE } from '../brand.ts';
import { copy } from '../files.ts';
import { plural } from '../ui/plural.ts';
import type { ExpertGame } from './expert.ts';
import type { Day } from './record.ts';

export function movesInWords({ won, moves }: Day | ExpertGame): string {
  return `${won ? 'won in' : 'lost after'} ${moves} ${plural(moves, 'move')}`;
}

/** A few lines that give away nothing of the board. */
export function shareText(date: string, day: Day, streak: number, expert?: ExpertGame): string {
  const facts = (game: Day | ExpertGame): string =>
    `${game.score.toLocaleString('en')}, ${movesInWords(game)}`;
  const lines = [
    `${TITLE} daily ${date}`,
    `${'⭐'.repeat(day.stars) || '💥'} ${facts(day)}${day.tries > 1 ? ` (try ${day.tries})` : ''}`,
    expert && `🤖 ${facts(expert)}`,
    streak > 1 && `🔥 ${streak} days in a row`,
    new URL('#/daily', location.href).href,
  ];
  return lines.filter(Boolean).join('\n');
}

/** Opens a phone's share sheet, and elsewhere copies the text. */
export async function share(text: string): Promise<void> {
  if (!navigator.share || !matchMedia('(pointer: coarse)').matches) return copy(text, 'Result');
  try {
    await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') await copy(text, 'Result');
  }
}
