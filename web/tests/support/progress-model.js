// What a player expects the app to remember, kept apart from it. Each game is played on an engine of its own.
import { botMove, rested, Stage } from './app.js';

export const CAPSULE = '#/play/capsule';
export const EMOJI = '#/emoji';
export const isDaily = (address) => address.startsWith('#/daily/');

/** The name of the best score that a game at this address counts for. */
export const bestOf = (address) => /^#\/(?:play\/(\w+)|(emoji))/.exec(address)?.slice(1).join('');

/** A run's `step` is its bottle or its stage. */
export const firstOf = (address) => ({ step: Number(address === EMOJI), hearts: 3, carried: 0 });

const KEYS = { ArrowUp: 'up', ArrowLeft: 'left', ArrowRight: 'right', Space: 'drop' };

function pressAll(stage, keys) {
  for (const key of keys) {
    for (const down of [true, false]) stage.key(KEYS[key], down);
    rested(stage);
  }
  return stage;
}

export class ModelGame {
  constructor(address, run, level, seed) {
    Object.assign(this, { address, run, stage: new Stage(level, seed) });
    this.stage.setRelaxed(true);
    this.view = rested(this.stage);
  }

  get score() {
    return this.run.carried + this.view.score;
  }

  get rows() {
    return this.view.board.map((row) => row.filter((token) => token !== '_').join(' '));
  }

  get isOver() {
    return this.view.status !== 'playing';
  }

  /** Where the game after this one starts. */
  get next() {
    const { step, hearts } = this.run;
    const won = this.view.status === 'won';
    if (![CAPSULE, EMOJI].includes(this.address)) return this.run;
    if (won) return { step: step + 1, hearts, carried: this.score };
    if (this.address === CAPSULE) return { ...this.run, carried: 0 };
    return hearts > 1 ? { ...this.run, hearts: hearts - 1 } : firstOf(EMOJI);
  }

  /** The score that the player would come back to, if they would miss this game. */
  get atStake() {
    if (this.isOver) return this.next.carried || undefined;
    return this.view.movesMade > 0 || this.run.carried > 0 ? this.score : undefined;
  }

  /** Plays a bot's move, and returns it: as two cells, or for a capsule as the keys that steer it there. */
  play(bot) {
    const move = botMove(this.stage, bot);
    const keys = this.view.mode === 'capsule' && this.#keysFor(move);
    if (keys) pressAll(this.stage, keys);
    else this.stage.act(move);
    this.view = rested(this.stage);
    return keys || move;
  }

  undo() {
    this.stage.undo();
    this.view = rested(this.stage);
  }

  #keysFor(move) {
    const boardAfter = (act) => {
      const copy = Stage.restore(this.stage.save());
      copy.setRelaxed(true);
      rested(copy);
      act(copy);
      const { board } = rested(copy);
      copy.free();
      return String(board);
    };
    const wanted = boardAfter((copy) => copy.act(move));
    const ways = [0, 1, 2, 3].flatMap((turns) =>
      [0, -1, 1, -2, 2, -3, 3, 4].map((shift) => [
        ...Array(turns).fill('ArrowUp'),
        ...Array(Math.abs(shift)).fill(shift < 0 ? 'ArrowLeft' : 'ArrowRight'),
        'Space',
      ]),
    );
    return ways.find((keys) => boardAfter((copy) => pressAll(copy, keys)) === wanted) ?? ['Space'];
  }
}

export class ProgressModel {
  /** By address, the game there and the last one that it replaced. */
  games = new Map();
  earlier = new Map();
  bests = {};
  stars = 0;
  daysWon = new Set();
  day = 0;

  get today() {
    return new Date(Date.UTC(2026, 0, 1 + this.day)).toISOString().slice(0, 10);
  }

  /** Every game that the player would miss. */
  get atStake() {
    return [...this.games.values(), ...this.earlier.values()].filter((game) => game?.atStake !== undefined);
  }

  /** Puts a game in place of one that the player has given up, and may want back. */
  replaceWith(game) {
    const [old, earlier] = [this.games.get(game.address), this.earlier.get(game.address)];
    const kept = [old, earlier].find((each) => each !== game && each?.atStake !== undefined);
    this.earlier.set(game.address, kept);
    this.games.set(game.address, game);
  }

  noteMove({ address, score, view }) {
    const best = bestOf(address);
    if (best) this.bests[best] = Math.max(this.bests[best] ?? 0, score);
    if (view.status !== 'won') return;
    if (address.startsWith('#/journey')) this.stars = Math.max(this.stars, view.stars);
    const date = address.slice(-10);
    const daysLate = (Date.parse(this.today) - Date.parse(date)) / 86_400_000;
    if (isDaily(address) && daysLate <= 1) this.daysWon.add(date);
  }
}
