// The board is one part of this game: it knows nothing of trolls, and the page knows nothing of matching.
import '../dist/element.js';

const board = document.querySelector('tile-fall');
const [troll, trollLife, life, magic, news] = ['troll', 'troll-life', 'life', 'magic', 'news'].map((id) =>
  document.getElementById(id),
);
const spells = { quake: 'hit a6 b6 c6 d6 e6 f6', flame: 'place c3 r@' };
let slides = 0;

function show(text) {
  const ending =
    (trollLife.value === 0 && 'The troll sinks into the bog. You win!') ||
    (life.value === 0 && 'The troll wins.');
  news.textContent = ending || text;
  board.toggleAttribute('locked', Boolean(ending));
  for (const id in spells) document.getElementById(id).disabled = Boolean(ending) || magic.value < magic.max;
}

board.addEventListener('match', ({ detail: { color, size, chain } }) => {
  if (life.value === 0) return;
  const power = size + chain - 1;
  if (color === 'green') life.value += power;
  else if (color === 'blue') magic.value += power;
  else {
    trollLife.value -= color === 'red' ? 2 * power : power;
    troll.animate({ rotate: ['0deg', '-8deg', '6deg', '0deg'] }, 250);
  }
  show(`${size} ${color}${chain > 1 ? `, in a chain of ${chain}` : ''}!`);
});

board.addEventListener('move', () => slides++);

board.addEventListener('rest', () => {
  if (slides < 3 || trollLife.value === 0) return;
  slides = 0;
  life.value -= 7;
  troll.animate({ scale: [1, 1.3, 1] }, 300);
  board.play(`place ${'abcdef'[Math.floor(Math.random() * 6)]}1 s`);
  show('The troll throws a stone!');
});

for (const [id, action] of Object.entries(spells)) {
  document.getElementById(id).addEventListener('click', () => {
    magic.value = 0;
    board.play(action);
    show('You cast a spell.');
  });
}
