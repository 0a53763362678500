// Plays `gems` on the engine's first download, which traps if it reaches the second. Prints the cues that it met.
// It runs by itself, because a process has one engine and the specs' is whole.
import { readFileSync } from 'node:fs';
import { initSync, pieceLabel, pieceParts, Stage } from '../../wasm/tilefall.js';

const read = (path) => readFileSync(new URL(path, import.meta.url));
initSync({ module: read('../../wasm/tilefall_start.wasm') });
const seen = new Set();

function rest(stage) {
  do {
    stage.advance(100);
    stage.sprites();
    for (const cue of stage.cues()) seen.add(cue.type);
  } while (stage.active());
}

for (let seed = 1; seed <= 12; seed++) {
  const stage = new Stage(String(read('../../../levels/gems.toml')), String(seed));
  stage.joinRun(0, undefined);
  stage.setSpeed(8);
  stage.showMoves(seed === 1);
  for (let turn = 0; turn < 150 && stage.view().status === 'playing'; turn++) {
    const moves = stage.openMoves();
    const move = moves[(turn * seed) % moves.length];
    stage.showHint(move);
    stage.pointerDown(0.5, 0.5);
    stage.pointerUp(1.5, 0.5);
    rest(stage);
    if (stage.openMoves().includes(move)) for (const cell of move.split('-')) stage.tap(cell);
    stage.viewAtRest();
    rest(stage);
  }
  const legend = stage.legend();
  for (const token of stage.view().board.flat())
    [pieceLabel, pieceParts].map((ask) => ask(token) && legend.label(token));
  for (const key of ['left', 'select', 'cancel', 'lastCell']) stage.key(key, true);
  stage.undo();
  stage.position();
  stage.replay();
  if (seed === 12) {
    try {
      Stage.restore(stage.save());
    } catch {
      seen.add('no resume');
    }
  }
}
console.log(JSON.stringify([...seen]));
