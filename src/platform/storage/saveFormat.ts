// The save format. What a release has stored must open in every later one: add fields with a default,
// and for any other change raise the version and migrate in `parseSave`.
import * as v from 'valibot';
import { checksumOf } from '../../engine/core/text';
import { NEW_PUZZLE_SAVE, PuzzleSaveSchema } from '../../games/2048/puzzleSave';
import { Refusal } from '../refusal';
import { NEW_SETTINGS, SettingsSchema } from './settings';

export const SAVE_VERSION = 1;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Seed = v.string();

const BestSchema = v.object({
  seed: Seed,
  ticks: Count,
  /** The best of any win, which need not be the fastest. */
  medal: v.nullable(v.picklist(['gold', 'silver', 'bronze'])),
  handicap: Count,
  generator: Count,
});

const SuspendedSchema = v.pipe(
  v.object({
    mode: v.picklist(['adventure', 'daily']),
    seed: Seed,
    stage: Count,
    tick: Count,
    /** The current world and the state, as deflated JSON in base64. */
    game: v.string(),
    checksum: v.string(),
    assisted: v.optional(v.boolean(), false),
  }),
  v.check(
    ({ game, checksum }) => checksumOf(game) === checksum,
    'the suspended game does not match its checksum',
  ),
);

const RecordsSchema = v.object({
  bests: v.object({ classic: v.optional(BestSchema), adventure: v.optional(BestSchema) }),
  /** By date. */
  dailies: v.record(v.pipe(v.string(), v.isoDate()), v.omit(BestSchema, ['seed', 'handicap'])),
  arena: v.object({ bestLength: Count }),
});

const NO_RECORDS: Records = { bests: {}, dailies: {}, arena: { bestLength: 0 } };

const SaveSchema = v.object({
  game: v.literal('randio'),
  version: v.literal(SAVE_VERSION),
  introSeen: v.boolean(),
  muted: v.boolean(),
  settings: v.optional(SettingsSchema, NEW_SETTINGS),
  /** Adventures won, each of which unlocks a handicap. */
  wins: Count,
  ...RecordsSchema.entries,
  /** Kept apart, so that a record set with an assist never replaces one set without. */
  assisted: v.optional(RecordsSchema, NO_RECORDS),
  suspended: v.nullable(SuspendedSchema),
  puzzle: v.optional(PuzzleSaveSchema, NEW_PUZZLE_SAVE),
});

export type Save = v.InferOutput<typeof SaveSchema>;
export type Records = v.InferOutput<typeof RecordsSchema>;
export type Best = v.InferOutput<typeof BestSchema>;
export type Suspended = v.InferOutput<typeof SuspendedSchema>;

export const NEW_SAVE: Save = {
  game: 'randio',
  version: SAVE_VERSION,
  introSeen: false,
  muted: false,
  settings: NEW_SETTINGS,
  wins: 0,
  ...NO_RECORDS,
  assisted: NO_RECORDS,
  suspended: null,
  puzzle: NEW_PUZZLE_SAVE,
};

const Heading = v.object({ game: v.literal('randio'), version: v.number() });

/** A refusal's message finishes the sentence "The file …". */
export function parseSave(text: string): Save {
  if (text.trim() === '') throw new Refusal('is empty');
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw new Refusal('is damaged or cut short: it is not valid JSON');
  if (!v.is(Heading, json.output)) throw new Refusal('is not a Randio save');
  const { version } = json.output;
  if (version > SAVE_VERSION) {
    throw new Refusal(
      `is from a newer version of Randio: its format is ${version}, and this one reads ${SAVE_VERSION}`,
    );
  }

  const save = v.safeParse(SaveSchema, json.output, { abortEarly: true });
  if (save.success) return save.output;
  const [issue] = save.issues;
  const where = (v.getDotPath(issue) ?? '').slice(0, 60);
  throw new Refusal(
    `is damaged: ${issue.type === 'check' ? issue.message : `"${where}" is missing or wrong`}`,
  );
}
