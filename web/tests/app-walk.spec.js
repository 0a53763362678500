// A seeded random walk through the app. After each step, every tab, Home and the storage must agree with a model.
// `WALKS=20 npx playwright test walk` takes more of them.
import {
  button,
  dialog,
  downloaded,
  expect,
  expectTurn,
  hurry,
  notice,
  openSettings,
  preset,
  Stage,
  test,
  upload,
} from './support/app.js';
import { drag, press, settled } from './support/play.js';
import {
  bestOf,
  CAPSULE,
  EMOJI,
  firstOf,
  isDaily,
  ModelGame,
  ProgressModel,
} from './support/progress-model.js';

const WALKS = Number(process.env.WALKS ?? 2);
const STEPS = 60;
const ADDRESSES = [
  '#/play/classic',
  '#/play/classic?seed=1',
  '#/journey/sweetheart',
  '#/journey/sweetheart?seed=5',
  CAPSULE,
  EMOJI,
];

test.use({ timezoneId: 'UTC' });

function randomFrom(seed) {
  let state = seed * 7919;
  return (choices) => {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length];
  };
}

/** Seeds and ids count up from the walk's own, so that a failure can be run again. */
function countSeeds(walk) {
  crypto.getRandomValues = (numbers) => {
    localStorage.dealt = Number(localStorage.dealt ?? walk * 1000) + 1;
    return numbers.fill(BigInt(localStorage.dealt));
  };
}

/** One calendar for all tabs. Playwright's own clock runs apart in each. */
function shiftClock(firstShift) {
  const RealDate = Date;
  const now = () => RealDate.now() + firstShift + Number(localStorage.daysPassed ?? 0) * 86_400_000;
  window.Date = class extends RealDate {
    static now = now;
    constructor(...given) {
      super(...(given.length > 0 ? given : [now()]));
    }
  };
}

class Walk {
  model = new ProgressModel();
  /** The tab in use comes first. `address` is that of the game that a tab shows, if it shows one. */
  tabs = [];

  constructor(home, pick) {
    Object.assign(this, { home, pick });
  }

  get page() {
    return this.tabs[0].page;
  }

  get game() {
    return this.model.games.get(this.tabs[0].address);
  }

  get isPlaying() {
    return this.game?.isOver === false;
  }

  /** The addresses that a link in the app may lead to. */
  get addresses() {
    const unfinished = [...this.model.games.values()].filter((game) => game.atStake !== undefined);
    return [...ADDRESSES, `#/daily/${this.model.today}`, ...unfinished.map(({ address }) => address)];
  }

