import type { Input } from '../core/input';
import { updateBombs } from './projectiles';
import { openGate } from '../../simulation/adventure/gates';
import { finishWorld } from '../../simulation/adventure/journey';
import { collectLoot } from '../../simulation/adventure/loot';
import { updateShots } from '../../simulation/adventure/shots';
import { letLoose, updateTriggers } from './triggers';
import { flyBoomerang } from '../../content/boons/boomerang';
import { updateBoons } from './boons';
import { crumble, rebuild } from './changingBlocks';
import { updateEnemy } from './enemies';
import type { GameEvent } from '../events';
import type { Game } from './newGame';
import { cueScene } from './interludes';
import { updateInterlude } from './interlude';
import { updateItem } from './items';
import { restart, updatePlayer } from './player';
import { isWorldDone, updateQuests } from './quests';
import { postpone, takeDue, type Task } from './schedule';
import { updateSerpent } from '../../content/bosses/serpent/fight';
import { performSerpent } from '../../content/bosses/serpent/cutscenes';
import { shove } from '../../simulation/shoving';
import { awake, unloadTiles } from './streaming';
import { updateVillager } from '../../simulation/villagers/update';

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
