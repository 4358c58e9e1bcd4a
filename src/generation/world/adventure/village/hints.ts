// Every hint is worded from a fact, and every fact is read off the finished world.
import type { Place } from '../../../../engine/core/geometry';
import { at } from '../../../../engine/core/lists';
import type { Random } from '../../../../engine/core/random';
import type { Content } from '../../../../engine/definitions';
import { type Fact, frontOf, type Trigger, type World } from '../../../../engine/world';
import { phrase } from './grammar';

/** A finished world, and the dice for what is said in it. */
export interface Hearsay {
  content: Content;
  world: World;
  random: Random;
}

/** Blocks within which a thing is close by, and beyond which it is far. A view is 24 across. */
const NEAR = 6;
const FAR = 48;

const WORDING: Readonly<Record<Fact['about'], (where: string, name: string) => string>> = {
  secret: (where) =>
    `[There is a cracked wall|One wall sounds hollow] ${where}. [I would never hit it. You might.|Knock. Knock hard.|It was like that when I leaned on it.|You did not hear it from me.]`,
  lever: (where) =>
    `The lever for the gate is ${where}. [Nobody recalls why we put it there.|Pull, not push. I lost a day to that.]`,
  plate: (where) =>
    `A plate ${where} opens the gate. [Tread on it, then look lively.|It is not the kind you eat off.]`,
  ambush: (where) =>
    `[Something lies in wait|There is an ambush] ${where}. [Do act surprised.|They have been rehearsing all week.]`,
  item: (where, name) =>
    `${name} is the parcel that everyone is after. It was left ${where}. [I would go, but my knees.|Wipe it first.]`,
  elite: (where, name) =>
    `${name} is an elite, and lives ${where}. [Never flinches. Never says hello.|Thick outline, thicker head.]`,
  room: (where, name) =>
    `You will find ${name} ${where}. [Read the terms first.|I looked, and thought better of it.|It is worth the price. Probably.]`,
};

export function factsOf(content: Content, { secrets, triggers, items, enemies, rooms }: World): Fact[] {
  return [
    ...secrets.map(({ cracks }): Fact => ({ about: 'secret', place: frontOf(at(cracks, 0)) })),
    ...triggers.flatMap(factsOfTrigger),
    ...enemies
      .filter(({ elite }) => elite)
      .map(({ name, home }): Fact => ({ about: 'elite', name, place: home })),
    ...items.map(({ name, home }): Fact => ({ about: 'item', name, place: home })),
    ...rooms.map(({ kind, place }): Fact => ({
      about: 'room',
      place,
      name: `the ${content.rooms.get(kind).title.toLowerCase()}`,
    })),
  ];
}

/** As told by one who stands at `from`. */
export function wordHint(random: Random, { about, place, name = '' }: Fact, from: Place): string {
  return phrase(random, WORDING[about](bearing(from, place), name));
}

function factsOfTrigger({ by, area, script }: Trigger): Fact[] {
  const place = { column: area.column + Math.floor(area.columns / 2), row: area.row + area.rows - 1 };
  const does = (kind: string): boolean => script.some(({ deed }) => deed.kind === kind);
  if (by === 'area') return does('ambush') ? [{ about: 'ambush', place }] : [];
  return does('openGate') ? [{ about: by, place }] : [];
}

function bearing(from: Place, to: Place): string {
  const way = (blocks: number, less: string, more: string): string[] =>
    Math.abs(blocks) <= NEAR ? [] : [`${Math.abs(blocks) > FAR ? 'far ' : ''}${blocks < 0 ? less : more}`];
  const ways = [
    ...way(to.column - from.column, 'off to the left', 'off to the right'),
    ...way(to.row - from.row, 'up above', 'down below'),
  ];
  return ways.join(', and ') || 'close by';
}
