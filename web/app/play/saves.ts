// What is stored of games. Home reads this too, so it holds no level.
import { disk } from '../storage/disk.ts';
import { fingerprint } from '../storage/fingerprint.ts';
import { hasShape, type Kind, type Stored, stored, tableOf } from '../storage/store.ts';
import { useWatched } from '../ui/watched.ts';

export const SAVES = 'game/';
/** How many finished or unplayed games are kept, so that a reload or Back shows each as it was. */
const IDLE_SAVES_KEPT = 20;
const EARLIER_GAMES_KEPT = 3;

/** Where a game stands in its run. */
export interface Start<Run = unknown> {
  run?: Run;
  /** The points from the games before it. */
  carried: number;
}

/** All that is kept of one game and of its run. It is written whole, so no part can disagree with another. */
export interface Save<Run = unknown> extends Start<Run> {
  /** The same for all the games of a run. */
  id: string;
  level: string;
  /** If one was asked for. */
  seed?: string;
  /** From `Stage.save`. It is empty if the game has yet to be dealt. */
  game: string;
  usedBot: boolean;
  /** The name of the best score that it counts for, and what that was when the game or its run began. */
  best?: string;
  bestBefore?: number;
  /** As `game` will come to rest. The score includes what was carried. */
  moves: number;
  score: number;
  /** It is over, and its result has been recorded. */
  ended: boolean;
  /** Once it has ended, the game that follows it in its run. */
  next?: Start<Run> & { title: string };
  title: string;
  address: string;
  /** The game that this one replaced, which the player can go back to. It may have one before it in turn. */
  previous?: Save<Run>;
}

const MODEL: Save = {
  id: '',
  level: '',
  carried: 0,
  game: '',
  usedBot: false,
  moves: 0,
  score: 0,
  ended: false,
  title: '',
  address: '',
};

function isSave(value: unknown, depth = 0): boolean {
  if (!hasShape(value, MODEL)) return false;
  const { seed = '', best = '', bestBefore = 0, next = MODEL, previous } = value as Save;
  const optional = { seed: '', best: '', bestBefore: 0, next: { title: '', carried: 0 } };
  const isPreviousValid =
    previous === undefined || (depth < EARLIER_GAMES_KEPT && isSave(previous, depth + 1));
  return hasShape({ seed, best, bestBefore, next }, optional) && isPreviousValid;
}

/** What a player would come back to, if they have put anything into the game or its run. */
export function toContinue(save: Save | undefined): { title: string; score: number } | undefined {
  if (save?.ended)
    return save.next?.carried ? { title: save.next.title, score: save.next.carried } : undefined;
  return save && (save.moves > 0 || save.carried > 0) ? save : undefined;
}

/** The game, and then those that it replaced. */
export function withEarlier<Run>(save: Save<Run> | undefined): Save<Run>[] {
  return save ? [save, ...withEarlier(save.previous)] : [];
}

/** `save`, with those of `others` that are worth going back to. Of too many, the first stays, and the highest scores. */
export function withPrevious<Run>(save: Save<Run>, others: Save<Run>[]): Save<Run> {
  const worthy = others.filter((other) => other.id !== save.id && toContinue(other));
  const games = worthy.filter(({ id }, index) => worthy.findIndex((other) => other.id === id) === index);
  const best = games.slice(1).sort((one, other) => other.score - one.score);
  const kept = games.filter((game) => best.indexOf(game) < EARLIER_GAMES_KEPT - 1);
  const previous = kept.reduceRight<Save<Run> | undefined>(
    (rest, game) => ({ ...game, previous: rest }),
    undefined,
  );
  return { ...save, previous };
}

/** A game that was copied to another browser and went further there is another game from then on. */
function branchOf(game: Save, known: Save[]): Save {
  const twin = known.find(({ id }) => id === game.id);
  const lead = twin && (game.carried - twin.carried || game.moves - twin.moves);
  return lead && lead > 0 ? branchOf({ ...game, id: `${game.id}+` }, known) : game;
}

export const SAVE_KIND = {
  version: 2,
  valid: (value) => isSave(value),
  /** The later of two, unless it is another game and has nothing in it. The other can still be gone back to. */
  merge(ours, theirs, isTheirsNewer) {
    if (!ours || !theirs) return ours ?? theirs;
    const newer = isTheirsNewer ? theirs : ours;
    const known = withEarlier(newer);
    const others = withEarlier(isTheirsNewer ? ours : theirs).map((game) => branchOf(game, known));
    const [older = newer] = others;
    const givesWay = newer.id !== older.id && toContinue(older) && !toContinue(newer);
    return withPrevious(givesWay ? older : newer, [...known, ...others]);
  },
} satisfies Kind<Save | undefined>;

/** The level of an unfinished game whose link no longer gives one. */
export function levelLeftIn(slot: string): string | undefined {
  const save = saveRecord(SAVES + slot).get();
  return toContinue(save) && save?.level;
}

export function saveRecord<Run>(key: string): Stored<Save<Run> | undefined> {
  return stored<Save | undefined>(key, undefined, SAVE_KIND) as Stored<Save<Run> | undefined>;
}

/** Each seed has a slot of its own, and so has each `level` that is given, so that no link costs a player a game. */
export function slotFor(name: string, seed?: string, level?: string): string {
  return [name, level !== undefined && fingerprint(level), seed && `seed-${seed}`].filter(Boolean).join('/');
}

/** Every game's record, from the one that was played last. */
function saveRecords(): Stored<Save | undefined>[] {
  const dated = disk
    .keys(SAVES)
    .map(saveRecord)
    .map((record) => ({ record, at: record.writtenAt() }));
  return dated.sort((one, other) => other.at - one.at).map(({ record }) => record);
}

export function hasSaves(): boolean {
  return disk.keys(SAVES).length > 0;
}

const EVERY_SAVE = {
  watch: (listener: () => void) => disk.watch((key) => key.startsWith(SAVES) && listener()),
};

/** Every game, from the one that was played last. The component is drawn again when any changes. */
export function useSaves(): Save[] {
  useWatched(EVERY_SAVE);
  return saveRecords().flatMap((record) => record.get() ?? []);
}

/** Each day and each link brings a slot, and storage is small. */
export function forgetIdleSaves(): void {
  const isIdle = (save?: Save): boolean => !!save && !toContinue(save) && !save.previous && !save.run;
  const idle = saveRecords().filter((record) => isIdle(record.get()));
  for (const record of idle.slice(IDLE_SAVES_KEPT)) record.clear();
}

export const bestScores = stored<Record<string, number>>('best', {}, tableOf(0, Math.max));

/** The styles of play in which the player has made a move, and `powerUps` once they have set one off. */
export const learned = stored<Record<string, boolean>>(
  'learned',
  {},
  tableOf<boolean>(false, (older, newer) => older || newer),
);
