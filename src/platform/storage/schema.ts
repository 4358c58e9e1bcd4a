// What every part of the save is checked with.
import * as v from 'valibot';
import { seedKey } from '../../engine/core/text';
import { Refusal } from '../refusal';
import { isText } from '../seeds';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** As `v.record`, which would take a list for one. */
export function table<Key extends v.GenericSchema<string>, Value extends v.GenericSchema>(
  key: Key,
  value: Value,
): v.GenericSchema<unknown, v.InferOutput<v.RecordSchema<Key, Value, undefined>>> {
  return v.pipe(
    v.unknown(),
    v.check((input) => !Array.isArray(input)),
    v.record(key, value),
  );
}

const LONGEST_PATH = 80;

/** Gives what fits a schema, or refuses it by the name of the first field that does not. `within` is its own path. */
export function checked<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  within = '',
): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw wrongField([within, v.getDotPath(result.issues[0])].filter(Boolean).join('.'));
}

/** UTF-16 units. No seed that the game takes is longer. */
const LONGEST_SEED = 2048;

export function checkSeed(seed: string, path: string): void {
  if (seed.length > LONGEST_SEED || seedKey(seed) === '' || !isText(seed))
    throw new Refusal(`is damaged: the seed at "${path}" is not text`);
}

export function wrongField(path: string): Refusal {
  const shown = path.length > LONGEST_PATH ? `…${path.slice(-LONGEST_PATH)}` : path;
  return new Refusal(`is damaged: "${shown}" is missing or wrong`);
}
