import './journey.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LEVELS_A_LAND } from '../lands/land.ts';
import { landAt } from '../lands/lands.ts';
import { KeepAdvice } from '../storage/KeepAdvice.tsx';
import { useStored } from '../storage/store.ts';
import { offerFocus } from '../ui/focus.ts';
import { Icon } from '../ui/Icon.tsx';
import { Bar } from '../ui/Screen.tsx';
import { Star, Stars } from '../ui/Stars.tsx';
import { drawnLevels } from './endless.ts';
import { Miniature } from './Miniature.tsx';
import { type Place, placesOf } from './places.ts';
import { progress, totalStars } from './progress.ts';
import { Scenery } from './Scenery.tsx';
import { addressOf, type Journey, type Stop } from './stops.ts';

/** In pixels: the height of a stop, and how far each of four in turn stands from the middle. */
const ROW = 136;
const SWAY = [-78, 62, -54, 82];
const STYLE_NAMES = { swap: 'Swap', slide: 'Slide', capsule: 'Capsule', tap: 'Tap' };

function kindOf({ opening }: Stop): string | undefined {
  return opening?.isShortPuzzle ? 'Puzzle' : opening && STYLE_NAMES[opening.mode];
}

function sway(number: number): number {
  return SWAY[(number + SWAY.length - 1) % SWAY.length] ?? 0;
}

/** The road from the stop before `number` to it, in a land whose top stop is `top`. */
function roadTo(number: number, top: number): string {
  const y = (top - number + 0.5) * ROW;
  const [from, to] = [sway(number - 1), sway(number)];
  return `M${from} ${y + ROW}C${from} ${y + ROW * 0.3} ${to} ${y + ROW * 0.7} ${to} ${y}`;
}

function Marker({ stop, mark, state, drawn }: Place & { drawn: boolean }): JSX.Element {
  const Tag = state === 'locked' ? 'span' : 'a';
  const x = sway(stop.number);
  return (
    <li style={{ '--sway': `${x}px`, height: `${ROW}px` }}>
      <Tag
        class={`stop ${state} ${x > 0 ? 'right' : ''}`}
        href={state === 'locked' ? undefined : addressOf(stop)}
        aria-current={state === 'current' ? 'step' : undefined}
      >
        <span class="stop-board">
          {drawn && stop.opening && <Miniature view={stop.opening} size={112} />}
          {!stop.text && (
            <b class="unmade" aria-hidden="true">
              ?
            </b>
          )}
          <b class="stop-number">{stop.number}</b>
        </span>{' '}
        <span class="stop-sign">
          <b>{stop.name}</b>{' '}
          <small>
            {state !== 'open' && <Icon name={state === 'locked' ? 'lock' : 'play'} />}
            {mark.stars > 0 ? <Stars count={mark.stars} /> : kindOf(stop)}
            {mark.stars > mark.unaided && (
              <span role="img" aria-label="with undo" title="Won with undo">
                <Icon name="undo" />
              </span>
            )}
            {state === 'locked' && <span class="unseen">, locked</span>}
          </small>
        </span>
      </Tag>
    </li>
  );
}

function Land({ index, places }: { index: number; places: Place[] }): JSX.Element {
  const node = useRef<HTMLDivElement>(null);
  // A journey can have any number of levels, so only the boards near the screen have a canvas.
  const [drawn, setDrawn] = useState(false);
  useLayoutEffect(() => {
    const options = { root: node.current?.closest('.map-scroll'), rootMargin: '100% 0px' };
    const watcher = new IntersectionObserver((seen) => setDrawn(!!seen.at(-1)?.isIntersecting), options);
    if (node.current) watcher.observe(node.current);
    return () => watcher.disconnect();
  }, []);
  const [first, land] = [index * LEVELS_A_LAND + 1, landAt(index)];
  const road = (of: Place[]): string =>
    of.map(({ stop }) => roadTo(stop.number, first + places.length - 1)).join('');
  return (
    <div class="land" style={{ '--near': land.ground[0], '--far': land.ground[1] }} ref={node}>
      {drawn && <Scenery land={land} rows={places.length} />}
      <div class="trail">
        <svg class="road" aria-hidden="true">
          <path class="verge" d={road(places)} />
          <path class="paving" d={road(places)} />
          <path class="walked" d={road(places.filter(({ state }) => state !== 'locked'))} />
        </svg>
        <ol start={first}>
          {places.map((place) => (
            <Marker key={place.stop.id} {...place} drawn={drawn} />
          ))}
        </ol>
      </div>
    </div>
  );
}

export function JourneyMap({ journey }: { journey: Journey }): JSX.Element {
  useStored(drawnLevels);
  const places = placesOf(journey, useStored(progress));
  const map = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = map.current?.querySelector<HTMLElement>('.current');
    if (!map.current || !current) return;
    // In a frame, `scrollIntoView` would scroll the host's page too.
    const [stop, view] = [current.getBoundingClientRect(), map.current.getBoundingClientRect()];
    map.current.scrollTop += stop.top + stop.height / 2 - (view.top + view.height / 2);
    offerFocus(current);
  }, []);
  const lands = Array.from({ length: Math.ceil(places.length / LEVELS_A_LAND) }, (_, index) =>
    places.slice(index * LEVELS_A_LAND, (index + 1) * LEVELS_A_LAND),
  );
  return (
    <main class="map">
      <Bar title="Journey">
        <p class="map-stars">
          <Star lit /> <b>{totalStars(places.map(({ mark }) => mark))}</b>
          <span class="unseen"> of {3 * places.length} stars</span>
        </p>
      </Bar>
      <div class="map-scroll" ref={map}>
        {lands.map((land, index) => (
          <Land key={index} index={index} places={land} />
        ))}
      </div>
      <KeepAdvice />
    </main>
  );
}
