// Version 1 kept a game, its run and Home's summary in three records. This makes one of them.
import { SAVE_KIND, SAVES, type Save, slotFor } from '../play/saves.ts';
import type { Records } from './merge.ts';
import { asideKey, type Envelope, hasShape, parseJson } from './store.ts';

const GAME = { level: '', game: '', moves: 0, usedBot: false, ended: false };
const LATEST = { slot: '', address: '', title: '', score: 0 };
const CAPSULE_RUN = { level: 0, speed: '', carried: 0, usedBot: false };
const EMOJI_RUN = { stage: 0, hearts: 0, score: 0, seed: '' };

type Game = typeof GAME & { seed?: string };

function modelOf(key: string, { version }: Envelope): object | undefined {
  if (key.startsWith(SAVES)) return version === 1 ? GAME : undefined;
  if (key.startsWith('run/')) return CAPSULE_RUN;
  return key === 'emoji' ? EMOJI_RUN : key === 'latest' ? LATEST : undefined;
}

/** For a record that needs upgrading, whether it is whole. For any other, nothing. */
export function isFirstVersion(key: string, record: Envelope): boolean | undefined {
  const model = modelOf(key, record);
  return model && hasShape(record.value, model);
}

/** Records that are upgraded together have the same subject. */
export function subjectOf(key: string): string {
  return key.replace(/^(game|run)\//, '');
}

/** A slot was shared by every seed, and in these three by every level. */
function slotNow(slot: string, { level = '', seed }: Partial<Game>): string {
  if (['daily', 'shared', 'served'].includes(slot)) return slotFor(slot, seed, level);
  return slot === 'emoji' ? slot : slotFor(slot.replace(/\/seeded$/, ''), seed);
}

function saveOf({ level, seed, game, moves, usedBot, ended }: Game, carried = 0): Save {
  const { replay } = (parseJson(game) ?? {}) as { replay?: { seed?: string; score?: number } };
  const score = carried + (Number(replay?.score) || 0);
  return {
    id: `${replay?.seed}`,
    level,
    seed,
    carried,
    game,
    moves,
    score,
    usedBot,
    ended,
    title: '',
    address: '',
  };
}

/** A run between two games. */
function undealt(run: object, carried: number, seed?: string): Save {
  const save = saveOf({ ...GAME, seed }, carried);
  return { ...save, id: `${JSON.stringify(run)} ${carried}`, run };
}

function bottleOf({ level }: Game): { level: number; speed: string } {
  return {
    level: Number(/^virus_level = (\d+)/m.exec(level)?.[1]),
    speed: `${/^speed = "(\w+)"/m.exec(level)?.[1]}`,
  };
}

function capsuleRun({ level, speed, carried, usedBot }: typeof CAPSULE_RUN, game?: Game): Save {
  const run = { level, speed };
  const next = { ...undealt(run, carried, game?.seed), usedBot };
  if (!game || game.ended) return next;
  if (JSON.stringify(bottleOf(game)) === JSON.stringify(run)) {
    return { ...saveOf(game, carried), run, usedBot: usedBot || game.usedBot };
  }
  // Two tabs, or an undone win, left the game on another bottle than its run.
  return { ...next, previous: { ...saveOf(game), run: bottleOf(game) } };
}

function emojiRun({ stage, hearts, score, seed }: typeof EMOJI_RUN, game?: Game): Save {
  const run = { stage, hearts };
  if (game?.seed === seed && !game.ended) return { ...saveOf(game, score), run };
  return undealt(run, score, seed || undefined);
}

/** Readable records, with those of version 1 made into today's. */
export function upgrade(records: Records): Records {
  const old = new Map([...records].filter(([key, record]) => modelOf(key, record)));
  const upgraded = new Map([...records].filter(([key]) => !old.has(key)));
  const latest = old.get('latest')?.value as typeof LATEST | undefined;
  const slots = [...old.keys()].filter((key) => key !== 'latest').map(subjectOf);
  for (const slot of new Set(slots)) {
    const [saved, run] = [old.get(SAVES + slot), old.get(slot === 'emoji' ? slot : `run/${slot}`)];
    const found = saved?.value as Game | undefined;
    const game = found && parseJson(found.game) ? found : undefined;
    if (saved && !game) upgraded.set(asideKey(SAVES + slot), saved);
    let save = game && saveOf(game);
    if (run && slot === 'emoji') save = emojiRun(run.value as typeof EMOJI_RUN, game);
    else if (run) save = capsuleRun(run.value as typeof CAPSULE_RUN, game);
    if (!save) continue;
    if (latest?.slot === slot && save.game) save = { ...save, title: latest.title, address: latest.address };
    const at = Math.max(saved?.at ?? 0, run?.at ?? 0);
    const key = SAVES + (game ? slotNow(slot, game) : slot);
    if (!upgraded.has(key)) upgraded.set(key, { version: SAVE_KIND.version, at, value: save });
  }
  return upgraded;
}
