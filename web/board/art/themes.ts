import type { Skin } from '../skin/skin.ts';
import emojiSets from './emoji-sets.json';
import { paintGem } from './gems.ts';
import { later } from './later.ts';
import { bordered, type Painter, type Pen } from './paint.ts';
import { COLOR_NAMES, COLORS, type Color, type ColorName, INK } from './palette.ts';

/** How plain tiles look, and with a skin, all else. Get one from {@link loadTheme}. */
export interface Theme {
  readonly paint: (pen: Pen, color: Color) => void;
  readonly skin?: Skin;
}

/** A skin's picture for the first of these keys that it has, or else the game's own. */
export function skinned({ skin }: Theme, own: Painter, ...keys: string[]): Painter {
  return skin?.picture(...keys) ?? own;
}

/** The game's English, in a skin's words. */
export function say({ skin }: Theme, text: string): string {
  return skin?.say(text) ?? text;
}

export type EmojiSet = keyof typeof emojiSets;

/** A theme as plain data, fit for storing. A colour that `emoji` or `images` has no picture for stays a gem. */
export type ThemeChoice =
  | 'gems'
  | 'sweets'
  | { emojiSet: EmojiSet }
  | { emoji: string }
  | { images: Partial<Record<ColorName, string>> };

export const EMOJI_SETS = Object.keys(emojiSets) as EmojiSet[];
export const GEMS: Theme = { paint: paintGem };
export const SWEETS: Theme = { paint: (pen, color) => later.paintSweet(pen, color) };

/** A pale border and a dark one keep any picture clear on any floor. */
function paintSticker(pen: Pen, paint: Painter): void {
  bordered(pen, INK, 1.2, (inner) => bordered(inner, '#fff', 2.4, paint));
}

function themeOf<Art>(arts: (Art | undefined)[], draw: (pen: Pen, art: Art) => void): Theme {
  return {
    paint(pen, color) {
      const art = arts[COLORS.indexOf(color)];
      if (art) paintSticker(pen, (inner) => draw(inner, art));
      else paintGem(pen, color);
    },
  };
}

function drawImage(pen: Pen, image: HTMLImageElement): void {
  const scale = 90 / Math.max(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, -width / 2, -height / 2, width, height);
}

async function loadImage(address: string | undefined, index: number): Promise<HTMLImageElement | undefined> {
  if (!address) return undefined;
  const image = new Image();
  image.src = address;
  await image.decode().catch(() => {
    throw new Error(`The image for ${Object.values(COLOR_NAMES)[index]} tiles could not be loaded.`);
  });
  return image;
}

/** Fetches the emoji art on first use. Rejects if an image cannot be loaded or a set does not exist. */
export async function loadTheme(choice: ThemeChoice): Promise<Theme> {
  if (choice === 'gems') return GEMS;
  if (!later.paintSweet) await import('./allArt.ts');
  if (choice === 'sweets') return SWEETS;
  if ('emoji' in choice) {
    const symbols = later
      .splitEmoji(choice.emoji)
      .map((symbol) => (later.canDraw(symbol) ? symbol : undefined));
    return themeOf(symbols, later.drawSymbol);
  }
  const addresses =
    'images' in choice
      ? COLORS.map((color) => choice.images[COLOR_NAMES[color]])
      : (await import('./emoji.ts')).emojiAddresses(choice.emojiSet);
  return themeOf(await Promise.all(addresses.map(loadImage)), drawImage);
}
