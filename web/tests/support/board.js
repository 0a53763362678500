// A page with nothing but boards. `addBoard` makes one, and leaves it in `games` and, if the first, in `game`.
import '../../board/art/allArt.ts';
import * as art from '../../board/index.ts';
import init, { Stage } from '../../wasm/tilefall.js';

window.games = [];
const ready = init({ module_or_path: new URL('../../wasm/tilefall_bg.wasm', import.meta.url) });

async function addBoard(level, { seed = '1', theme = 'gems', relaxed = false, ...options } = {}) {
  await ready;
  const host = document.body.appendChild(document.createElement('div'));
  host.className = 'host';
  const stage = new Stage(level, seed);
  if (relaxed) stage.setRelaxed(true);
  const goalTarget = () => document.getElementById('goal');
  const board = new art.Board(host, { theme: await art.loadTheme(theme), goalTarget, ...options });
  const game = { host, stage, board, cues: [], moves: [], idles: 0 };
  board.on('cue', (cue) => {
    game.cues.push(cue);
    if (cue.type === 'move') game.moves.push(cue.move);
  });
  board.on('idle', () => game.idles++);
  board.show(stage);
  window.games.push(game);
  window.game = window.games[0];
}

Object.assign(window, { addBoard, art, Stage });
