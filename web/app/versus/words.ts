import type { Terms, VersusView } from './Bout.ts';

const BOTS = { easy: 'Easy bot', medium: 'Medium bot', hard: 'Hard bot' };

export function nameOf(side: number, { bot }: Terms): string {
  if (!bot) return `Player ${side + 1}`;
  return side === 0 ? 'You' : BOTS[bot];
}

/** A title for a round that has ended, and what decided it. */
export function outcomeOf({ terms, verdict, winner: champion }: VersusView): [string, string] {
  const winner = verdict?.winner;
  if (winner === undefined) return ['A draw', 'Neither takes this round.'];
  const [name, prize] = [nameOf(winner, terms), champion === undefined ? 'the round' : 'the match'];
  const title = `${name} ${name === 'You' ? 'take' : 'takes'} ${prize}${name === 'You' || !terms.bot ? '!' : ''}`;
  const loser = nameOf(1 - winner, terms);
  const full = `${loser === 'You' ? 'Your' : `${loser}’s`} bottle filled up.`;
  return [title, verdict?.why === 'cleared' ? `${name} cleared the bottle first.` : full];
}
