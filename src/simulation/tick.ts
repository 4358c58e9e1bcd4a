import type { Input } from '../core/input';
import { crumble, rebuild } from './crumbling';
import { updateEnemy } from './enemies/update';
import type { GameEvent } from './events';
import type { Game } from './game';
import { updateItem } from './items';
import { restart, updatePlayer } from './player';
import { updateQuests } from './quests/quests';
import { takeDue, type Task } from './schedule';
import { shove } from './shoving';
import { awake, unloadTiles } from './streaming';

/** The whole of the rules: one tick's input changes the state, and gives what happened. */
export function tick(game: Game, input: Input): GameEvent[] {
  const { state } = game;
  game.events = [];
  if (state.outcome) return game.events;

  state.tick++;
  for (const task of takeDue(state)) perform(game, task);
  shove(state.player, awake(state, state.enemies));
  updatePlayer(game, input);
  for (const enemy of awake(state, state.enemies)) updateEnemy(game, enemy);
  for (const item of awake(state, state.items)) updateItem(game, item);
  updateQuests(game);
  return game.events;
}

export function quit({ state }: Game): void {
  state.outcome ??= 'quit';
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
  }
}
