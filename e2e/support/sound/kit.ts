// All that a booth's page is given, as the global `kit`.

export { ALL_SOUNDS as SOUNDS, THEMES } from '../../../tests/support/looks';
export { Piece } from '../../../src/generation/music/piece';
export { Intensity } from '../../../src/generation/music/style';
export * from './ears';
export * from './faults';
export * from './meters';
export * from './recorder';
export * from './report';
