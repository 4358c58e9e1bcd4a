// The save format. What a release has stored must open in every later one: for any change after a release,
// raise the version and add a migration beside `format1.ts`.
import * as v from 'valibot';
import type { Content } from '../../engine/definitions';
import { Refusal } from '../refusal';
import { fromFormat1 } from './format1';
import { bestRecords, NO_RECORDS, RecordsSchema } from './records';
import { checked, Count } from './schema';
import { NEW_SETTINGS, SettingsSchema } from './settings';
import { checkSuspended, SuspendedSchema } from './suspendedGame';

export const SAVE_VERSION = 2;

const SaveSchema = v.object({
  game: v.literal('randio'),
  version: v.literal(SAVE_VERSION),
  introSeen: v.boolean(),
  muted: v.boolean(),
  settings: SettingsSchema,
  /** Adventures won, each of which unlocks a handicap. */
  wins: Count,
  ...RecordsSchema.entries,
  /** Kept apart, so that a record set with an assist never replaces one set without. */
  assisted: RecordsSchema,
  suspended: v.nullable(SuspendedSchema),
});

/** It holds each section too, under that section's key. */
export type Save = v.InferOutput<typeof SaveSchema> & Record<string, unknown>;

/** A part of the save that belongs to another of the games. */
export interface SaveSection<Data = unknown> {
  key: string;
  schema: v.GenericSchema<unknown, Data>;
  fresh: Data;
  merged(own: Data, imported: Data): Data;
}

export function sectionOf<Data>(save: Save, { key }: SaveSection<Data>): Data {
  return save[key] as Data;
}

const Heading = v.looseObject({ game: v.literal('randio') });

export class SaveFormat {
  /** What a new player has. */
  readonly fresh: Save;

  constructor(
    private readonly content: Content,
    private readonly sections: readonly SaveSection[],
  ) {
    this.fresh = {
      game: 'randio',
      version: SAVE_VERSION,
      introSeen: false,
      muted: false,
      settings: NEW_SETTINGS,
      wins: 0,
      ...NO_RECORDS,
      assisted: NO_RECORDS,
      suspended: null,
      ...this.bySection(({ fresh }) => fresh),
    };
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
    const stored: Record<string, unknown> =
      version === 1
        ? { ...this.bySection(({ fresh }) => fresh), ...fromFormat1(this.content, json.output) }
        : json.output;

    const save = checked(SaveSchema, stored);
    if (save.suspended) checkSuspended(this.content, save.suspended);
    return { ...save, ...this.bySection(({ key, schema }) => checked(schema, stored[key], key)) };
  }

  /** No record is lost by an import. The settings are the file's, and so is the suspended game, if it has one. */
  merged(own: Save, imported: Save): Save {
    return {
      ...imported,
      ...bestRecords(own, imported),
      assisted: bestRecords(own.assisted, imported.assisted),
      introSeen: own.introSeen || imported.introSeen,
      wins: Math.max(own.wins, imported.wins),
      suspended: imported.suspended ?? own.suspended,
      ...this.bySection((section) => section.merged(sectionOf(own, section), sectionOf(imported, section))),
    };
  }

  private bySection(valueOf: (section: SaveSection) => unknown): Record<string, unknown> {
    return Object.fromEntries(this.sections.map((section) => [section.key, valueOf(section)]));
  }
}
