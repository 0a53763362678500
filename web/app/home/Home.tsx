import './home.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { TITLE } from '../brand.ts';
import { HelpDialog, SettingsDialog } from '../dialogs.ts';
import { JOURNEY_START } from '../journey/FirstLevel.tsx';
import type { NextLevel } from '../journey/next.ts';
import { progress } from '../journey/progress.ts';
import { Backdrop } from '../lands/Backdrop.tsx';
import { MEADOW } from '../lands/meadow.ts';
import { allowUpdate } from '../offline/register.ts';
import { type Save, toContinue, useSaves } from '../play/saves.ts';
import { disk } from '../storage/disk.ts';
import { LOCAL, useStored } from '../storage/store.ts';
import { PieceArt } from '../ui/art.tsx';
import { Button } from '../ui/Button.tsx';
import { Digits } from '../ui/Digits.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useHeading } from '../ui/Screen.tsx';
import { useAsync } from '../ui/useAsync.ts';

const CROWN = ['b', 'y', 'r', 'g', 'p'];

function Logo(): JSX.Element {
  return (
    <div class="logo">
      <div class="crown">
        {CROWN.map((token) => (
          <PieceArt key={token} token={token} size={84} />
        ))}
      </div>
      <h1 ref={useHeading(TITLE)} tabIndex={-1} style={{ '--letters': TITLE.length }}>
        {TITLE}
      </h1>
    </div>
  );
}

/** The latest unfinished game, unless the player has been on the journey since. Some games never end. */
function gameToContinue(saves: Save[]): Save | undefined {
  const latest = saves.find(
    // The address may have come from an imported file, so it must not lead off this page.
    (save) => save.address.startsWith(toContinue(save) ? '#/' : '#/journey/'),
  );
  return toContinue(latest) && latest;
}

/** A game to continue, or else the journey's next level. */
function Start({ save, next, otherwise }: { save?: Save; next?: NextLevel; otherwise: string }): JSX.Element {
  const offer = toContinue(save);
  const address = save?.address ?? next?.address ?? otherwise;
  return (
    <a class="button primary start" href={address}>
      <Icon name="play" />
      <span>
        {offer ? 'Continue' : 'Play'}{' '}
        <small>
          {(address === next?.address ? next : offer)?.title}
          {!!offer?.score && ' · '}
          {!!offer?.score && <Digits value={offer.score} />}
        </small>
      </span>
    </a>
  );
}

export default function Home(): JSX.Element {
  const [open, setOpen] = useState<'settings' | 'help'>();
  const [save, marks] = [gameToContinue(useSaves()), useStored(progress)];
  const hasSetOut = Object.keys(marks).length > 0;
  const hasPlayed = disk.keys().some((key) => key !== 'settings' && !key.startsWith(LOCAL));
  const { value: returning } = useAsync(
    async () => (hasPlayed ? import('./Returning.tsx') : undefined),
    [hasPlayed],
  );
  const { value: next } = useAsync(
    async () => (hasSetOut ? returning?.nextLevel(marks, save?.address) : undefined),
    [returning, marks, save?.address],
  );
  const close = (): void => setOpen(undefined);
  useLayoutEffect(() => (open ? undefined : allowUpdate()), [open]);
  return (
    <main class="screen home-screen">
      <Backdrop land={next?.land ?? MEADOW} />
      <div class="home">
        <Logo />
        <div class="ways-in">
          <Start save={save} next={next} otherwise={hasSetOut ? '#/journey' : JOURNEY_START} />
          {returning && <returning.WhatIsNext />}
          <a class="button plain" href="#/games">
            More games
          </a>
        </div>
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