  records() {
    return this.home.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith('tilefall /'))
        .map(([key, text]) => ({ key: key.split(' ')[2], ...JSON.parse(text) })),
    );
  }

  async saves() {
    return (await this.records()).filter(({ key }) => key.startsWith('game/')).map(({ value }) => value);
  }

  /** The app chooses a new game's seed, so that is read from it. All else about the game is the model's. */
  async dealt(address, run) {
    const isFresh = ({ address: at, moves, ended, game }) => at === address && game && !moves && !ended;
    await expect.poll(async () => (await this.saves()).some(isFresh), { intervals: [30] }).toBe(true);
    const { level, game } = (await this.saves()).find(isFresh);
    return new ModelGame(address, run, level, JSON.parse(game).replay.seed);
  }

  async goOn(address) {
    const ended = this.model.games.get(address);
    this.model.games.set(address, await this.dealt(address, ended?.next ?? firstOf(address)));
  }

  async open(address) {
    await this.page.goto('#/');
    await expect(this.page.locator('.home')).toBeVisible();
    await this.page.goto(address);
    this.tabs[0].address = address;
    if (!this.isPlaying) await this.goOn(address);
  }

  async addTab() {
    this.tabs.unshift({ page: await this.home.context().newPage() });
    await this.tabs.splice(2)[0]?.page.close({ runBeforeUnload: true });
  }

  /** Puts away a stage's card or the chooser of bottles. */
  async uncover() {
    await settled(this.page);
    if (await this.page.locator('dialog[open]').count()) await press(this.page, 'Escape');
    await expect(this.page.locator('dialog[open]')).toHaveCount(0);
  }

  /** It does not wait for the cascade. */
  async move(bot) {
    await this.uncover();
    const move = this.game.play(bot);
    if (Array.isArray(move)) await press(this.page, move.join(' '));
    else await drag(this.page, ...move.split('-'));
    this.model.noteMove(this.game);
    const { address, view } = this.game;
    const isStored = (save) => save.address === address && save.moves === view.movesMade;
    await expect.poll(async () => (await this.saves()).some(isStored), { intervals: [10] }).toBe(true);
  }

  async checkTab({ page, address }) {
    const game = this.model.games.get(address);
    await expectTurn(page, { rows: game.rows, score: String(game.score) });
    const best = this.model.bests[bestOf(address)];
    if (best) await expect(page.locator('.hud')).toContainText(new RegExp(`Best ${best}(\\D|$)`));
    if ([CAPSULE, EMOJI].includes(address))
      await expect(page.locator('h1')).toHaveText(new RegExp(`^\\w+ ${game.run.step}\\b`));
    if (game.isOver) await expect(page.locator('.result-score')).toHaveText(`Score ${game.score}`);
  }

  async checkHome() {
    const { games, bests, stars } = this.model;
    const card = (name) => this.list.getByRole('link', { name: new RegExp(`^${name}`) }).last();
    const offers = [...games.values()].filter((game) => game.atStake !== undefined);
    const offered = () =>
      this.home.locator('.start').evaluate((link) => `${link.hash} ${link.textContent.split(' ').at(-1)}`);
    const right = offers.map(({ address, atStake }) => `${address} ${atStake}`);
    const isOffer = (address) => offers.some((game) => game.address === address);
    await expect(async () => {
      // The journey comes first if it was played after all those.
      const latest = (await this.records())
        .sort((one, other) => other.at - one.at)
        .map(({ value }) => value?.address ?? '')
        .find((address) => isOffer(address) || address.startsWith('#/journey/'));
      if (latest ? isOffer(latest) : right.length > 0) expect(right).toContain(await offered());
      else
        expect(await this.home.locator('.start').evaluate((link) => link.hash + link.text)).toMatch(
          /^#\/journey.*Play/,
        );
    }).toPass({ intervals: [30], timeout: 10_000 });
    if (bests.classic) await expect(card('Classic')).toHaveText(`Classic Best ${bests.classic}`);
    if (bests.capsule) await expect(card('Capsule')).toHaveText(`Capsule Best ${bests.capsule}`);
    await expect(card('Journey')).toContainText(stars ? `${stars} star` : 'Levels on a map');
  }

  async checkStorage() {
    const saves = (await this.saves()).flatMap((save) => [save, save.previous ?? []].flat());
    const kept = saves.map(({ game, carried }) => {
      const { board, score } = game ? Stage.restore(game).viewAtRest() : {};
      return `${carried + score} ${board}`;
    });
    for (const { score, stage } of this.model.atStake)
      expect(kept).toContain(`${score} ${stage.viewAtRest().board}`);
    const days = (await this.records()).find(({ key }) => key === 'daily')?.value ?? {};
    expect(new Set(Object.keys(days).filter((date) => days[date].won))).toEqual(this.model.daysWon);
  }

  async check() {
    const showing = this.tabs.filter(({ address }) => address);
    // A stage that is won leads on by itself.
    const isEmojiWon = this.model.games.get(EMOJI)?.view.status === 'won';
    if (isEmojiWon && showing.some(({ address }) => address === EMOJI)) await this.goOn(EMOJI);
    for (const tab of showing) await this.checkTab(tab);
    await this.checkHome();
    await expect(() => this.checkStorage()).toPass({ intervals: [30], timeout: 10_000 });
  }
}

const hasTools = ({ isPlaying, game }) => isPlaying && game.address !== EMOJI && !isDaily(game.address);

