export { release } from './art/canvases.ts';
export type { Picture } from './art/frame.ts';
export type { ColorName, Look } from './art/palette.ts';
export type { Style } from './art/pieces.ts';
export { drawGoal, drawJelly, drawPart, drawPiece } from './art/stills.ts';
export {
  EMOJI_SETS,
  type EmojiSet,
  GEMS,
  loadTheme,
  SWEETS,
  say,
  type Theme,
  type ThemeChoice,
} from './art/themes.ts';
export { isPowerUp, isShape, ownPiece, ownPieces, partsOf, tokenOf } from './art/token.ts';
export { Board } from './board.ts';
export { cellAt, cellName, moveInWords } from './cells.ts';
export { capsuleHalves, goalLabel } from './counters.ts';
export { BOARD_KEYS, type BoardKeys, capsuleKeysInWords, keyName } from './input/keymap.ts';
export { usesTouch } from './input/lately.ts';
export { capturePointer } from './input/pointer.ts';
export type { BoardEvents, BoardOptions } from './options.ts';
