import { centreOf } from '../core/geometry';
import type { Input } from '../core/input';
import { at } from '../core/lists';
import type { Game } from '../definitions';
import type { GameEvent } from '../events';
import type { Interlude, Task } from '../state';
import { endChain, followChain, updateChain } from './chain';
import { crumble, rebuild } from './changingBlocks';
import { updateDialogue } from './dialogue';
import { updateFires } from './elements';
import { shove, updateEnemy } from './enemies';
import { updateErrands } from './errands';
import { updateBombs } from './explosives';
import { updateFinale } from './finale';
import { cueScene, updateBoonChoice, updateCutscene } from './interludes';
import { updateItem } from './items';
import { updateMachines } from './machinery';
import { hasNextWorld } from './newGame';
import { collectLoot } from './pickups';
import { restart, updatePlayer } from './player';
import { updateShots } from './projectiles';
import { isWorldDone, updateQuests } from './quests';
import { updateRooms } from './rooms';
import { postpone, takeDue } from './schedule';
import { powersOf, statOf } from './stats';
import { awake, unloadTiles } from './streaming';
import { letLoose, openGate, updateTriggers } from './triggers';
import { updateVault } from './vault';
import { updateVillager } from './villagers';

/** The whole of the rules: one tick's input changes the state, and gives what happened. */
export function tick(game: Game, input: Input): GameEvent[] {
  const { state } = game;
  game.events = [];
  if (state.outcome || state.awaitsWorld) return game.events;

  state.tick++;
  if (state.interlude) {
    postpone(state);
    if (state.interlude.kind === 'vault') state.run.stoppedTicks++;
    if (state.boss) game.content.bosses.get(state.boss.kind).perform(game, state.boss);
    updateInterlude(game, state.interlude, input);
    answerEvents(game, 0);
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
  updateAction(game, input);
  const answered = game.events.length;
  updateTriggers(game);
  collectLoot(game);
  updateQuests(game);
  updateErrands(game);
  updateRooms(game);
  updateFinale(game);
  answerEvents(game, answered);
  // Nothing answers the world's end, so that no blow is struck after it.
  if (!state.outcome && !state.interlude && isWorldDone(game)) finishWorld(game);
}

/** The part of a tick in which things move and fight. The autopilot runs it on a copy, to see what a move would lead to. */
export function updateAction(game: Game, input: Input): void {
  const { state } = game;
  game.blocks.time = ++state.clock;
  shove(game, awake(state, state.enemies));
  updatePlayer(game, input);
  for (const enemy of awake(state, state.enemies)) updateEnemy(game, enemy);
  for (const villager of awake(state, state.villagers)) updateVillager(game, villager);
  for (const item of awake(state, state.items)) updateItem(game, item);
  if (state.boss) game.content.bosses.get(state.boss.kind).update(game, state.boss);
  updateMachines(game);
  updateShots(game);
  updateBombs(game);
  updateFires(game);
  updatePowers(game);
  // A link or a wound of this tick counts before the chain can run out.
  answerEvents(game, 0);
  const answered = game.events.length;
  updateChain(game);
  answerEvents(game, answered);
}

function updateInterlude(game: Game, interlude: Interlude, input: Input): void {
  interlude.ticks++;
  switch (interlude.kind) {
    case 'vault':
      updateVault(game, interlude, input);
      break;
    case 'boons':
      updateBoonChoice(game, interlude, input);
      break;
    case 'dialogue':
      updateDialogue(game, interlude, input);
      break;
    case 'cutscene':
      updateCutscene(game, interlude, input);
      break;
  }
}

function updatePowers(game: Game): void {
  const { dead, boonTimers } = game.state.player;
  if (dead) return;
  for (const kind in boonTimers) if (boonTimers[kind]) boonTimers[kind]--;
  const strength = statOf(game, 'strength');
  for (const power of powersOf(game)) power.update?.(game, strength);
}

/** Tells the chain and the powers of the tick's events from an index on, and of all that those set off. */
function answerEvents(game: Game, first: number): void {
  const { events, state, rules } = game;
  if (first === events.length) return;
  const [powers, strength] = [state.player.dead ? [] : powersOf(game), statOf(game, 'strength')];
  // The list grows as it is read.
  for (let index = first; index < events.length; index++) {
    const event = at(events, index);
    if (rules.isAdventure) followChain(game, event);
    for (const power of powers) power.react?.(game, event, strength);
  }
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

/** A world that is done leads to a camp, or wins the game. */
function finishWorld(game: Game): void {
  const { state } = game;
  const centre = centreOf(state.player.body);
  endChain(game, 'chainPaid');
  state.run.finales++;
  state.run.spareTicks += Math.max(0, state.par - state.clock);
  if (hasNextWorld(game)) {
    state.awaitsWorld = true;
    game.events.push({ kind: 'worldDone', at: centre });
  } else {
    state.outcome = 'won';
    game.events.push({ kind: 'win', at: centre });
  }
}
