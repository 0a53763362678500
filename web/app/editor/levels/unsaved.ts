// Edits that are not on disk yet. Each visit to a file keeps a record of its own, so no tab can undo another's.
import { randomSeed } from '../../engine.ts';
import { disk } from '../../storage/disk.ts';
import { type Stored, stored } from '../../storage/store.ts';
import { outline } from '../studio.ts';
import { type Change, type Listing, textIn } from './folder.ts';

/** A name for the edits, which they keep from visit to visit, then one for the visit. Version 1's keys lack both. */
const VISIT = /\?(\w+)-\w+$/;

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

/** Where the text that edits were made to is now. After a renumbering, their old file is there but holds another level. */
function fileFor(listing: Listing, name: string, base: string | null): string {
  const now = textIn(listing, name);
  const [twin, another] = listing.levels.filter(({ text }) => text === base);
  // With one file served, the others are not gone but only out of sight.
  if (listing.only || now === base || !twin || another) return name;
  return now === null || outline(now).sheet?.name !== outline(twin.text).sheet?.name ? twin.file : name;
}

/** All that there are for a folder, from the latest. */
export function unsavedIn(listing: Listing): Unsaved[] {
  const records = disk.keys(prefixOf(listing)).map(recordAt);
  records.sort((one, other) => other.writtenAt() - one.writtenAt());
  return records.flatMap((record) => {
    const change = record.get();
    if (!change) return [];
    const name = record.key.slice(prefixOf(listing).length).replace(VISIT, '');
    const file = fileFor(listing, name, change.base);
    return change.text === textIn(listing, file) ? [] : [{ ...change, record, file }];
  });
}

/**
 * The key of the record that this tab has for a file: empty if it has no edits, and null if it is new to the file. It
 * outlasts a reload, and no other tab sees it.
 */
function lastKey(listing: Listing, file: string, next?: string): string | null {
  try {
    const last = sessionStorage.getItem(prefixOf(listing) + file);
    if (next !== undefined) sessionStorage.setItem(prefixOf(listing) + file, next);
    return last;
  } catch {
    return null;
  }
}

/** This tab's edits to a file, if that has since been renamed. */
export function renamedFrom(listing: Listing, file: string): Unsaved | undefined {
  return unsavedIn(listing).find((each) => each.record.key === lastKey(listing, file) && each.file !== file);
}

function nameOf(key: string | null | undefined): string | undefined {
  return VISIT.exec(key ?? '')?.[1];
}

export interface Visit {
  /** The edits that it begins with. */
  found: Unsaved | undefined;
  /** Keeps its edits until what it returns is called. */
  keep(change: Change): () => void;
  /** Says that it has no edits. Any that it had from another tab are that tab's alone from now on. */
  finish(): void;
}

/**
 * Begins a visit to a file, with the edits that were asked for, or else this tab's own, even if another has taken them
 * up since. A tab that is new to the file takes up the latest that any has left.
 */
export function visit(listing: Listing, file: string, wanted: string | null): Visit {
  const last = lastKey(listing, file);
  const all = unsavedIn(listing).filter((each) => each.file === file);
  const found =
    all.find(({ record }) => record.key === wanted) ??
    all.find(({ record }) => record.key === last) ??
    all.find(({ record }) => last === null || (last && nameOf(record.key) === nameOf(last)));
  const key = `${prefixOf(listing)}${file}?${nameOf(found?.record.key) ?? randomSeed()}-${randomSeed()}`;
  const record = recordAt(key);
  return {
    found,
    keep(change) {
      lastKey(listing, file, key);
      record.set(change);
      // A tab that takes these edits up removes their record, since it cannot tell that this one is still open.
      return record.watch(() => record.get() || record.set(change));
    },
    finish() {
      lastKey(listing, file, '');
      record.clear();
    },
  };
}
