// Export to a file, and import from one.
import { keysOf } from '../../engine/core/lists';
import { unusableKey } from '../input/bindings';
import { quoted, Refusal } from '../refusal';
import { mergedProgress } from './progress';
import { bestRecords } from './records';
import { type Save, sectionOf } from './save';
import type { SaveFormat } from './saveFormat';
import { mergedGames } from './saveSlot';
import { checkSeed, wrongField } from './schema';
import type { Settings } from './settings';
import { playableGame, savedWorldOf } from './suspendedGame';

/** Bytes of a file, and characters of what is stored. */
export const LARGEST_FILE = 1_000_000;
const LARGEST_SAVE = 300_000;

export function exportText(format: SaveFormat, save: Save): string {
  return `${format.stringify(save, 2)}\n`;
}

export async function readSaveFile(file: File, format: SaveFormat): Promise<Save> {
  try {
    if (file.size > LARGEST_FILE) throw new Refusal('is too large: the limit is 1 MB');
    const save = format.parse(decoded(await file.arrayBuffer()));
    checkPlayable(format, save);
    return save;
  } catch (error) {
    const cause = error instanceof Refusal ? error.message : 'could not be read';
    throw new Refusal(`The file ${quoted(file.name)} ${cause}. Nothing was changed.`, { cause: error });
  }
}

/** `File.text` differs between browsers, and puts up with bytes that are no text. */
function decoded(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('is not in UTF-8. Save it as UTF-8, or export it again');
  }
}

/** Only an import is held to this. What is stored already has to open, whatever an earlier release let in. */
function checkPlayable({ content, sections }: SaveFormat, save: Save): void {
  const misfit = unusableKey(save.settings.keys);
  if (misfit) throw wrongField(`settings.keys.${misfit}`);
  for (const [path, { bests }] of [['', save] as const, ['assisted.', save.assisted] as const])
    bests.forEach(({ seed }, index) => checkSeed(seed, `${path}bests.${index}.seed`));
  save.suspended.forEach((game, index) => {
    checkSeed(game.seed, `suspended.${index}.seed`);
    // Finding its leaps would take long, and no rule depends on them.
    if (!playableGame(content, game, { world: savedWorldOf(content, game), leaps: [] }))
      throw new Refusal(`is damaged: its game ${quoted(game.seed)} cannot be played`);
  });
  for (const section of sections) section.checkImport(sectionOf(save, section));
}

export interface Import {
  save: Save;
  /** What it changes of the player's own, and what of the file it leaves out. */
  warnings: string[];
}

/** No record, deed or page of the almanac is lost by it. It is refused if the result could not be stored, or exported and read again. */
export function planImport(format: SaveFormat, own: Save, file: Save, keepsSettings = false): Import {
  const { settings, muted } = keepsSettings ? own : file;
  const games = mergedGames(format.games, own.suspended, file.suspended);
  const save: Save = {
    ...own,
    ...bestRecords(own, file),
    ...mergedProgress(own, file),
    hero: own.hero ?? file.hero,
    assisted: bestRecords(own.assisted, file.assisted),
    introSeen: own.introSeen || file.introSeen,
    wins: Math.max(own.wins, file.wins),
    suspended: games.entries,
    settings,
    muted,
  };
  const changes = settingsChanged(own, save);
  const warnings = [
    ...(changes.length > 0 ? [`Your settings change: ${changes.join(', ')}.`] : []),
    ...games.warnings,
  ];
  for (const section of format.sections) {
    const merged = section.merged(sectionOf(own, section), sectionOf(file, section), keepsSettings);
    save[section.key] = merged.data;
    warnings.push(...merged.warnings);
  }
  if (format.stringify(save).length > LARGEST_SAVE || exportText(format, save).length > LARGEST_FILE)
    throw new Refusal(
      'With this file there would be too much to save: the limit is 300 kB. Nothing was changed.',
    );
  return { save, warnings };
}

const onOff = (isOn: boolean | null): string => (isOn === null ? 'as the browser says' : isOn ? 'on' : 'off');

/** How each setting is told. */
const SETTINGS: { [Key in keyof Settings]: (value: Settings[Key]) => string } = {
  invincible: (isOn) => `Invincible ${onOff(isOn)}`,
  speed: (percent) => `game speed ${percent}%`,
  music: (percent) => `music ${percent}%`,
  effects: (percent) => `effects ${percent}%`,
  deadZone: (percent) => `dead zone ${percent}%`,
  clock: (isOn) => `clock ${onOff(isOn)}`,
  shake: (isOn) => `shake ${onOff(isOn)}`,
  flashes: (isOn) => `flashes ${onOff(isOn)}`,
  keys: (moved) => (Object.keys(moved).length > 0 ? 'other keys' : 'the usual keys'),
};

function settingsChanged(before: Save, after: Save): string[] {
  const told = <Key extends keyof Settings>(key: Key, value: Settings[Key]): string[] =>
    JSON.stringify(before.settings[key]) === JSON.stringify(value) ? [] : [SETTINGS[key](value)];
  return [
    ...keysOf(SETTINGS).flatMap((key) => told(key, after.settings[key])),
    ...(before.muted === after.muted ? [] : [`sound ${onOff(!after.muted)}`]),
  ];
}
