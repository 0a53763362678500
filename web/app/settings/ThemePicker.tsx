import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { EMOJI_SETS, splitEmoji, type ThemeChoice } from '../../board/index.ts';
import { PieceArt } from '../ui/art.tsx';
import { changeSettings, useSettings } from './settings.ts';

const SAMPLE = '🍎🍋🫐🥝🍇🍊🥥🧊';
const THEMES: [string, ThemeChoice][] = [
  ['gems', 'gems'],
  ['sweets', 'sweets'],
  ...EMOJI_SETS.map((emojiSet): [string, ThemeChoice] => [emojiSet, { emojiSet }]),
];

export function ThemePicker(): JSX.Element {
  const { theme, ownEmoji } = useSettings();
  const [typed, setTyped] = useState(ownEmoji);
  const group = useId();
  const ownTheme = (text: string): ThemeChoice => ({ emoji: splitEmoji(text).join(' ') || SAMPLE });
  const own = ownTheme(typed);
  const type = (text: string): void => {
    setTyped(text);
    changeSettings({ ownEmoji: text, theme: ownTheme(text) });
  };
  return (
    <>
      <div class="themes" role="radiogroup" aria-label="Tiles">
        {[...THEMES, ['yours', own] as const].map(([name, choice], index) => (
          <label key={name}>
            <input
              class="cover"
              type="radio"
              name={group}
              checked={JSON.stringify(choice) === JSON.stringify(theme)}
              onChange={() => changeSettings({ theme: choice })}
            />
            <PieceArt token={choice === own ? 'r' : 'rbgryb'.charAt(index % 6)} size={38} theme={choice} />
            {name}
          </label>
        ))}
      </div>
      <label class="field own-emoji">
        <span>
          Your emoji<small>Up to eight</small>
        </span>
        <input
          type="text"
          value={typed}
          maxLength={200}
          placeholder={SAMPLE}
          autocomplete="off"
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
    </>
  );
}
