// A contact sheet of the art. Options: ?cell=48&look=dark&grey&only=gems,emoji
import { drawBoard } from '../../board/art/stillBoard.ts';
import '../../board/art/allArt.ts';
import * as art from '../../board/index.ts';
import init, { goalNames } from '../../wasm/tilefall.js';

await init({ module_or_path: '/wasm/tilefall_bg.wasm' });
const query = new URLSearchParams(location.search);
const cell = Number(query.get('cell') ?? 48);
const look = query.get('look') ?? 'dark';
document.body.style.background = { dark: '#2b1d63', light: '#f6f1ff', contrast: '#000' }[look];
if (query.has('grey')) document.documentElement.style.filter = 'grayscale(1)';

const grid = (...rows) => rows.map((row) => row.split(' '));
const canvas = () => document.body.appendChild(document.createElement('canvas'));
const draw = (picture, theme) => drawBoard(canvas(), picture, cell, { look, theme });
const tiles = grid('r y b g p o w c', 'r- y| b& g@ p+ o% w! c-!', 'b| r@ g& p% y+ b- r= ?');

const sheets = {
  gems: () => draw({ board: tiles }, art.GEMS),
  sweets: () => draw({ board: tiles }, art.SWEETS),
  powerUps: () => draw({ board: grid('*- *| *@ *^ * r y b') }),
  obstacles: () =>
    draw({
      board: grid('_ #1 #2 #3 #4 #5 # _', '* r~ s _ m $ ?& ?!', 'r g p . . . _ y'),
      jelly: [[], [], [1, 2, 3, 1, 2, 3]],
      exits: ['f3'],
    }),
  bottle: () =>
    draw({
      mode: 'capsule',
      board: grid('r> b< yv g p> o< w c', 'r y b^ b . . . ?=', 'r= y= b= g= p= o= w= c='),
    }),
  async emoji() {
    for (const emojiSet of art.EMOJI_SETS)
      draw({ board: tiles.slice(0, 1) }, await art.loadTheme({ emojiSet }));
    draw({ board: tiles }, await art.loadTheme({ emoji: '🍎 🐤 👨‍👩‍👧 🇧🇷 A 🦊' }));
  },
  goals() {
    for (const kind of goalNames()) {
      art.drawGoal(canvas(), kind, cell, { look });
    }
  },
};
for (const name of query.get('only')?.split(',') ?? Object.keys(sheets)) await sheets[name]();
window.art = art;
