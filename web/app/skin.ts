// A skin on the whole page. It is fetched only by a page that has one.
import '../board/art/allArt.ts';
import { GEMS, type Theme } from '../board/index.ts';
import { loadSkin } from '../board/skin/load.ts';
import type { Skin } from '../board/skin/skin.ts';
import init from '../wasm/skin.js';
import { notify } from './ui/notices.tsx';
import { messageOf } from './ui/Screen.tsx';

/** The page's text must stay legible on any picture, so a veil of the sky lies over it. */
const BACKDROP = `:root:not([data-contrast]) #app {
  --veil: color-mix(in srgb, var(--sky-bottom) 65%, transparent);
  background: linear-gradient(var(--veil), var(--veil)), PICTURE center / cover;
}
.backdrop { display: none }`;
const LOGO = `.logo .crown { display: none }
.logo h1 { font-size: 1em; width: min(62vw, 4.4em); height: 1.9em; overflow: hidden; color: transparent; text-shadow: none;
  background: PICTURE center / contain no-repeat }`;

function decorate(skin: Skin): void {
  const rule = (key: string, css: string): string => {
    const image = skin.image(key);
    return image ? css.replace('PICTURE', () => `url(${JSON.stringify(image.src)})`) : '';
  };
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rule('backdrop', BACKDROP) + rule('logo', LOGO));
  document.adoptedStyleSheets = [sheet];
}

/** Resolves to what puts a theme under it. If it cannot be had, that is said, and the game plays in its own look. */
export async function wearSkin(address: string): Promise<((theme: Theme) => Theme) | undefined> {
  try {
    await init();
    const { skin, problems } = await loadSkin(address);
    if (problems.length > 0) notify(problems.join(' ').replaceAll('`', ''));
    decorate(skin);
    // Its tiles take the place of the gems. A player who has chosen others keeps them.
    const rest = skin.withoutTiles();
    return (theme) => (theme === GEMS ? skin : rest).over(theme);
  } catch (error) {
    notify(messageOf(error).replaceAll('`', ''));
    return undefined;
  }
}
