import { EMOJI_SETS, type ThemeChoice } from '../../board/index.ts';

const FILES = import.meta.glob<string>('../../../levels/emoji/*.toml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface EmojiStage {
  level: string;
  theme: ThemeChoice;
}

/** In file-name order. A file is named after its set of emoji, as in `1-animals.toml`. */
export const STAGES: EmojiStage[] = Object.entries(FILES)
  .sort(([first], [second]) => first.localeCompare(second))
  .flatMap(([path, level]) =>
    EMOJI_SETS.filter((set) => path.endsWith(`-${set}.toml`)).map((emojiSet) => ({
      level,
      theme: { emojiSet },
    })),
  );
