import { centreOfCell } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { isKill } from '../../engine/events';
import { heart } from '../pickups/heart';
import { playEffect } from '../powers';

const ODDS = 1 / 8;

export const harvest = defineBoon({
  kind: 'harvest',
  title: 'Harvest',
  text: 'One in eight of the enemies that you defeat leaves a heart.',
  family: 'embers',
  liking: 6,
  react(game, event) {
    const { state } = game;
    if (!isKill(event) || !state.random.chance(ODDS)) return;
    state.loot.push({ kind: heart.kind, count: 1, place: event.ground });
    playEffect(game, 'harvest', centreOfCell(event.ground));
  },
});
