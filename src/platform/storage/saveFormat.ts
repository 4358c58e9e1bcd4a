// From a save to text, and back.
import * as v from 'valibot';
import { checksumOf } from '../../engine/core/text';
import type { Content } from '../../engine/definitions';
import { titleOf } from '../modes';
import { escaped, Refusal } from '../refusal';
import { seedInText } from '../seeds';
import { clockTime, worldName } from '../wording';
import { fromFormat1 } from './format1';
import { NO_RECORDS } from './records';
import { type GameList, type Save, SAVE_VERSION, SaveSchema, type SaveSection } from './save';
import { checked, Count } from './schema';
import { NEW_SETTINGS } from './settings';
import { checkSuspended, type Suspended } from './suspendedGame';

const Heading = v.looseObject({ game: v.literal('randio') });

export class SaveFormat {
  /** What a new player has. */
  readonly fresh: Save;
  readonly games: GameList<Suspended>;

  constructor(
    readonly content: Content,
    readonly sections: readonly SaveSection[],
  ) {
    this.fresh = {
      game: 'randio',
      version: SAVE_VERSION,
      introSeen: false,
      muted: false,
      settings: NEW_SETTINGS,
      wins: 0,
      deeds: {},
      almanac: [],
      hero: null,
      ...NO_RECORDS,
      assisted: NO_RECORDS,
      suspended: [],
      ...this.bySection(({ fresh }) => fresh),
    };
    this.games = {
      noun: 'game',
      capacity: 5,
      read: ({ suspended }) => suspended,
      write: (_, suspended) => ({ suspended }),
      versionOf: ({ checksum }) => checksum,
      progressOf: ({ tick }) => tick,
      describe: ({ mode, seed, stage, tick }) =>
        `${seedInText(seed)} (${mode === 'adventure' ? '' : `${titleOf(mode)}, `}${worldName(content, stage, mode)}, ${clockTime(tick)})`,
    };
  }

  /** In plain ASCII, which no editor or mail program can take for another encoding. */
  stringify(save: Save, indent = 0): string {
    const text = JSON.stringify({ ...save, checksum: sealOfSave(save) }, null, indent);
    return text.replace(/[\u007f-\uffff]/g, escaped);
  }

  /** Reads a save of any version so far. A refusal's message finishes the sentence "The file …". */
  parse(text: string): Save {
    if (text.trim() === '') throw new Refusal('is empty');
    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
    if (!json.success) throw new Refusal('is damaged or cut short: it is not valid JSON');
    if (!v.is(Heading, json.output)) throw new Refusal('is not a Randio save');

    const version = checked(Count, json.output.version, 'version');
    if (version > SAVE_VERSION)
      throw new Refusal(
        `is from a newer version of Randio: its format is ${version}, and this one reads ${SAVE_VERSION}`,
      );
    if (version === 1)
      return this.check({
        ...this.bySection(({ fresh }) => fresh),
        ...fromFormat1(this.content, json.output),
      });

    const save = this.check(json.output);
    const { checksum, ...sealed } = json.output;
    if (checked(v.string(), checksum, 'checksum') !== sealOfSave(sealed as Save))
      throw new Refusal('is damaged: it does not match its checksum, so something in it has been changed');
    return save;
  }

  private check(stored: Record<string, unknown>): Save {
    const save = checked(SaveSchema, stored);
    save.suspended.forEach((game, index) => checkSuspended(this.content, game, `suspended.${index}`));
    return { ...save, ...this.bySection(({ key, schema }) => checked(schema, stored[key], key)) };
  }

  private bySection(valueOf: (section: SaveSection) => unknown): Record<string, unknown> {
    return Object.fromEntries(this.sections.map((section) => [section.key, valueOf(section)]));
  }
}

/** The order of the fields makes no difference. A suspended game has a checksum of its own, which stands for it. */
function sealOfSave({ suspended, ...rest }: Save): string {
  const inOrder = (_: string, value: unknown): unknown =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? Object.entries(value)
          .filter(([, field]) => field !== undefined)
          .sort(([a], [b]) => (a < b ? -1 : 1))
      : value;
  return checksumOf(JSON.stringify([rest, suspended.map(({ id, checksum }) => [id, checksum])], inOrder));
}
