import type { Plugin } from 'vite';
import sets from './emoji-sets.json' with { type: 'json' };
import { COLORS, channels, RAMPS, type Ramp, shade } from './palette.ts';

const NAME = 'virtual:emoji-art';

/** Repaints a picture's coloured parts, so that a goal of purple tiles asks for something purple. */
function dye(picture: string, ramp: Ramp): string {
  return picture.replace(/#[0-9a-f]{6}\b/gi, (hex) => {
    const [most, least] = [Math.max(...channels(hex)), Math.min(...channels(hex))];
    const neutral = most - least < 36 || most < 90;
    return neutral ? hex : shade(ramp, (most + least) / 510 - 0.07);
  });
}

/** Bundles the few pictures that the sets name, out of a collection of thousands. */
export function emojiArt(): Plugin {
  return {
    name: 'emoji-art',
    resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
    async load(id) {
      if (id !== `\0${NAME}`) return undefined;
      const { icons } = (await import('@iconify-json/fluent-emoji-flat')).icons;
      const pictures = (entries: string[]): string[] =>
        COLORS.map((color, index) => {
          const [name = '', dyed] = entries[index]?.split(' ') ?? [];
          const picture = icons[name]?.body ?? this.error(`No emoji is named "${name}".`);
          return dyed ? dye(picture, RAMPS[color]) : picture;
        });
      const art = Object.entries(sets).map(([set, entries]) => [set, pictures(entries)]);
      return `export default ${JSON.stringify(Object.fromEntries(art))}`;
    },
  };
}
