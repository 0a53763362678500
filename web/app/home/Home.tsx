import './home.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { HelpDialog, SettingsDialog } from '../dialogs.ts';
import { allowUpdate } from '../offline/register.ts';
import { bestScores, latestGame, saveSlot } from '../play/saves.ts';
import { useStored } from '../storage/store.ts';
import { PieceArt } from '../ui/art.tsx';
import { Button } from '../ui/Button.tsx';
import { Digits } from '../ui/Digits.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useHeading } from '../ui/Screen.tsx';
import { Demo, STYLES } from './Demo.tsx';
import { ENTRIES } from './entries.tsx';

const LEVELS = [
  ['classic', 'Classic', 'No specials', 'b'],
  ['gems', 'Gems', 'Flames and stars', 'o@'],
  ['zen', 'Zen', 'Never ends', 'g-'],
  ['blitz', 'Blitz', 'Sixty seconds', 'y+'],
  ['slide', 'Slide', 'Match in lines', 'p'],
  ['slide-groups', 'Slide groups', 'Any shape counts', 'c'],
  ['capsule', 'Capsule', 'Level after level', 'r='],
] as const;
const CROWN = ['b', 'y', 'r', 'g', 'p'];

function Logo(): JSX.Element {
  return (
    <div class="logo">
      <div class="crown">
        {CROWN.map((token) => (
          <PieceArt key={token} token={token} size={84} />
        ))}
      </div>
      <h1 ref={useHeading('Tilefall')} tabIndex={-1}>
        Tilefall
      </h1>
    </div>
  );
}

function Start(): JSX.Element {
  const { slot, address, title, score } = useStored(latestGame);
  // The address may have come from an imported file, so it must not lead off this page.
  const canContinue = address.startsWith('#/') && saveSlot(slot).get()?.ended === false;
  return (
    <a class="button primary start" href={canContinue ? address : '#/play/gems'}>
      <Icon name="play" />
      <span>
        {canContinue ? 'Continue' : 'Play'}{' '}
        {canContinue && (
          <small>
            {title} · <Digits value={score} />
          </small>
        )}
      </span>
    </a>
  );
}

function Levels(): JSX.Element {
  const bests = useStored(bestScores);
  return (
    <nav class="levels" aria-labelledby="all-games">
      <h2 id="all-games">All games</h2>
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

export default function Home(): JSX.Element {
  const [open, setOpen] = useState<'settings' | 'help'>();
  const close = (): void => setOpen(undefined);
  useLayoutEffect(() => (open ? undefined : allowUpdate()), [open]);
  return (
    <main class="screen">
      <div class="home">
        <div class="hero">
          <Logo />
          <Start />
        </div>
        <nav class="styles" aria-label="Styles of play">
          {STYLES.map(({ mode, title, note, level }) => (
            <a key={mode} class={`card ${mode}`} href={`#/play/${level}`}>
              <Demo mode={mode} />
              <span>
                <b>{title}</b> <small>{note}</small>
              </span>
            </a>
          ))}
        </nav>
        <nav class="entries" aria-label="More to play">
          {ENTRIES.map(({ address, title, Note, Picture }) => (
            <a key={address} class="card" href={address}>
              <span class="entry-picture">
                <Picture />
              </span>
              <span>
                <b>{title}</b>{' '}
                <small>
                  <Note />
                </small>
              </span>
            </a>
          ))}
        </nav>
        <Levels />
        <div class="corners">
          <Button icon="help" label="How to play" onClick={() => setOpen('help')} />
          <Button icon="settings" label="Settings" onClick={() => setOpen('settings')} />
        </div>
      </div>
      {open === 'settings' && <SettingsDialog onClose={close} />}
      {open === 'help' && <HelpDialog onClose={close} />}
    </main>
  );
}
