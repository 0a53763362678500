// Drafts that live in this browser. Each is written at every change, whether or not it is a valid level.
import { go } from '../../router.ts';
import { disk } from '../../storage/disk.ts';
import { type Stored, stored } from '../../storage/store.ts';

const PREFIX = 'draft/';

export const NEW_LEVEL = `format = 1
name = "New level"
colors = 5
specials = "sweets"
moves = 20
goals = { red = 40 }

board = """
${'? ? ? ? ? ? ? ?\n'.repeat(8)}"""
`;

export function draftRecord(id: string): Stored<{ text: string; edited: number }> {
  return stored(PREFIX + id, { text: NEW_LEVEL, edited: 0 });
}

/** Oldest first. */
export function allDrafts(): { id: string; text: string; edited: number }[] {
  const keys = disk.keys(PREFIX);
  const ids = keys.map((key) => key.slice(PREFIX.length)).sort();
  return ids.map((id) => ({ id, ...draftRecord(id).get() }));
}

/** Goes to the draft that has this text, or else to a new one, so that no other is lost. */
export function openDraft(text: string, options?: { replace: boolean }): void {
  const id = allDrafts().find((draft) => draft.text === text)?.id ?? Date.now().toString(36);
  draftRecord(id).set({ text, edited: Date.now() });
  go(`#/edit/draft/${id}`, options);
}
