import first from '../../../levels/daily/calendar.json';
import second from '../../../levels/daily-2027/calendar.json';
import { SAVES, type Save, saveRecord, slotFor } from '../play/saves.ts';
import { daysBetween } from './record.ts';

const FILES = import.meta.glob<string>('../../../levels/daily*/*.toml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Everyone's game on a date. */
export interface Puzzle {
  date: string;
  level: string;
  seed: string;
}

export function puzzleOn(date: string): Puzzle {
  const [folder, calendar] = date < second.first ? ['daily', first] : ['daily-2027', second];
  const day = daysBetween(calendar.first, date);
  const file = calendar.levels.at(day % calendar.levels.length);
  const seed = calendar.seeds.at(day % calendar.seeds.length);
  return { date, level: FILES[`../../../levels/${folder}/${file}.toml`] ?? '', seed: String(seed) };
}

export function slotOf({ level, seed }: Puzzle): string {
  return slotFor('daily', seed, level);
}

export function saveOn(date: string): Save | undefined {
  return saveRecord(SAVES + slotOf(puzzleOn(date))).get();
}

export function dateInWords(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}
