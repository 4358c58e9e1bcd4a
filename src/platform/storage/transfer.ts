import { quoted, Refusal } from '../refusal';
import type { Save, SaveFormat } from './saveFormat';

/** Bytes. A save is under a tenth of this. */
export const LARGEST_FILE = 1_000_000;

export function exportText(save: Save): string {
  return `${JSON.stringify(save, null, 2)}\n`;
}

export async function readSaveFile(file: File, format: SaveFormat): Promise<Save> {
  try {
    if (file.size > LARGEST_FILE) throw new Refusal('is too large: the limit is 1 MB');
    return format.parse(await file.text());
  } catch (error) {
    const cause = error instanceof Refusal ? error.message : 'could not be read';
    throw new Refusal(`The file ${quoted(file.name)} ${cause}. Nothing was changed.`, { cause: error });
  }
}
