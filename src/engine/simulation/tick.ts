import { flyBoomerang } from '../../content/boons/boomerang';
import { performSerpent } from '../../content/bosses/serpent/cutscenes';
import { updateSerpent } from '../../content/bosses/serpent/fight';
import { LAIR_STAGE } from '../../generation/world/stages';
import { centreOf } from '../core/geometry';
import type { Input } from '../core/input';
import type { GameEvent } from '../events';
import { updateBoons } from './boons';
import { crumble, rebuild } from './changingBlocks';
import { shove, updateEnemy } from './enemies';
import { updateInterlude } from './interlude';
import { cueScene, offerBoons } from './interludes';
import { updateItem } from './items';
import type { Game } from './newGame';
import { collectLoot } from './pickups';
import { restart, updatePlayer } from './player';
import { updateBombs, updateShots } from './projectiles';
import { isWorldDone, updateQuests } from './quests';
import { postpone, takeDue, type Task } from './schedule';
import { awake, unloadTiles } from './streaming';
import { letLoose, openGate, updateTriggers } from './triggers';
import { updateVillager } from './villagers';

/** The whole of the rules: one tick's input changes the state, and gives what happened. */
export function tick(game: Game, input: Input): GameEvent[] {
  const { state } = game;
  game.events = [];
  if (state.outcome || state.awaitsWorld) return game.events;

  state.tick++;
  if (state.interlude) {
    postpone(state);
    performSerpent(game);
    updateInterlude(game, state.interlude, input);
  } else {
    updateWorld(game, input);
  }
  return game.events;
}

export function quit({ state }: Game): void {
  state.outcome ??= 'quit';
}

function updateWorld(game: Game, input: Input): void {
  const { state } = game;
  for (const task of takeDue(state)) perform(game, task);
  shove(state.player, awake(state, state.enemies));
  updatePlayer(game, input);
  for (const enemy of awake(state, state.enemies)) updateEnemy(game, enemy);
  for (const villager of awake(state, state.villagers)) updateVillager(game, villager);
  for (const item of awake(state, state.items)) {
    if (item.boomerang) flyBoomerang(game, item, item.boomerang);
    else updateItem(game, item);
  }
  updateSerpent(game);
  updateShots(game);
  updateBombs(game);
  updateBoons(game);
  updateTriggers(game);
  collectLoot(game);
  updateQuests(game);
  if (!state.outcome && !state.interlude && isWorldDone(game)) finishWorld(game);
}

function perform(game: Game, task: Task): void {
  switch (task.kind) {
    case 'restart':
      restart(game);
      break;
    case 'unloadTiles':
      unloadTiles(game);
      break;
    case 'crumble':
      crumble(game, task.place);
      break;
    case 'rebuild':
      rebuild(game, task.place);
      break;
    case 'openGate':
      openGate(game, task.gate);
      break;
    case 'scene':
      cueScene(game, task);
      break;
    case 'ambush':
      letLoose(game, task.enemy);
      break;
  }
}

export function hasNextWorld({ rules, world }: Game): boolean {
  return rules.isAdventure && world.stage < LAIR_STAGE;
}

/** A world that is done leads to a boon and the next, or wins the game. */
export function finishWorld(game: Game): void {
  const at = centreOf(game.state.player.body);
  if (hasNextWorld(game)) {
    offerBoons(game, 'exit');
    game.events.push({ kind: 'worldDone', at });
  } else {
    game.state.outcome = 'won';
    game.events.push({ kind: 'win', at });
  }
}
