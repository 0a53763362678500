// Fits any look to any place. Here a cell is 100 wide, whatever the piece's size, and the origin is its centre.
import {
  bordered,
  clipped,
  fill,
  inked,
  innerShadow,
  linear,
  oval,
  type Pen,
  type Point,
  piped,
  placed,
  stroke,
} from '../paint.ts';
import { fade, INK, RAMPS, type Ramp, SLATE, shade } from '../palette.ts';
import { type Design, type Dress, type Form, REACH } from './design.ts';
import { SOIL } from './materials.ts';
import { bead, byStrength, cornersOf, panel, slabbed, spaced } from './tools.ts';

const OUTLINE = 2;
/** What a piece leaves clear between itself and the side of its cells. */
const MARGIN = 50 - REACH;

/** The form of a piece's whole rectangle, unscaled. */
function formOf(design: Design, { color, countdown, layers, columns, rows }: Dress): Form {
  return {
    ramp: color ? RAMPS[color] : design.breaking.ramp,
    isColored: color !== undefined,
    strength: countdown ? 1 : Math.min(Math.max(layers, 1), 3),
    across: columns * 50 - MARGIN,
    down: rows * 50 - MARGIN,
    edge: OUTLINE,
  };
}

function isSeeThrough({ build }: Design): boolean {
  return build === 'film' || build === 'bars';
}

/** The gap between a look and the rim of what it stands on. */
function insetOf({ across, down }: Form): number {
  return 3 + Math.min(across, down) * 0.06;
}

/** Scales a look to its room, less `inset` on every side. */
function paintFitted(pen: Pen, design: Design, room: Form, inset = 0): void {
  const [across, down] = [room.across - inset, room.down - inset];
  const scale = Math.min(across, down) / REACH;
  const form = { ...room, across: across / scale, down: down / scale, edge: room.edge / scale };
  const copies = design.repeats ? Math.floor(Math.max(across, down) / Math.min(across, down)) : 1;
  for (let copy = 0; copy < copies; copy++) {
    const share = (copy * 2 + 1) / copies - 1;
    const at: Point = across > down ? [share * across, 0] : [0, share * down];
    placed(pen, at, scale, () => design.paint(pen, form));
  }
}

/** A tray that shows exactly which cells a piece takes. */
function paintSlab(pen: Pen, ramp: Ramp, room: Form): void {
  const { across, down } = room;
  slabbed(pen, panel(across + 2, down + 2, 11), ramp, room);
  const well = panel(across - 4, down - 4, 7);
  inked(
    pen,
    well,
    linear(pen, [0, -down], [0, down], [shade(ramp, 0.42), shade(ramp, 0.27)]),
    fade(ramp[0], 0.6),
    1,
  );
  innerShadow(pen, well, fade(ramp[0], 0.6), 4, [1.5, 3]);
  if (Math.max(across, down) === REACH) return;
  for (const spot of cornersOf(across - 13, down - 13)) bead(pen, spot, 3, ramp, room);
}

/** A look that hides what is behind it: what is see-through is given a core. */
function paintOpaque(pen: Pen, design: Design, room: Form, inset = 0): void {
  const core = { ...room, across: room.across - inset, down: room.down - inset };
  if (design.build === 'film') slabbed(pen, panel(core.across + 2, core.down + 2, 13), room.ramp, core);
  if (design.build === 'bars') paintSlab(pen, SLATE, core);
  design.paintCore?.(pen, core);
  paintFitted(pen, design, core, design.build === 'bars' ? insetOf(core) : 0);
}

function paintOnBoard(pen: Pen, design: Design, room: Form): void {
  const isBig = Math.max(room.across, room.down) > REACH;
  if (design.build === 'trinket' || (design.build === 'figure' && isBig)) {
    paintSlab(pen, room.isColored && design.build === 'trinket' ? room.ramp : SLATE, room);
    paintFitted(pen, design, room, insetOf(room));
  } else paintOpaque(pen, design, room);
}

/** A look in small, with a white border that parts it from the tile. */
function paintEmblem(pen: Pen, design: Design, room: Form, at: Point, scale: number): void {
  const form = { ...room, across: REACH, down: REACH, edge: OUTLINE * 1.4 };
  const paintSmall = (inner: Pen): void =>
    placed(inner, [0, 0], 0.86, () => paintOpaque(inner, design, form));
  placed(pen, at, scale, () => bordered(pen, INK, 2, (inner) => bordered(inner, '#fff', 3.6, paintSmall)));
}

/** A solid look would hide the tile, so it becomes a window frame of its material, with itself in a corner. */
function paintAsCover(pen: Pen, design: Design, room: Form): void {
  if (isSeeThrough(design)) {
    paintFitted(pen, design, room);
    return;
  }
  const { ramp, across, down } = room;
  const width = byStrength(room, 4.5, 7, 9.5);
  const frame = panel(across + 3.5 - width / 2, down + 3.5 - width / 2, 10);
  piped(
    pen,
    frame,
    linear(pen, [-across, -down], [across, down], [ramp[3], ramp[2], ramp[1]]),
    width,
    ramp[0],
    1.6,
  );
  stroke(pen, frame, fade(ramp[4], 0.45), 1.2);
  paintEmblem(pen, design, room, [20 - across, down - 20], 0.53);
}

/** Dark earth with a pale rim, out to the very edge, so that it shows between the tiles above. */
function paintBuried(pen: Pen, design: Design, room: Form): void {
  const [across, down] = [room.across + MARGIN, room.down + MARGIN];
  const plot = panel(across, down, 7);
  fill(pen, plot, linear(pen, [0, -down], [0, down], [SOIL[2], SOIL[1]]));
  clipped(pen, plot, () => {
    for (const [column, x] of spaced(across, 25).entries()) {
      for (const [row, y] of spaced(down, 25).entries()) {
        const jitter = ((column * 7 + row * 3) % 5) - 2;
        fill(pen, oval(x + jitter * 4, y + (column % 2) * 11, 3 + jitter * 0.5, 2.2), SOIL[3]);
      }
    }
    piped(pen, plot, SOIL[4], 8, SOIL[0], 1.6);
  });
  paintOpaque(pen, design, { ...room, edge: OUTLINE * 1.3 }, insetOf(room));
}

function paintOnTile(pen: Pen, design: Design, room: Form, { countdown, layers }: Dress): void {
  const [x, y] = [room.across, room.down];
  // A number takes the lower corner. The left half stays clear, which is enough to tell any tile's shape.
  if (countdown) paintEmblem(pen, design, room, [x - 16, y - 64], 0.44);
  else if (layers > 1) paintEmblem(pen, design, room, [x - 17, y - 46], 0.46);
  else paintEmblem(pen, design, room, [x - 23, y - 23], 0.58);
}

const PLACES = { board: paintOnBoard, cover: paintAsCover, buried: paintBuried, tile: paintOnTile };

/** The look alone, in one cell. */
export function paintAlone(pen: Pen, design: Design, dress: Dress): void {
  paintOpaque(pen, design, formOf(design, { ...dress, columns: 1, rows: 1 }));
}

export function paintInPlace(pen: Pen, design: Design, dress: Dress): void {
  PLACES[dress.on](pen, design, formOf(design, dress), dress);
}
