import './backdrop.css';
import type { JSX } from 'preact';
import type { Land, Prop } from './land.ts';

/** Across, down and size, in a picture of 1600 by 900 about its middle. A phone sees only 200 to each side. */
type Spot = [x: number, y: number, size: number];

// biome-ignore format: those that a phone sees come first
const SPOTS: Record<'above' | 'large' | 'small', Spot[]> = {
  above: [[125, 250, 110], [-125, 270, 120], [-10, 215, 70], [-480, 230, 190], [560, 280, 170], [-700, 380, 130], [400, 150, 110], [720, 130, 90], [-300, 110, 90]],
  large: [[-140, 745, 125], [145, 750, 115], [-520, 790, 260], [520, 770, 210], [-730, 740, 170], [720, 810, 280], [-340, 730, 130]],
  small: [[-60, 775, 55], [45, 765, 50], [-180, 820, 70], [185, 830, 70], [-620, 880, 100], [400, 870, 90], [-400, 860, 80], [610, 890, 100]],
};

export function PropPaths({ prop = [] }: { prop?: Prop }): JSX.Element {
  const path = (shape: string): JSX.Element => (
    <path key={shape} fill={shape.split(' ', 1)[0]} d={shape.slice(shape.indexOf(' '))} />
  );
  return <>{prop.map(path)}</>;
}

/** A land's scenery, behind all else on the screen. */
export function Backdrop({ land }: { land: Land }): JSX.Element {
  const [skyline, far, near] = land.ridges;
  const stand = (kind: keyof typeof SPOTS): JSX.Element[] => {
    const [first, ...others] = land[kind];
    const props = kind === 'above' ? others : land[kind];
    return SPOTS[kind].map(([x, y, size], index) => (
      <g key={x} transform={`translate(${x - size / 2} ${y - size}) scale(${size / 40})`}>
        <PropPaths prop={index === 0 ? first : props[index % props.length]} />
      </g>
    ));
  };
  return (
    <svg
      class="backdrop"
      data-land={land.name}
      viewBox="-800 0 1600 900"
      preserveAspectRatio="xMidYMax slice"
      style={{ background: `linear-gradient(${land.sky} 70%)` }}
      aria-hidden="true"
    >
      {stand('above')}
      <path fill={skyline} d={`M-880 900V680${land.tooth.repeat(9)}V900`} />
      <path fill={far} d="M-800 900V660q250-30 500 30t500 0t600-20V900" />
      <path fill={near} d="M-800 900V770q300-60 600-20t500-10t500 30V900" />
      {stand('large')}
      {stand('small')}
    </svg>
  );
}
