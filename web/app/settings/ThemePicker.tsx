import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { canDraw, splitEmoji } from '../../board/art/symbols.ts';
import { EMOJI_SETS, GEMS, type ThemeChoice } from '../../board/index.ts';
import { dress } from '../brand.ts';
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
  const missing = useMemo(() => splitEmoji(typed || SAMPLE).filter((symbol) => !canDraw(symbol)), [typed]);
  const isChosen = (choice: ThemeChoice): boolean => JSON.stringify(choice) === JSON.stringify(theme);
  const type = (text: string): void => {
    setTyped(text);
    changeSettings({ ownEmoji: text, theme: ownTheme(text) });
  };
  return (
    <>
      <div class="themes" role="radiogroup" aria-label="Tiles">
        {[...THEMES, ['yours', own] as const].map(([name, choice], index) => (
          <label key={name} class={isChosen(choice) ? 'chosen' : ''}>
            <input
              class="cover"
              type="radio"
              name={group}
              checked={isChosen(choice)}
              onChange={() => changeSettings({ theme: choice })}
            />
            <PieceArt token={choice === own ? 'r' : 'rbgryb'.charAt(index % 6)} size={38} theme={choice} />
            {choice === 'gems' && dress(GEMS).skin?.hasTiles ? 'usual' : name}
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
      {isChosen(own) && missing.length > 0 && (
        <p class="note">This device has no picture for {missing.length} of those, so gems stand in.</p>
      )}
    </>
  );
}
