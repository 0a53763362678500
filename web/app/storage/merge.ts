// Bringing records from elsewhere, a file or an earlier place in this browser, together with those here.
import { days } from '../daily/record.ts';
import { progress } from '../journey/progress.ts';
import { bestScores, learned, SAVE_KIND, SAVES } from '../play/saves.ts';
import { chosenSettings } from '../settings/settings.ts';
import { disk } from './disk.ts';
import { asideKey, type Envelope, hasShape, isEnvelope, type Kind, parseJson, upToDate } from './store.ts';
import { isFirstVersion, upgrade } from './upgrade.ts';

export type Records = Map<string, Envelope>;

const TEXT_KIND: Kind = { valid: (value) => hasShape(value, { text: '' }) };

function kindOf(key: string): Kind {
  if (key.startsWith(SAVES)) return SAVE_KIND;
  if (/^(draft|unsaved)\//.test(key)) return TEXT_KIND;
  const single = [bestScores, learned, progress, days, chosenSettings].find((record) => record.key === key);
  return single?.kind ?? { valid: () => true };
}

export function isNewer(key: string, record: unknown): boolean {
  return isEnvelope(record) && record.version > (kindOf(key).version ?? 1);
}

/** Whether this version can use a record, as it is or upgraded. */
export function isReadable(key: string, record: unknown): record is Envelope {
  if (!isEnvelope(record) || isNewer(key, record)) return false;
  return isFirstVersion(key, record) ?? kindOf(key).valid(record.value);
}

/** Nothing if ours is to stay as it is. */
function merged(key: string, ours: Envelope, theirs: Envelope): Envelope | undefined {
  const isTheirsNewer = theirs.at > ours.at;
  const newer = isTheirsNewer ? theirs : ours;
  const value = kindOf(key).merge?.(ours.value, theirs.value, isTheirsNewer) ?? newer.value;
  return JSON.stringify(value) === JSON.stringify(ours.value) ? undefined : { ...newer, value };
}

/** The texts to write, by key, so that these readable records are merged in. */
export function changesFor(records: Records): Map<string, string> {
  const changes = new Map<string, string>();
  for (const [key, record] of upgrade(records)) {
    const theirs = upToDate(record, kindOf(key));
    const text = disk.read(key);
    const ours = parseJson(text ?? '');
    if (isNewer(key, ours)) continue;
    const result = isReadable(key, ours) ? merged(key, upToDate(ours, kindOf(key)), theirs) : theirs;
    if (text !== undefined && !isReadable(key, ours)) changes.set(asideKey(key), text);
    if (result) changes.set(key, JSON.stringify(result));
  }
  return changes;
}
