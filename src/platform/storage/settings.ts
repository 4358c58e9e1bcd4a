import * as v from 'valibot';
import { DEFAULT_KEYS } from '../../engine/core/input';
import { keysOf } from '../../engine/core/lists';
import { table } from './schema';

/** The least game speed, in percent. */
export const SLOWEST = 50;

/** The limits of a pad's dead zone, in percent of a stick's reach. */
export const DEAD_ZONE = { least: 10, most: 80 };

const Percent = (least: number, most = 100): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** A `KeyboardEvent.code`. */
const KeyCode = v.pipe(v.string(), v.regex(/^[A-Z]\w{1,31}$/));

export const SettingsSchema = v.object({
  music: Percent(0),
  effects: Percent(0),
  speed: Percent(SLOWEST),
  deadZone: Percent(DEAD_ZONE.least, DEAD_ZONE.most),
  invincible: v.boolean(),
  /** Whether the HUD shows the time. */
  clock: v.boolean(),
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
  deadZone: 40,
  invincible: false,
  clock: false,
  shake: null,
  flashes: null,
  keys: {},
};
