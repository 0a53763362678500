// Plays the journey's first level on the engine's first download, which traps if it reaches the second, or on the module that is named.
// Prints the cues that it met, and a digest of all that it was shown.
// It runs by itself, because a process has one engine and the specs' is whole.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import {
  canReview,
  initSync,
  pieceLabel,
  pieceParts,
  pieceToken,
  Stage,
  tileToken,
} from '../../wasm/tilefall.js';

const read = (path) => readFileSync(new URL(path, import.meta.url));
initSync({ module: read(`../../wasm/${process.argv[2] ?? 'tilefall_start'}.wasm`) });
const LEVEL = String(read('../../../levels/journey/001-sweetheart.toml'));
const KEYS =
  'left right up down select cancel turnLeft turnRight drop rowStart rowEnd firstCell lastCell'.split(' ');
const [seen, digest] = [new Set(), createHash('sha256')];
const note = (...values) => digest.update(JSON.stringify(values));

function frame(stage, milliseconds) {
  stage.advance(milliseconds);
  digest.update(stage.sprites());
  const cues = stage.cues();
  for (const cue of cues) seen.add(cue.type);
  note(cues, stage.pace(), stage.clockRunning(), stage.revision());
}

const pieceAt = (stage, name) => stage.view().board[name[1] - 1]['abcdefg'.indexOf(name[0])];

function rest(stage) {
  do frame(stage, 100);
  while (stage.active());
}

/** Every kind of input in any order, without waiting for the board. */
function playWildly(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (list) => list[below(list.length)];
  const point = () => [below(90) / 10 - 0.5, below(90) / 10 - 0.5];
  const cell = () => pick('abcdefg') + (1 + below(7));
  let stage = new Stage(LEVEL, String(seed));
  let move = 'a1-a2';
  const inputs = [
    () => stage.pointerDown(...point()),
    () => stage.pointerMove(...point()),
    () => stage.pointerUp(...point()),
    () => stage.pointerCancel(),
    () => stage.key(pick(KEYS), below(3) > 0),
    () => stage.setCursor(cell()),
    () => stage.tap(cell()),
    () => note(stage.tapped(cell())),
    () => stage.showHint(below(2) ? move : undefined),
    () => stage.showMoves(below(4) === 0),
    () => stage.setReducedMotion(below(4) === 0),
    () => stage.setRelaxed(below(2) === 0),
    () => below(10) || stage.undo(),
    () => note(stage.save(), stage.viewAtRest(), stage.position()),
    () => stage.openMoves().includes(move) && stage.act(move),
    ...Array(4).fill(() => move.split('-').map((name) => stage.tap(name))),
  ];
  for (let step = 0; step < 600; step++) {
    if (stage.view().status !== 'playing' && !below(9)) stage = new Stage(LEVEL, String(state));
    move = pick([...stage.openMoves(), move]);
    pick(inputs)();
    frame(stage, below(100));
    note(stage.view());
  }
}

for (let seed = 1; seed <= 12; seed++) playWildly(seed);
note(pieceToken(0), tileToken('flame', 'red'));

for (let seed = 1; seed <= 150; seed++) {
  const stage = new Stage(LEVEL, String(seed));
  stage.joinRun(0, undefined);
  stage.setSpeed(8);
  stage.showMoves(seed === 1);
  for (let turn = 0; turn < 150 && stage.view().status === 'playing'; turn++) {
    const moves = stage.openMoves();
    // Some games are to be lost, so those keep off the reds.
    const isDull = (open) => open.split('-').every((name) => pieceAt(stage, name) !== 'r');
    const move = (seed % 2 && moves.find(isDull)) || moves[(turn * seed) % moves.length];
    stage.showHint(move);
    stage.pointerDown(0.5, 0.5);
    stage.pointerUp(1.5, 0.5);
    rest(stage);
    if (stage.openMoves().includes(move)) for (const cell of move.split('-')) stage.tap(cell);
    stage.viewAtRest();
    rest(stage);
  }
  seen.add(stage.view().status);
  note(canReview(stage));
  const legend = stage.legend();
  for (const token of stage.view().board.flat())
    note(pieceLabel(token), pieceParts(token), legend.label(token));
  for (const key of ['left', 'select', 'cancel', 'lastCell']) stage.key(key, true);
  stage.undo();
  note(stage.position(), stage.replay(), stage.save());
  if (seed === 150) {
    try {
      Stage.restore(stage.save());
    } catch {
      seen.add('no resume');
    }
  }
}
console.log(JSON.stringify({ seen: [...seen], digest: digest.digest('hex') }));
