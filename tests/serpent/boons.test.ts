import { expect, test } from 'vitest';
import { platesOf } from '../../src/content/bosses/serpent/plates';
import { FLOOR, FULL_HEALTH, headBox, TELL_TICKS } from '../../src/content/bosses/serpent/serpentState';
import { range } from '../../src/engine/core/lists';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { OFFERED, showings } from '../support/powers';
import { Fight, lairOf } from './lair';

const lair = lairOf('wounds');

const lossOf = (fight: Fight) => FULL_HEALTH - fight.serpent.hp;

/** Stands the player facing the fallen head, from some px away. The boons are given only then. */
function atOpening(boons: string[], gap = 70, property = null) {
  const fight = new Fight(lair).provoke('dive');
  fight.state.crates = [];
  fight.game.isInvincible = true;
  fight.until('open');
  fight.game.isInvincible = false;
  fight.player.facing = 1;
  return fight.standAt({ x: fight.serpent.snake.head.x - gap, y: FLOOR }).armed({ boons, property });
}

/** A hit from the air on the fallen head, which is one more link. */
function headLink(boons: string[], links = 0) {
  const fight = atOpening(boons);
  fight.state.chain.links = links;
  return fight.hold('jump', 3).tap('attack');
}

/** The player stands under a dive. `prepare` comes just before it lands. */
function bitten(boons: string[], prepare: (fight: Fight) => unknown = () => null) {
  const fight = new Fight(lair).armed({ boons }).provoke('dive');
  fight.until('strike');
  prepare(fight);
  fight.holdUntil([], () => fight.player.safeTicks > 0);
  return fight;
}

/** Breaks the shells of so many plates in a flight. */
function ridden(boons: string[], plates: number, prepare: (fight: Fight) => unknown = () => null) {
  const fight = new Fight(lair).armed({ boons }).offered();
  prepare(fight);
  for (const index of range(plates)) fight.over(platesOf(fight.serpent)[index].body).hold('attack', 7);
  return fight;
}

function having(fight: Fight, part: object, fields: object) {
  Object.assign(part, fields);
  return fight;
}

function strikeWith(boons: string[], partOf: (fight: Fight) => object, fields: object) {
  const fight = atOpening(boons);
  return having(fight, partOf(fight), fields).tap('attack');
}

const burning = ({ serpent }: Fight) => serpent.burning;
const chill = ({ serpent }: Fight) => serpent.chill;
const healed = (fight: Fight) => fight.eventsOf('heal').length;
const unhurt = ({ player }: Fight) => -player.wounds;
const alive = ({ player }: Fight) => Number(!player.dead);
const height = ({ player }: Fight) => -player.body.y;

