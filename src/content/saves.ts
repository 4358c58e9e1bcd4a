import { PUZZLE_SECTION } from '../games/2048/puzzleSave';
import { SaveFormat } from '../platform/storage/saveFormat';
import { CONTENT } from './content';

/** The save as this game has it: a suspended Adventure is checked against its content, and 2048 has a part. */
export const SAVE_FORMAT = new SaveFormat(CONTENT, [PUZZLE_SECTION]);
