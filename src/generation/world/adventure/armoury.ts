import { at } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import type { Content } from '../../../engine/definitions';
import type { Ware, Weapon } from '../../../engine/world';
import type { Namer } from '../names';

/** Weapons with a property each, no two alike in either part. The first has a given base, if one is. */
export function drawWeapons(
  { weapons, properties }: Content,
  random: Random,
  namer: Namer,
  count: number,
  first?: string,
): Weapon[] {
  const bases = random
    .shuffled(weapons.all.filter(({ title }) => title))
    .sort((a, b) => Number(b.kind === first) - Number(a.kind === first));
  return random
    .shuffled(properties.all)
    .slice(0, count)
    .map((property, index) => {
      const { kind, title = '' } = at(bases, index);
      return { base: kind, property: property.kind, name: `${namer.next()}'s ${property.title} ${title}` };
    });
}

export function weaponWare(content: Content, random: Random, namer: Namer): Ware {
  return { sort: 'weapon', weapon: at(drawWeapons(content, random, namer, 1), 0) };
}
