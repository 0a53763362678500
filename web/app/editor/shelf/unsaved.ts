// Edits that are not on disk yet. Each visit to a file keeps a record of its own, so no tab can undo another's.
import { disk } from '../../storage/disk.ts';
import { type Stored, stored } from '../../storage/store.ts';
import { type Change, type Listing, textIn } from './folder.ts';

/** Version 1 had one record for a file, without this ending. */
const VISIT = /\?\w+$/;

export interface Unsaved extends Change {
  record: Stored<Change | undefined>;
  /** The file that they are for: under its new name, if it has been renamed and not changed. */
  file: string;
}

function recordAt(key: string): Stored<Change | undefined> {
  const valid = (value: unknown): boolean => typeof (value as Change | null)?.text === 'string';
  return stored<Change | undefined>(key, undefined, { valid });
}

function prefixOf({ path }: Listing): string {
  return `unsaved/${path}/`;
}

/** All that there are for a folder, from the latest. */
export function unsavedIn(listing: Listing): Unsaved[] {
  const records = disk.keys(prefixOf(listing)).map(recordAt);
  records.sort((one, other) => other.writtenAt() - one.writtenAt());
  return records.flatMap((record) => {
    const change = record.get();
    if (!change) return [];
    const name = record.key.slice(prefixOf(listing).length).replace(VISIT, '');
    const [twin, another] = listing.levels.filter(({ text }) => text === change.base);
    // With one file served, the others are not gone but only out of sight.
    const isRenamed = !listing.only && textIn(listing, name) === null && twin && !another;
    const file = isRenamed ? twin.file : name;
    return change.text === textIn(listing, file) ? [] : [{ ...change, record, file }];
  });
}

/** The key of the record that this tab last had for a file. It outlasts a reload, and no other tab sees it. */
function swapLastKey(file: string, key: string): string | null {
  try {
    const last = sessionStorage.getItem(file);
    sessionStorage.setItem(file, key);
    return last;
  } catch {
    return null;
  }
}

/**
 * Begins a visit to a file, with the edits that were asked for, or else this tab's own. A tab that is new to the file
 * takes up the latest that any has left.
 */
export function visit(
  listing: Listing,
  file: string,
  wanted: string | null,
): { record: Unsaved['record']; found?: Unsaved } {
  const key = `${prefixOf(listing)}${file}?${Math.random().toString(36).slice(2)}`;
  const last = swapLastKey(prefixOf(listing) + file, key);
  const all = unsavedIn(listing).filter((each) => each.file === file);
  const withKey = (given: string | null): Unsaved | undefined =>
    all.find(({ record }) => record.key === given);
  return { record: recordAt(key), found: withKey(wanted) ?? (last === null ? all[0] : withKey(last)) };
}