/** For each boon, a moment in which it should act, and what there should be more of if it has. */
const TRIALS: Record<string, [(boons: string[]) => Fight, (fight: Fight) => number]> = {
  doubleJump: [(boons) => atOpening(boons, 200).hold('jump', 20).tap('jump').hold('jump', 15), height],
  glide: [(boons) => atOpening(boons, 200).hold('jump', seconds(0.8)), height],
  cuttingDash: [(boons) => atOpening(boons, 120).tap('dash').wait(20), lossOf],
  stomp: [
    (boons) => {
      const fight = atOpening(boons);
      return fight.over(headBox(fight.serpent)).wait(20);
    },
    lossOf,
  ],
  crescendo: [(boons) => strikeWith(boons, ({ state }) => state.chain, { links: 3 }), lossOf],
  shootingStar: [(boons) => headLink(boons).wait(20), lossOf],
  lifeline: [(boons) => bitten(boons, ({ state }) => (state.chain.links = 3)), unhurt],

  sunblade: [(boons) => atOpening(boons, 200).tap('attack').wait(30), lossOf],
  tinder: [headLink, burning],
  cometTail: [(boons) => atOpening(boons).tap('dash'), burning],
  bellows: [(boons) => strikeWith(boons, ({ serpent }) => serpent, { burning: seconds(1) }), lossOf],
  wildfire: [(boons) => ridden(boons, 1, ({ serpent }) => (serpent.burning = seconds(1))), lossOf],
  salamander: [
    (boons) => {
      const fight = atOpening(boons, 70, 'burning');
      fight.player.wounds = 3;
      // Each blow starts a new fire, as the last is put out.
      range(seconds(2)).forEach(() => having(fight, fight.serpent, { burning: 0 }).hold('attack', 1));
      return fight;
    },
    healed,
  ],

  coldSnap: [(boons) => atOpening(boons, 120).tap('dash').wait(20), chill],
  hail: [(boons) => atOpening(boons).wait(1), (fight) => lossOf(fight) * chill(fight)],
  snowdrift: [
    (boons) => {
      const fight = atOpening(boons);
      return fight.standAt({ x: fight.player.body.center.x, y: FLOOR - 2 * BLOCK }).wait(30);
    },
    (fight) => lossOf(fight) * chill(fight),
  ],
  shatter: [(boons) => atOpening(boons, 70, 'freezing').hold('attack', 30), lossOf],
  frostbite: [(boons) => atOpening(boons, 70, 'freezing').tap('attack').wait(60), lossOf],
  splinters: [(boons) => atOpening(boons, 70, 'freezing').tap('attack').wait(20), lossOf],

  shockwave: [(boons) => atOpening(boons, 190).hold('jump', 8).tap(['down', 'attack']).wait(30), lossOf],
  thorns: [bitten, lossOf],
  powderKeg: [(boons) => ridden(boons, 1), lossOf],
  fireworks: [(boons) => headLink(boons, 2), lossOf],
  partingGift: [(boons) => atOpening(boons).tap('dash').wait(seconds(1)), lossOf],
  blackPowder: [(boons) => headLink(['fireworks', ...boons], 2), burning],

  harvest: [(boons) => ridden(boons, 8), ({ state }) => state.loot.length],
  prospector: [headLink, ({ state }) => state.run.embers],
  hoard: [(boons) => strikeWith(boons, ({ state }) => state.run, { embers: 100 }), lossOf],
  payday: [
    (boons) => {
      const fight = atOpening(boons, 200);
      return having(fight, fight.state.chain, { links: 3 }).wait(seconds(1.6));
    },
    lossOf,
  ],
  ransom: [
    (boons) => bitten(boons, ({ state }) => ((state.player.wounds = 5), (state.run.embers = 50))),
    alive,
  ],
  warmPurse: [
    (boons) =>
      ridden(
        ['prospector', ...boons],
        8,
        ({ player, state }) => ((player.wounds = 3), (state.chain.links = 30)),
      ),
    healed,
  ],

  might: [(boons) => atOpening(boons).tap('attack'), lossOf],
  patience: [(boons) => atOpening(boons).tap('attack'), lossOf],
  whirlwind: [(boons) => atOpening(boons, -70).tap('attack'), lossOf],
  vigour: [(boons) => bitten(boons, ({ player }) => (player.wounds = 5)), alive],
  bubble: [bitten, unhurt],
  riposte: [
    (boons) => {
      const fight = new Fight(lair).armed({ boons }).provoke('spit');
      fight.until('tell');
      const { side, snake } = fight.wait(TELL_TICKS - 3).serpent;
      fight.player.facing = side;
      return fight.standAt({ x: snake.head.x - side * 70, y: FLOOR }).tap('attack');
    },
    lossOf,
  ],
};

test.each(OFFERED)('%s acts in the fight, and shows that it does', (boon) => {
  const [stage, measure] = TRIALS[boon];
  const [without, withIt] = [stage([]), stage([boon])];
  expect(measure(withIt)).toBeGreaterThan(measure(without));
  expect(showings(withIt, boon)).not.toEqual([]);
});

test.each([
  ['tinder', 'attack'],
  ['coldSnap', 'dash'],
] as const)('%s makes no show on a plate, which no element takes hold of', (boon, key) => {
  const fight = new Fight(lair).armed({ boons: [boon] }).offered();
  const { x, y, height } = platesOf(fight.serpent)[2].body;
  Object.assign(fight.standAt({ x: x - 10, y: y + height }).player, { grounded: false, facing: 1 });
  expect(showings(fight.tap(key).wait(3), boon)).toEqual([]);
});
