import { capitalised } from '../engine/core/text';
import type { Content } from '../engine/definitions';
import type { GameState } from '../engine/state';

/** The causes that the engine has of its own. */
const CAUSES: Readonly<Partial<Record<string, string>>> = {
  fire: 'Fire',
  blast: 'A blast',
  creature: 'A creature',
};

/** What took the last life, as in "Nedo, a giant (hops, spits)". */
export function killerWords(content: Content, { kind, name }: NonNullable<GameState['killer']>): string {
  const { enemies, traits, devices, machines, finales } = content;
  if (enemies.kinds.includes(kind)) {
    const type = enemies.get(kind);
    const marks = type.traits?.map((trait) => traits.get(trait).title.toLowerCase()).join(', ');
    return `${name ?? 'A creature'}${type.size ? ', a giant' : ''}${marks ? ` (${marks})` : ''}`;
  }
  const device = [...devices.all, ...machines.all].find((it) => it.kind === kind);
  if (device) return device.title;
  const words = kind.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  if (name) return `${name}, the ${words}`;
  return CAUSES[kind] ?? (finales.kinds.includes(kind) ? `The ${words}` : capitalised(words));
}
