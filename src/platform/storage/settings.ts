import * as v from 'valibot';
import { DEFAULT_KEYS } from '../../engine/core/input';
import { keysOf } from '../../engine/core/lists';
import { table } from './schema';

/** The least game speed, in percent. */
export const SLOWEST = 50;

const Percent = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(100));

/** A `KeyboardEvent.code`. */
const KeyCode = v.pipe(v.string(), v.regex(/^[A-Z]\w{1,31}$/));

export const SettingsSchema = v.object({
  music: Percent(0),
  effects: Percent(0),
  speed: Percent(SLOWEST),
  invincible: v.boolean(),
  /** Null follows the browser's `prefers-reduced-motion`, as does `flashes`. */
  shake: v.nullable(v.boolean()),
  flashes: v.nullable(v.boolean()),
  /** The main keys that the player has moved. */
  keys: table(v.picklist(keysOf(DEFAULT_KEYS)), KeyCode),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const NEW_SETTINGS: Settings = {
  music: 80,
  effects: 80,
  speed: 100,
  invincible: false,
  shake: null,
  flashes: null,
  keys: {},
};
