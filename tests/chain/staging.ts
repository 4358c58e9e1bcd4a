import { CONTENT } from '../../src/content/content';
import { adventureFrom } from '../adventure/arenas';
import { placeOf, placesOf } from '../support/level';

// Levels for the chain. Beside the usual letters, `o` is a lantern, `b` a barrel and `c` a crate.

/** Every H is of the species `kind`, at its own health unless `health` is given. */
export function chainFrom(
  drawing,
  {
    kind = 'walks+lunges',
    health = CONTENT.enemies.get(kind).health,
    base = 'blade',
    property = null,
    ...options
  } = {},
) {
  const lanterns = placesOf(drawing, 'o').map((place) => ({ ...place, needsDash: false }));
  const furnishings = {
    highLines: [{ from: placeOf(drawing, 'P'), lanterns: lanterns.sort((a, b) => a.column - b.column) }],
    barrels: placesOf(drawing, 'b').map((place) => ({ kind: 'barrel', place })),
    crates: placesOf(drawing, 'c').map((place) => ({ kind: 'bomb', count: 1, place })),
    ...options.furnishings,
  };
  const play = adventureFrom(drawing, { ...options, furnishings, enemies: { kind, health, defence: 0 } });
  play.player.weapon = { base, property, name: base };
  return play;
}

/** A screen with a row of lanterns five blocks apart over this floor, and its exit out of reach. */
export function lanternsOver(floor: string, count: number) {
  const lanterns = `.....${'o....'.repeat(count)}`.padEnd(floor.length, '.');
  const air = '.'.repeat(floor.length);
  return [
    `E${air.slice(1)}`,
    ...Array(9).fill(air),
    lanterns,
    air,
    air,
    air,
    floor,
    ...Array(3).fill('#'.repeat(floor.length)),
  ].join('\n');
}

/** Runs at the first lantern and jumps, with the strike held. */
export function takeOff(play) {
  return play.hold('right', 6).hold(['right', 'jump', 'attack'], 20);
}
