export { unearth } from '../effects/finds.ts';
export { paintGlyph, paintPill } from './capsules.ts';
export { paintFloor, paintFloorTags, paintWetCell } from './floor.ts';
export { MARKS, paintLock, paintPrimed, paintPrism, paintUndealt } from './marks.ts';
export * from './obstacles.ts';
export { paintOwn, paintOwnGoal, paintOwnIcon, paintStandIn } from './own.ts';
export { paintSweet } from './sweets.ts';
export { canDraw, drawSymbol, splitEmoji } from './symbols.ts';
export { paintVirus } from './viruses.ts';
