import type { JSX } from 'preact';
import { Button } from '../ui/Button.tsx';
import { changeSettings, useSettings } from './settings.ts';

export function MuteButton(): JSX.Element {
  const { muted } = useSettings();
  return (
    <Button
      class="mute"
      icon={muted ? 'mute' : 'sound'}
      label={muted ? 'Turn sound on' : 'Turn sound off'}
      onClick={() => changeSettings({ muted: !muted })}
    />
  );
}
