import * as v from 'valibot';
import { DEFAULT_KEYS } from '../../engine/core/input';
import { keysOf } from '../../engine/core/lists';

/** The least game speed, in percent. */
export const SLOWEST = 50;

const Percent = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(100));

/** A `KeyboardEvent.code`. */
const KeyCode = v.pipe(v.string(), v.regex(/^[A-Z]\w{1,31}$/));

/** Each has a default, so a save from before it was added still opens. */
export const SettingsSchema = v.object({
  music: v.optional(Percent(0), 80),
  effects: v.optional(Percent(0), 80),
  speed: v.optional(Percent(SLOWEST), 100),
  invincible: v.optional(v.boolean(), false),
  /** Null follows the browser's `prefers-reduced-motion`, as does `flashes`. */
  shake: v.optional(v.nullable(v.boolean()), null),
  flashes: v.optional(v.nullable(v.boolean()), null),
  /** The main keys that the player has moved. */
  keys: v.optional(v.record(v.picklist(keysOf(DEFAULT_KEYS)), KeyCode), {}),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const NEW_SETTINGS: Settings = v.parse(SettingsSchema, {});
