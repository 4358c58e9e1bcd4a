// Every look, theme and sound of the game, by name.
import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import { MENU_THEME } from '../../src/content/menuTheme.look';
import { PUZZLE_SOUNDS, PUZZLE_THEME } from '../../src/games/2048/puzzleSounds';
import { ARENA_SOUNDS, ARENA_THEME } from '../../src/games/arena/arenaSounds';
import { HERO, VILLAGER } from '../../src/generation/art/creatures/creatures';
import { lookOf } from '../../src/generation/art/look';
import { SOUNDS } from '../../src/platform/audio/sounds';

export const THEMES = Object.fromEntries(
  [
    ...[...LOOKS.biomes.all, ...LOOKS.bosses.all].map(({ kind, music }) => ({ name: kind, style: music })),
    MENU_THEME,
    PUZZLE_THEME,
    ARENA_THEME,
  ].map((theme) => [theme.name, theme]),
);

const ownSounds = [
  ...LOOKS.effects.all.map(({ kind, sound }) => [kind, sound]),
  ['giant death', LOOKS.enemies.all.find(({ death }) => death).death.sound],
  ...LOOKS.weapons.all.map(({ kind, swing }) => [kind, swing.sound]),
  ...LOOKS.shots.all.map(({ kind, fired }) => [kind, fired.sound]),
  ...LOOKS.pickups.all.map(({ kind, sound }) => [kind, sound]),
  ...LOOKS.machines.all.map(({ kind, hum }) => [`${kind} hum`, hum]),
  ...[...LOOKS.devices.all, ...LOOKS.machines.all].flatMap(({ kind, acts = {} }) =>
    Object.entries(acts).map(([act, { sound }]) => [`${kind} ${act}`, sound]),
  ),
];

export const ALL_SOUNDS = {
  ...SOUNDS,
  ...PUZZLE_SOUNDS,
  ...ARENA_SOUNDS,
  ...Object.fromEntries(ownSounds.filter(([, sound]) => sound)),
};

const isDrawnFromTraits = ({ kind }) =>
  CONTENT.species.kinds.includes(kind) || CONTENT.enemies.get(kind).isMassive;

/** Those that have a drawing of their own. A species and its giant are drawn from their traits. */
export const CREATURES = Object.fromEntries(
  [HERO, ...LOOKS.enemies.all.filter((art) => !isDrawnFromTraits(art)), VILLAGER].map((art) => [
    art.kind,
    art,
  ]),
);

export const CREATURE_COLOURS = Object.fromEntries(
  Object.values(CREATURES).map(({ kind, colour }) => [kind, colour]),
);

/** The Adventure's. Only one is ever in a world, in the place of the plain player. */
export const HERO_ARTS = Object.fromEntries(LOOKS.heroes.all.map(({ kind, art }) => [kind, art]));

export const HERO_COLOURS = Object.fromEntries(LOOKS.heroes.all.map(({ kind, art }) => [kind, art.colour]));

export function lookIn(seed, { index, biome }) {
  return lookOf(seed, index, LOOKS.biomes.get(biome));
}

/** By the attack, which gives a species its colour. */
export const SPECIES_COLOURS = Object.fromEntries(
  CONTENT.species.all.map(({ kind, traits }) => [traits[1], LOOKS.enemies.get(kind).colour]),
);
