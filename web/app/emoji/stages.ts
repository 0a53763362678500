import { EMOJI_SETS } from '../../board/index.ts';
import type { Series } from '../play/SaveSlot.ts';
import { hasShape } from '../storage/store.ts';
import { FIRST, type Run, SLOT } from './run.ts';

const FILES = import.meta.glob<string>('../../../levels/emoji/*.toml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In file-name order. A file is named after its set of emoji, as in `1-animals.toml`. */
export const STAGES = Object.entries(FILES)
  .sort(([first], [second]) => first.localeCompare(second))
  .flatMap(([path, level]) =>
    EMOJI_SETS.filter((set) => path.endsWith(`-${set}.toml`)).map((theme) => ({ level, theme })),
  );

function goesOn({ stage, hearts }: Run): boolean {
  return hearts > 0 && stage in STAGES;
}

export const EMOJI_RUN: Series<Run> = {
  slot: SLOT,
  deal: ({ stage } = FIRST) => ({
    level: '',
    ...STAGES[stage],
    title: `Emoji ${stage + 1} of ${STAGES.length}`,
    best: 'emoji',
  }),
  isRun: (value) => hasShape(value, FIRST) && goesOn(value as Run),
  /** A lost stage costs a heart and its own points. A run that is over leaves a new one in its place. */
  after({ run = FIRST, carried }, { status, total }) {
    const next =
      status === 'won'
        ? { run: { ...run, stage: run.stage + 1 }, carried: total }
        : { run: { ...run, hearts: run.hearts - 1 }, carried };
    return goesOn(next.run) ? next : { run: FIRST, carried: 0 };
  },
};
