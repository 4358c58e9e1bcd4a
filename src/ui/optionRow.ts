import type { Side } from '../engine/core/geometry';
import { at } from '../engine/core/lists';
import { span } from '../platform/display/elements';
import type { Choice } from './menuList';

/** A row with a value between two arrows. */
export function optionRow(name: string, shown: () => string, step: (side: Side) => void): Choice {
  const value = span('value');
  return {
    label: span('setting', name, span('stepper', span('less', '< '), value, span('more', ' >'))),
    choose: () => step(1),
    adjust: step,
    refresh: () => (value.textContent = shown()),
  };
}

/** The next value to one side, round and round. */
export function beside<Value>(values: readonly Value[], value: Value, side: Side): Value {
  return at(values, (values.indexOf(value) + side) % values.length);
}
