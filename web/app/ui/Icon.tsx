import type { JSX } from 'preact';

/** Strokes on a grid of 24. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l5 5 9-11',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  stop: 'M7 7h10v10H7z',
  stepBack: 'M18 6v12l-8-6zM6 6v12',
  stepOn: 'M6 6v12l8-6zM18 6v12',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  turnRight: 'M19 4v5h-5M19 9a7.5 7.5 0 10.3 5',
  turnLeft: 'M5 4v5h5M5 9a7.5 7.5 0 11-.3 5',
  drop: 'M12 4v11M7 10l5 5 5-5M6 20h12',
  upload: 'M12 15V4M7 9l5-5 5 5M6 20h12',
  hint: 'M9.5 17v-1.5a6.2 6.2 0 115 0V17zM10.5 21h3',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 100 4 2 2 0 000-4z',
  bot: 'M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4M9 13v2M15 13v2',
  settings: 'M4 7h7M17 7h3M4 17h3M13 17h7M14 4a3 3 0 100 6 3 3 0 000-6zM10 14a3 3 0 100 6 3 3 0 000-6z',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9.5a4 4 0 010 5M18.5 6.5a8 8 0 010 11',
  mute: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  link: 'M9.5 14.5l5-5M11 6.5l1.5-1.5a4.5 4.5 0 016.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 015 12.5L6.5 11',
  film: 'M4 5h16v14H4zM10 9.5v5l4.5-2.5z',
  chart: 'M4 4v16h16M8 14l4-6 3 4 5-6',
  help: 'M8.5 9a3.5 3.5 0 115.5 2.9c-1.3.9-2 1.4-2 3.1M12 19v.1',
  trophy: 'M8 4h8v6a4 4 0 01-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  smile: 'M12 3a9 9 0 100 18 9 9 0 000-18zM9 9v1M15 9v1M8 14c2 3 6 3 8 0',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  eraser: 'M9 19l-5-5L14 4l6 6-9 9zM9 9l6 6M9 19h11',
  bucket: 'M9 3l8 8-7 7-6-6 7-7M4 12h12M20 16v4',
  mirror: 'M12 3v18M8 8l-5 9h5zM16 8l5 9h-5z',
  flask: 'M9 4h6M10 4v6L5 20h14l-5-10V4M8 15h8',
  more: 'M5 12h.5M12 12h.5M19 12h.5',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 018 0v3',
};
export type IconName = keyof typeof PATHS;
const SOLID: IconName[] = ['play', 'stop', 'stepBack', 'stepOn'];

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={SOLID.includes(name) ? 'currentColor' : undefined} />
    </svg>
  );
}