/** Each step says when it can be taken, and how often it is, beside the others. */
const KINDS = {
  open: { weight: 3, take: (walk) => walk.open(walk.pick(walk.addresses)) },
  move: {
    weight: 5,
    when: (walk) => walk.isPlaying,
    async take(walk) {
      await walk.move('greedy');
      if (walk.isPlaying)
        await expect(walk.home.locator('.start')).toHaveAttribute('href', walk.game.address);
    },
  },
  'move, and at once reload': {
    when: (walk) => walk.isPlaying,
    take: (walk) => walk.move('greedy').then(() => walk.page.reload()),
  },
  'move, and at once leave': {
    when: (walk) => walk.isPlaying,
    take: (walk) => walk.move('greedy').then(() => KINDS.leave.take(walk)),
  },
  finish: {
    when: (walk) => walk.isPlaying && walk.game.view.goals.length > 0,
    async take(walk) {
      const bot = walk.pick(['greedy', 'greedy', 'random']);
      for (let moves = 0; moves < 25 && walk.isPlaying; moves++) {
        await walk.move(bot);
        await expectTurn(walk.page, { rows: walk.game.rows, score: String(walk.game.score) });
      }
    },
  },
  'play on from the result': {
    weight: 3,
    when: ({ game }) => game?.isOver && (game.address === CAPSULE || game.view.status === 'lost'),
    async take(walk) {
      // Keys and taps that were meant for the game are ignored for a moment, so it may take a second press.
      await expect(async () => {
        await walk.page.locator('.result .primary').click({ timeout: 500 });
        await expect(walk.page.locator('.result')).toHaveCount(0, { timeout: 500 });
      }).toPass();
      await walk.goOn(walk.game.address);
    },
  },
  undo: {
    weight: 2,
    when: (walk) => hasTools(walk) && walk.game.view.canUndo,
    async take(walk) {
      await walk.uncover();
      await button(walk.page, 'Undo').click();
      walk.game.undo();
    },
  },
  'new game': {
    weight: 3,
    when: (walk) => hasTools(walk) && walk.game.view.movesMade > 0,
    async take(walk) {
      const { address, run } = walk.game;
      await walk.uncover();
      await button(walk.page, 'New game').click();
      if (address === CAPSULE) await button(walk.page, 'Start').click();
      walk.model.replaceWith(await walk.dealt(address, { ...run, carried: 0 }));
      await button(walk.page, 'Dismiss').click();
    },
  },
  'earlier game': {
    weight: 2,
    when: (walk) => hasTools(walk) && walk.model.earlier.get(walk.game.address),
    async take(walk) {
      const earlier = walk.model.earlier.get(walk.game.address);
      await walk.uncover();
      await button(walk.page, 'Pause').click();
      await dialog(walk.page, 'Paused')
        .getByRole('button', { name: new RegExp(`^Earlier game .* ${earlier.atStake}$`) })
        .first()
        .click();
      walk.model.replaceWith(earlier);
    },
  },
  leave: {
    when: (walk) => walk.game,
    async take(walk) {
      await button(walk.page, 'Back').dispatchEvent('click');
      await expect(walk.page.locator('.play')).toHaveCount(0);
      walk.tabs[0].address = undefined;
    },
  },
  'back and forward': {
    when: (walk) => walk.game,
    async take({ page }) {
      await page.goBack();
      await expect(page.locator('.home')).toBeVisible();
      await page.goForward();
    },
  },
  reload: { take: (walk) => walk.page.reload() },
  'second tab': {
    async take(walk) {
      const { address } = walk.tabs[0];
      await walk.addTab();
      await walk.open(walk.addresses.includes(address) ? address : walk.pick(walk.addresses));
    },
  },
  'other tab': {
    weight: 2,
    when: (walk) => walk.tabs.length > 1,
    take: (walk) => walk.tabs.reverse()[0].page.bringToFront(),
  },
  midnight: {
    take: ({ model, home }) => home.evaluate((days) => localStorage.setItem('daysPassed', days), ++model.day),
  },
  'export, and import in a browser that has opened a game': {
    async take(walk) {
      await walk.addTab();
      await openSettings(walk.page);
      const { text } = await downloaded(walk.page, 'Export');
      await walk.tabs.pop().page.close();
      await walk.home.evaluate(() => {
        for (const key of Object.keys(localStorage))
          if (key.startsWith('tilefall /')) delete localStorage[key];
      });
      await walk.home.reload();
      const opened = walk.pick(
        walk.addresses
          .slice(ADDRESSES.length + 1)
          .filter((each) => !isDaily(each))
          .concat('#/play/zen'),
      );
      await walk.page.goto('about:blank');
      await walk.page.goto(opened);
      await settled(walk.page);
      await openSettings(walk.page);
      await upload(walk.page, text);
      await expect(notice(walk.page)).toContainText(/imported,|nothing new/);
      await walk.page.reload();
    },
  },
};

for (let seed = 1; seed <= WALKS; seed++) {
  test(`walk ${seed} loses no progress and shows no wrong score`, async ({ page, context }) => {
    test.setTimeout(300_000);
    await context.addInitScript(shiftClock, Date.parse('2026-01-01T12:00Z') - Date.now());
    await context.addInitScript(countSeeds, seed);
    await hurry(page, { relaxed: true, idleHints: false });
    await preset(page, 'learned', { swap: true, slide: true, capsule: true });
    await preset(page, 'run/capsule', { level: 0, speed: 'low', carried: 0, usedBot: false });
    await page.goto('#/');
    const walk = new Walk(page, randomFrom(seed));
    walk.list = await context.newPage();
    await walk.list.goto('#/games');
    await walk.addTab();
    await walk.page.goto('#/');
    for (let step = 1; step <= STEPS; step++) {
      const open = Object.entries(KINDS).filter(([, { when = () => true }]) => when(walk));
      const [name, { take }] = walk.pick(open.flatMap((kind) => Array(kind[1].weight ?? 1).fill(kind)));
      await test.step(`${step}: ${name}, from ${walk.tabs[0].address ?? 'no game'}`, async () => {
        await take(walk);
        await walk.check();
      });
    }
  });
}
