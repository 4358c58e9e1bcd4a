// Games that random keys would hardly ever come to, set up in Node. Each takes the monkey's dice.
import { besideVillager, inSideRoom, screenWith } from '../../e2e/support/staging';
import { CONTENT } from '../../src/content/content';
import type { Random } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { offerBoons } from '../../src/engine/simulation/interludes';
import { statOf } from '../../src/engine/simulation/stats';
import { adventureFrom } from '../../tests/adventure/arenas';
import { atFinale, worldsEndingIn } from '../../tests/finales/staging';
import { ADVENTURE_WORLDS, LAIR_STAGE } from '../../tests/support/content';
import { Rehearsal } from '../rehearsal';

export const anySeed = (random: Random) => String(random.int(1, 1e6));

const anyStage = (random: Random) => random.int(0, ADVENTURE_WORLDS - 1);

function afterUse(game) {
  new Rehearsal(game).tap('use');
  return game;
}

function playedUntil(rehearsal: Rehearsal, condition) {
  if (!rehearsal.autopilotUntil(condition)) throw new Error(`The autopilot never came to ${condition}`);
  return rehearsal.game;
}

/** It has begun, or it would take up no room in a save. */
export const besideExit = () => adventureFrom(screenWith('.PE')).wait(1).game;

export const laterWorld = (random: Random) =>
  Rehearsal.ofStage(anySeed(random), random.int(1, ADVENTURE_WORLDS - 1), { door: random.int(0, 1) }).game;

export function atWare(random: Random) {
  const camp = Rehearsal.ofCamp(anySeed(random), anyStage(random), { embers: 1000 });
  camp.walkTo(random.pick(camp.game.state.offers).place);
  return camp.game;
}

export function boonChoice(random: Random) {
  const game = laterWorld(random);
  offerBoons(game, 'room');
  return game;
}

export const talk = (random: Random) => afterUse(besideVillager(anySeed(random)));

export const vault = () => afterUse(inSideRoom('lockedVault').game);

export const ambush = () => afterUse(inSideRoom('den').game);

export function anySideRoom(random: Random) {
  const { game } = inSideRoom(random.pick(CONTENT.rooms.kinds));
  game.state.run.embers = 1000;
  return game;
}

export const finale = (kind: string) => (random: Random) => {
  const { game } = atFinale(worldsEndingIn(kind, 1, anyStage(random))[0]);
  return playedUntil(new Rehearsal(game), ({ state }) => state.finale.hasBegun);
};

const lair = (random: Random) => Rehearsal.ofStage(anySeed(random), LAIR_STAGE);

export const serpentsEntrance = (random: Random) => playedUntil(lair(random), ({ state }) => state.interlude);

export const serpentsDeath = (random: Random) =>
  playedUntil(lair(random), ({ state }) => state.boss.hp === 0);

/** One bite from its end, with a hunter at hand. */
export function lastBreath() {
  const enemies = { name: 'Hunter', kind: 'walks+lunges' };
  const rehearsal = new Rehearsal(adventureFrom(screenWith('.P.H'), { enemies }).game);
  const { game } = rehearsal;
  game.state.run.lives = 1;
  game.state.player.wounds = statOf(game, 'health') - 1;
  // Nothing notices a player who has not moved.
  rehearsal.hold(['right'], seconds(0.1));
  return game;
}
