import { defineConfig } from 'vite';
import { emojiArt } from './board/art/emoji-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [emojiArt()],
  build: { target: ['es2022', 'safari16.4'] },
});
