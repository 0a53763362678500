import './games.css';
import type { JSX } from 'preact';
import { savedRun } from '../emoji/run.ts';
import { Card, DailyCard, JourneyCard } from '../home/cards.tsx';
import { bestScores, useSaves } from '../play/saves.ts';
import { useStored } from '../storage/store.ts';
import { PieceArt } from '../ui/art.tsx';
import { Digits } from '../ui/Digits.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Demo, STYLES } from './Demo.tsx';

const LEVELS = [
  ['classic', 'Classic', 'No specials', 'b'],
  ['gems', 'Gems', 'Flames and stars', 'o@'],
  ['zen', 'Zen', 'Never ends', 'g-'],
  ['blitz', 'Blitz', 'Sixty seconds', 'y+'],
  ['rockets', 'Rockets', 'Pair power-ups', '*-'],
  ['slide', 'Slide', 'Match in lines', 'p'],
  ['slide-groups', 'Slide groups', 'Any shape counts', 'c'],
  ['capsule', 'Capsule', 'Level after level', 'r='],
  ['tap', 'Tap', 'Pop the groups', 'r'],
] as const;

function EmojiCard(): JSX.Element {
  const save = useStored(savedRun);
  const stage = Number((save?.next ?? save)?.run?.stage) || 0;
  return (
    <Card address="#/emoji" title="Emoji" note={stage === 0 ? 'A run of stages' : `On stage ${stage + 1}`}>
      <svg class="art" viewBox="0 0 28 28" width="56" height="56" aria-hidden="true">
        <circle cx="14" cy="14" r="11" fill="#ffd03a" stroke="#b86a00" />
        <path d="M7.5 15h13a6.5 6.5 0 01-13 0M9 9h2.4v4H9zM16.6 9H19v4h-2.4z" fill="#3a1d00" />
        <path d="M10.5 20.5q3.5-3.5 7 0q-3.5 2-7 0" fill="#ff6b81" />
      </svg>
    </Card>
  );
}

function Levels(): JSX.Element {
  const bests = { ...useStored(bestScores) };
  // A page that was killed in mid-cascade has not recorded that move's score yet.
  for (const { best, score, usedBot } of useSaves())
    if (best && !usedBot) bests[best] = Math.max(bests[best] ?? 0, score);
  return (
    <nav class="cards levels" aria-labelledby="all-games">
      <h2 id="all-games">Free play</h2>
      {LEVELS.map(([name, title, note, token]) => (
        <a key={name} class="card" href={`#/play/${name}`}>
          <PieceArt token={token} size={34} />
          <span>
            <b>{title}</b>{' '}
            <small>
              {bests[name] ? 'Best ' : note}
              {!!bests[name] && <Digits value={bests[name]} />}
            </small>
          </span>
        </a>
      ))}
      <a class="card" href="#/replay">
        <Icon name="film" />
        <span>
          <b>Replays</b> <small>Open a file</small>
        </span>
      </a>
    </nav>
  );
}

/** `#/games`: all that Home leaves out. */
export default function Games(): JSX.Element {
  return (
    <Screen title="More games">
      <div class="games">
        <nav class="cards styles" aria-label="Styles of play">
          {STYLES.map(({ mode, title, note, level }) => (
            <a key={mode} class={`card ${mode}`} href={`#/play/${level}`}>
              <Demo mode={mode} />
              <span>
                <b>{title}</b> <small>{note}</small>
              </span>
            </a>
          ))}
        </nav>
        <nav class="cards entries" aria-label="More to play">
          <Card address="#/versus" title="Versus" note="Race a bot or a friend">
            <PieceArt token="b=" size={56} mode="capsule" />
          </Card>
          <JourneyCard />
          <DailyCard />
          <EmojiCard />
          <Card address="#/edit" title="Editor" note="Make your own">
            <PieceArt token="#2" size={56} />
          </Card>
        </nav>
        <Levels />
      </div>
    </Screen>
  );
}
