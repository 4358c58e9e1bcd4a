// What is saved. What a release has stored must open in every later one: for any change after a release,
// raise the version and add a migration beside `format1.ts`.
import * as v from 'valibot';
import type { Mode } from '../modes';
import { ProgressSchema } from './progress';
import { RecordsSchema } from './records';
import { Count } from './schema';
import { SettingsSchema } from './settings';
import { SuspendedSchema } from './suspendedGame';

export const SAVE_VERSION = 2;

export const SaveSchema = v.object({
  game: v.literal('randio'),
  version: v.literal(SAVE_VERSION),
  introSeen: v.boolean(),
  muted: v.boolean(),
  settings: SettingsSchema,
  /** Adventures won, each of which unlocks a handicap. */
  wins: Count,
  ...ProgressSchema.entries,
  /** The kind of the one who was last chosen. */
  hero: v.nullable(v.string()),
  ...RecordsSchema.entries,
  /** Kept apart, so that a record set with an assist never replaces one set without. */
  assisted: RecordsSchema,
  /** The last played first. */
  suspended: v.array(SuspendedSchema),
});

/** It holds each section too, under that section's key. */
export type Save = v.InferOutput<typeof SaveSchema> & Record<string, unknown>;

/** A part of the save that belongs to another of the games. */
export interface SaveSection<Data = unknown> {
  key: string;
  schema: v.GenericSchema<unknown, Data>;
  fresh: Data;
  /** What the Records show of it. */
  records(data: Data): [name: string, best: number][];
  /** Its games that can be gone on with, the last played first. */
  unfinished(data: Data): Unfinished[];
  /** Refuses what fits the schema but cannot be played. */
  checkImport(imported: Data): void;
  /** `warnings` tell what of the player's own it replaces, and what of the file it leaves out. */
  merged(own: Data, imported: Data, keepsSettings: boolean): { data: Data; warnings: string[] };
}

export interface Unfinished {
  launch: { mode: Mode; seed: string; roundId: string };
  description: string;
}

export function sectionOf<Data>(save: Save, { key }: SaveSection<Data>): Data {
  return save[key] as Data;
}

/** A list of unfinished games in the save, the last played first. */
export interface GameList<Entry extends { id: string }> {
  /** What one is called, as in "board". */
  noun: string;
  capacity: number;
  read(save: Save): readonly Entry[];
  write(save: Save, entries: Entry[]): Partial<Save>;
  /** Equal for two copies of a game that stand alike. */
  versionOf(entry: Entry): string;
  /** How far it has got. At 0 there is nothing to lose, and it gives way to any other. */
  progressOf(entry: Entry): number;
  describe: (entry: Entry) => string;
}
