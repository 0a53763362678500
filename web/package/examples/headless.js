import { Bot, Game, Level } from 'tilefall';

const level = new Level('size = "8x8"\nmoves = 20\ngoals = { red = 15 }');
const game = new Game(level, 7);
const bot = new Bot('greedy', 1);

game.play('hit a1 b1 c1'); // a spell: it costs no move
while (game.status === 'playing') {
  for (const event of game.play(bot.choose(game))) {
    if (event.type === 'matched') console.log(`${event.cells.length} ${event.color}`);
  }
}
console.log(`${game.status} ${game.score} ${game.hash}`);
