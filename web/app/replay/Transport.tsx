import './replay.css';
import type { JSX } from 'preact';
import { Button } from '../ui/Button.tsx';
import type { Back } from '../ui/Screen.tsx';

export const CANNOT_SHOW = 'No replay';
export const PACES = [1, 2, 4];

export interface ViewerProps {
  /** The replay, in JSON. It is verified before it is shown. */
  replay: string;
  title?: string;
  back?: Back;
}

interface Props {
  progress?: string;
  slider: { label: string; value: number; max: number };
  playing: boolean;
  /** Its place in `PACES`. */
  pace: number;
  onSeek: (value: number) => void;
  onStepBack: () => void;
  onStepOn: () => void;
  onToggle: () => void;
  onPace: (pace: number) => void;
}

/** The slider and the buttons of a replay. */
export function Transport({ progress, slider, playing, pace, ...on }: Props): JSX.Element {
  return (
    <>
      <label class="scrubber">
        <b>{progress}</b>
        <input
          type="range"
          aria-label={slider.label}
          max={slider.max}
          value={slider.value}
          onInput={(event) => on.onSeek(event.currentTarget.valueAsNumber)}
        />
      </label>
      <div class="tools transport">
        <Button icon="stepBack" label="Step back" onClick={on.onStepBack} />
        <Button
          class="on"
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          onClick={on.onToggle}
        />
        <Button icon="stepOn" label="Step on" onClick={on.onStepOn} />
        <Button
          class="round"
          label={`Speed ${PACES[pace]}×`}
          onClick={() => on.onPace((pace + 1) % PACES.length)}
        >
          {PACES[pace]}×
        </Button>
      </div>
    </>
  );
}
