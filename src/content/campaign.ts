import { at } from '../engine/core/lists';
import type {
  LairStage,
  LootTables,
  ShopTables,
  WorldContent,
  WorldStage,
} from '../generation/world/recipes';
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
import { heartstone } from './pickups/heartstone';
import { life } from './pickups/life';
import { potion } from './pickups/potion';
import { purse } from './pickups/purse';
import { defeat } from './quests/defeat';
import { deliver } from './quests/deliver';
import { visit } from './quests/visit';

/** The Adventure, world by world. A device says for itself how common it is in each. */
const WORLDS: readonly WorldStage[] = [
  {
    teaches: true,
    stories: 2,
    difficulty: 0.25,
    crowding: [2, 3],
    species: { count: 3, budget: 3 },
    highLines: { dashOdds: 0.55, isOverSafeGround: true },

    ambushes: [2],
    rooms: 2,
    errands: 2,
    wealth: 1,
    eliteOdds: 0.1,
    guardianHealth: 32,

    gateSwitch: 'lever',
  },
  {
    stories: 2,
    asksForSkills: true,
    difficulty: 0.9,
    harrying: 0.8,
    harriers: 2,
    barrels: 2,
    crowding: [3, 4],
    species: { count: 4, budget: 5, foilsBouncing: true },
    highLines: { dashOdds: 0.85 },

    ambushes: [2, 3],
    rooms: 3,
    errands: 2,
    wealth: 1.3,
    isTwisted: true,
    eliteOdds: 0.4,
    guardianHealth: 44,

    gateSwitch: 'plate',
  },
  {
    stories: 3,
    asksForSkills: true,
    difficulty: 1,
    harrying: 0.9,
    harriers: 2,
    barrels: 3,
    crowding: [4, 4],
    species: { count: 4, budget: 6, foilsBouncing: true },
    highLines: { dashOdds: 0.9 },

    ambushes: [3, 3, 4],
    rooms: 3,
    errands: 2,
    wealth: 1.6,
    isTwisted: true,
    eliteOdds: 0.65,
    guardianHealth: 68,

    gateSwitch: 'lever',
  },
];

export const CAMPAIGN: readonly (WorldStage | LairStage)[] = [
  ...WORLDS,
  { title: 'the lair', boss: serpent },
];

export const LAIR_DOOR: WorldContent['lairDoor'] = { title: 'The lair', text: 'The serpent is waiting.' };

/** The most that crowd one battleground. */
const THRONG = 6;

/** Endless begins as the Adventure does. From there on its worlds grow more crowded, and its guardians and prices greater. */
export function worldStage(stage: number): WorldStage {
  const last = at(WORLDS, -1);
  const beyond = stage + 1 - WORLDS.length;
  const crowded = (count: number): number => Math.min(THRONG, count + Math.floor(beyond / 3));
  return (
    WORLDS[stage] ?? {
      ...last,
      crowding: [crowded(last.crowding[0]), crowded(last.crowding[1])],
      ambushes: last.ambushes.map(crowded),
      eliteOdds: Math.min(1, last.eliteOdds + 0.08 * beyond),
      guardianHealth: last.guardianHealth + 20 * beyond,
      wealth: last.wealth + 0.4 * beyond,
    }
  );
}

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
    { kind: blaster.kind, count: 4, odds: 5 },
    { kind: bomb.kind, count: 1, odds: 5 },
    { kind: purse.kind, count: 5, odds: 4 },
    { kind: heart.kind, count: 1, odds: 1 },
  ],
  treasures: [
    { kind: potion.kind, count: 1 },
    { kind: purse.kind, count: 25 },
    { kind: blaster.kind, count: 12 },
    { kind: bomb.kind, count: 4 },
  ],
  shortCut: { kind: heart.kind, count: 2 },
  wages: {
    embers: { kind: purse.kind, count: 30 },
    goods: [
      { kind: potion.kind, count: 1 },
      { kind: bomb.kind, count: 4 },
      { kind: blaster.kind, count: 12 },
    ],
  },
};

export const SHOP: ShopTables = {
  weapon: 90,
  boon: 110,
  restock: 20,
  gear: [
    { prize: { kind: potion.kind, count: 1 }, price: 75 },
    { prize: { kind: bomb.kind, count: 4 }, price: 35 },
    { prize: { kind: blaster.kind, count: 12 }, price: 40 },
  ],
  staples: [
    { prize: { kind: life.kind, count: 1 }, price: 550 },
    { prize: { kind: heartstone.kind, count: 1 }, price: 125 },
  ],
  gifts: [
    { kind: potion.kind, count: 1 },
    { kind: bomb.kind, count: 3 },
    { kind: blaster.kind, count: 8 },
    { kind: purse.kind, count: 30 },
  ],
  prizes: [
    { kind: potion.kind, count: 1 },
    { kind: heartstone.kind, count: 1 },
    { kind: purse.kind, count: 120 },
  ],
};
