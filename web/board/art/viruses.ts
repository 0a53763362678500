import { CUTS } from './gems.ts';
import {
  clipped,
  fill,
  inked,
  line,
  oval,
  type Pen,
  type Point,
  piped,
  placed,
  plump,
  points,
  polygon,
  stroke,
  svg,
} from './paint.ts';
import { type Color, INK, type Ramp, rampOf } from './palette.ts';

export type Mood = 'calm' | 'blink' | 'worried' | 'squeezed' | 'gloating';

interface Character {
  /** The tips of its feelers and feet. */
  knobs: string;
  eyes: string;
  eyeSize: number;
  /** How far the lids hang, and how far they slant toward the nose. */
  lid: number;
  scowl: number;
  mouth: string;
  teeth: string;
}

const GRIN = 'M-15-2Q0 3 15-2Q12 12 0 12Q-12 12-15-2Z';
const SMIRK = 'M-12 2Q2 4 13-3Q11 9 1 9Q-8 9-12 2Z';
const GAPE = 'M-9 3A9 7 0 1 1 9 3A9 7 0 1 1-9 3Z';
const FANGS = 'M-12-4L-8 7L-3-4ZM3-4L8 7L12-4Z';
const BUCK = 'M-6-5H-.6V6H-6ZM.6-5H6V6H.6Z';
const TUSK = 'M1 13L5 2L9 13Z';

const CAST: Record<Color, Character> = {
  r: {
    knobs: '-39,-39 39,-39 -33,29 33,29',
    eyes: '-15,-8 15,-8',
    eyeSize: 12,
    lid: 0.3,
    scowl: 0.5,
    mouth: GRIN,
    teeth: FANGS,
  },
  y: {
    knobs: '-27,-35 27,-35 -40,19 40,19',
    eyes: '-12,-4 12,-4',
    eyeSize: 11.5,
    lid: 0,
    scowl: 0,
    mouth: GRIN,
    teeth: BUCK,
  },
  b: {
    knobs: '-32,-28 32,-28 -40,33 40,33',
    eyes: '-13,0 13,0',
    eyeSize: 11.5,
    lid: 0.48,
    scowl: -0.12,
    mouth: SMIRK,
    teeth: TUSK,
  },
  g: {
    knobs: '-41,-38 41,-38 -41,38 41,38',
    eyes: '0,-9',
    eyeSize: 17,
    lid: 0.2,
    scowl: 0,
    mouth: GRIN,
    teeth: TUSK,
  },
  p: {
    knobs: '-31,-27 31,-27',
    eyes: '-14,5 14,5 0,-13',
    eyeSize: 8.5,
    lid: 0,
    scowl: 0,
    mouth: SMIRK,
    teeth: FANGS,
  },
  o: {
    knobs: '0,-42 -39,-26 39,-26 -39,26 39,26',
    eyes: '-14,-7 14,-7',
    eyeSize: 11,
    lid: 0.4,
    scowl: 0.3,
    mouth: GAPE,
    teeth: BUCK,
  },
  w: {
    knobs: '0,-42 -36,-22 36,-22 -36,22 36,22 0,42',
    eyes: '-13,-7 13,-7',
    eyeSize: 10,
    lid: 0,
    scowl: 0,
    mouth: GAPE,
    teeth: '',
  },
  c: {
    knobs: '-32,-32 32,-32 -32,32 32,32',
    eyes: '0,-7',
    eyeSize: 14,
    lid: 0.35,
    scowl: 0,
    mouth: SMIRK,
    teeth: BUCK,
  },
};

function paintEye(pen: Pen, who: Character, ramp: Ramp, mood: Mood, side: number): void {
  const shut = { blink: 'M-9 1Q0 7 9 1', squeezed: 'M8-7L-7 0L8 7', gloating: 'M-9 4Q0-9 9 4' };
  pen.scale(side, 1);
  if (mood !== 'calm' && mood !== 'worried') {
    stroke(pen, svg(shut[mood]), INK, 4);
    return;
  }
  const ball = oval(0, 0, 10, mood === 'worried' ? 12 : 10.5);
  inked(pen, ball, '#fff', ramp[0], 1.6);
  if (mood === 'worried') {
    fill(pen, oval(-1, -3, 3.2), INK);
    stroke(pen, svg('M-6-18L8-14'), INK, 3);
    return;
  }
  fill(pen, oval(-1.5, 2, 5.4), INK);
  fill(pen, oval(-1.5 - side * 1.8, 0.5, 1.8), '#fff');
  if (who.lid === 0) return;
  const [hang, slant] = [who.lid * 21 - 10.5, who.scowl * 12];
  const edge: Point[] = [
    [-12, hang + slant],
    [12, hang - slant],
  ];
  clipped(pen, ball, () => {
    fill(pen, polygon([...edge, [12, -14], [-12, -14]]), ramp[1]);
    stroke(pen, line(edge), ramp[0], 2.2);
  });
}

function paintMouth(pen: Pen, who: Character, mood: Mood): void {
  if (mood === 'worried') {
    stroke(pen, svg('M-11 6Q-7 0-3.5 4T3.5 4T11 6'), INK, 3.4);
    return;
  }
  const open = {
    calm: who.mouth,
    blink: who.mouth,
    squeezed: GAPE,
    gloating: 'M-18-5Q0-1 18-5Q16 16 0 16Q-16 16-18-5Z',
  };
  const mouth = svg(open[mood]);
  inked(pen, mouth, INK, INK, 1);
  clipped(pen, mouth, () => {
    fill(pen, oval(0, 14, 9, 6), '#ff7a9c');
    fill(pen, svg(who.teeth), '#fff');
  });
}

/** A virus has the shape of its colour, as on the capsules that clear it. */
export function paintVirus(pen: Pen, color: Color | undefined, mood: Mood): void {
  const [who, { outline, centre }, ramp] = [CAST[color ?? 'w'], CUTS[color ?? 'w'], rampOf(color)];
  for (const knob of points(who.knobs)) {
    piped(pen, line([centre, knob]), ramp[1], 4, ramp[0], 1.6);
    inked(pen, oval(...knob, 5.2), ramp[3], ramp[0], 1.8);
  }
  placed(pen, [0, 0], color === 'y' || color === 'c' ? 1.06 : 0.96, () =>
    plump(pen, polygon(outline, 12), ramp),
  );
  const eyes = points(who.eyes);
  for (const eye of eyes) {
    placed(pen, eye, who.eyeSize / 10, () => paintEye(pen, who, ramp, mood, eye[0] < 0 ? -1 : 1));
  }
  placed(pen, [0, (eyes[0]?.[1] ?? 0) + who.eyeSize + 9], 0.95, () => paintMouth(pen, who, mood));
  if (mood === 'worried') inked(pen, svg('M33-30Q43-14 33-12Q23-14 33-30Z'), '#d8f4ff', '#1244cf', 1.3);
}
