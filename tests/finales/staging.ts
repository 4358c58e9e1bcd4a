import { Autopilot } from '../../src/autopilot/autopilot';
import { type PilotName, SKILLS } from '../../src/autopilot/skill';
import { CONTENT } from '../../src/content/content';
import { giantKind, giantOf } from '../../src/content/finales/guardian';
import type { GuardianMove } from '../../src/content/finales/guardianMoves';
import type { Action } from '../../src/engine/core/input';
import { range } from '../../src/engine/core/lists';
import { Registry } from '../../src/engine/core/registry';
import { seconds } from '../../src/engine/core/units';
import { isInFinale } from '../../src/engine/simulation/finale';
import { createGame } from '../../src/engine/simulation/newGame';
import { sendBack } from '../../src/engine/simulation/player';
import { openGate } from '../../src/engine/simulation/triggers';
import type { RoutedWorld } from '../../src/engine/world';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { Play } from '../support/level';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';

/** The first of the sample worlds that end with a finale. */
export function worldsEndingIn(finale: string, count: number, stage: number, biome?: string) {
  return range(100)
    .map(sampleSeed)
    .filter((seed) => itineraryOf(CONTENT, seed, stage).finale.kind === finale)
    .filter((seed) => !biome || itineraryOf(CONTENT, seed, stage).biome.kind === biome)
    .slice(0, count)
    .map((seed) => sharedWorld(seed, 'adventure', stage));
}

/** A game at the start of its world's finale, with the gates open, no twist and no other creature about. */
export function atFinale(routed: RoutedWorld): Play {
  const game = createGame(CONTENT, { ...routed, world: { ...routed.world, twist: undefined } }, 'adventure');
  const { state, world } = game;
  world.gates.forEach((_, index) => openGate(game, index));
  state.enemies = state.enemies.filter(({ name }) => name === world.finale.foe);
  sendBack(game, world.finale.start);
  return new Play(game);
}

/** The key that leads into the finale. */
export function onward({ game }: Play): Action {
  return game.world.finale.side > 0 ? 'right' : 'left';
}

/** Lets a pilot play until something is so, for so many ticks at most. */
export function playUntil(play: Play, pilot: PilotName, isSo: () => unknown, limit = seconds(120)): Play {
  const autopilot = new Autopilot(play.game, SKILLS[pilot]);
  for (let left = limit; left > 0 && !isSo(); left--) play.hold([...autopilot.keys()], 1);
  return play;
}

/** Has a guardian make one move so many times, and counts those that a pilot gets through unhurt. With no pilot, the player stands still. */
export function answersTo(
  move: GuardianMove,
  routed: RoutedWorld,
  pilot: PilotName | null,
  times: number,
): number {
  const { foe } = routed.world.finale;
  const species = routed.world.enemies.find(({ name }) => name === foe).kind;
  const giant = giantOf(
    CONTENT.species.all.find(({ kind }) => giantKind(kind) === species),
    () => [move, move, move],
  );
  const play = atFinale(routed);
  play.game.content = { ...CONTENT, enemies: new Registry('enemy', [giant]) };
  Object.assign(play.enemy(foe), { hp: 10_000, health: 10_000 });
  play.state.run.health = 100;
  const isOver = () => play.events.at(-1)?.tick === play.state.tick && play.eventsOf('windUp').length > times;
  play.hold(onward(play), seconds(1));
  if (pilot) playUntil(play, pilot, isOver, seconds(6 * times));
  // A blow may knock the player out of the room.
  else
    for (let left = seconds(10 * times); left > 0 && !isOver(); left--)
      play.hold(isInFinale(play.game) ? [] : onward(play), 1);

  const begun = play.eventsOf('windUp').map(({ tick }) => tick);
  const wounds = play.eventsOf('hit', 'player').map(({ tick }) => tick);
  return begun.slice(1).filter((next, index) => !wounds.some((tick) => tick >= begun[index] && tick < next))
    .length;
}
