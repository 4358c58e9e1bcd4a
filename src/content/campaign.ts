import type { LairStage, LootTables, WorldContent, WorldStage } from '../generation/world/recipes';
import { city } from './biomes/city/city';
import { mountains } from './biomes/mountains/mountains';
import { nature } from './biomes/nature/nature';
import { serpent } from './bosses/serpent/serpent';
import { green } from './enemies/green';
import { purple } from './enemies/purple';
import { yellow } from './enemies/yellow';
import { defenceItem, healthItem, speedItem, strengthItem } from './items/squares';
import { blaster } from './pickups/blaster';
import { bomb } from './pickups/bomb';
import { heart } from './pickups/heart';
import { life } from './pickups/life';
import { potion } from './pickups/potion';
import { defeat } from './quests/defeat';
import { deliver } from './quests/deliver';
import { visit } from './quests/visit';

/** The Adventure, world by world. A device says for itself how common it is in each. */
export const CAMPAIGN: readonly (WorldStage | LairStage)[] = [
  {
    teaches: true,
    stories: 2,
    difficulty: 0.25,
    crowding: [2, 2],
    species: { count: 3, budget: 3 },
    highLines: { dashOdds: 0.55, isOverSafeGround: true },

    ambushes: [2],

    gateSwitch: 'lever',
  },
  {
    stories: 2,
    asksForSkills: true,
    difficulty: 0.55,
    crowding: [2, 3],
    species: { count: 4, budget: 5, foilsBouncing: true },
    highLines: { dashOdds: 0.85 },

    ambushes: [2, 3],

    gateSwitch: 'plate',
  },
  {
    stories: 3,
    asksForSkills: true,
    difficulty: 0.85,
    crowding: [2, 3],
    species: { count: 4, budget: 6, foilsBouncing: true },
    highLines: { dashOdds: 0.9 },

    ambushes: [3, 3, 4],

    gateSwitch: 'lever',
  },
  { title: 'the lair', boss: serpent },
];

/** Changing any of this changes the world behind every shared Classic seed. */
export const CLASSIC_WORLD: WorldContent['classic'] = {
  crowding: [5, 10],

  quests: { parts: 6, parcels: 2 },
  roster: {
    enemies: [
      { type: purple, odds: 4 },
      { type: green, odds: 2 },
      { type: yellow, odds: 3 },
    ],
    items: [strengthItem, defenceItem, healthItem, speedItem],
    quests: [defeat, visit, deliver],
    biomes: [city, nature, mountains],
  },
};

export const LOOT: LootTables = {
  crates: [
    { kind: blaster.kind, count: 6, odds: 3 },
    { kind: bomb.kind, count: 2, odds: 3 },
    { kind: potion.kind, count: 1, odds: 1 },
    { kind: heart.kind, count: 2, odds: 4 },
  ],
  treasures: [
    { kind: potion.kind, count: 1 },
    { kind: potion.kind, count: 1 },
    { kind: blaster.kind, count: 12 },
    { kind: bomb.kind, count: 4 },
  ],
  shortCut: { kind: heart.kind, count: 2 },
  prices: [
    { price: { kind: bomb.kind, count: 2 }, words: '2 bombs' },
    { price: { kind: blaster.kind, count: 6 }, words: '6 blaster charges' },
    { price: { kind: potion.kind, count: 1 }, words: 'a potion' },
  ],
  rewards: [
    { reward: { kind: life.kind, count: 1 }, words: 'a life' },
    { reward: { kind: 'boon' }, words: 'a boon' },
  ],
};
