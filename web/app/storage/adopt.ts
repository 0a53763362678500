import { disk, SHARED_PREFIX } from './disk.ts';
import { hasOwnGames } from './earlier.ts';
import { fingerprint } from './fingerprint.ts';
import { changesFor, isReadable, type Records } from './merge.ts';
import { asideKey, LOCAL, parseJson, stored } from './store.ts';
import { subjectOf } from './upgrade.ts';

/** A fingerprint of each earlier record as it was when it was taken, so that none is taken twice. */
const adopted = stored<Record<string, string>>(`${LOCAL}adopted`, {});

/** False if the browser would not store them. */
function adopt(texts: Map<string, string>, changed: string[]): boolean {
  const subjects = new Set(['latest', ...changed.map(subjectOf)]);
  const records: Records = new Map();
  const unreadable = new Map<string, string>();
  for (const [key, text] of texts) {
    const record = parseJson(text);
    if (isReadable(key, record)) {
      if (subjects.has(subjectOf(key))) records.set(key, record);
    } else if (changed.includes(key)) {
      // Under its own key, whoever reads it will tell the player.
      unreadable.set(disk.read(key) === undefined ? key : asideKey(key), text);
    }
  }
  return [...unreadable, ...changesFor(records)].map(([key, text]) => disk.write(key, text)).every(Boolean);
}

/** Merges in the records from where this site kept them before. They stay there too: other sites may need them. */
export function adoptEarlierRecords(): void {
  for (const [place, texts] of disk.earlierPlaces()) {
    if (place === SHARED_PREFIX && hasOwnGames.get()) continue;
    const keys = [...texts.keys()].filter((key) => !key.startsWith(LOCAL));
    const prints = new Map(keys.map((key) => [place + key, fingerprint(texts.get(key) ?? '')]));
    const changed = keys.filter((key) => adopted.get()[place + key] !== prints.get(place + key));
    if (changed.length > 0 && adopt(texts, changed)) {
      adopted.update((before) => ({ ...before, ...Object.fromEntries(prints) }));
    }
  }
}
