import { seconds } from '../../engine/core/units';
import type { GameEvent } from '../../engine/events';
import type { GameState } from '../../engine/state';
import type { Move } from '../../games/2048/rules/move';
import type { Sound } from './sounds';

/** Ticks between the sounds of something that goes on. */
const STRIDE = seconds(0.2);
/** px/s. A player who creeps makes no sound. */
const AUDIBLE_SPEED = 200;

export function soundOf(event: GameEvent): Sound | null {
  switch (event.kind) {
    case 'jump':
    case 'wallJump':
    case 'land':
      return event.who === 'player' ? event.kind : null;
    case 'hit':
      return event.who === 'player' ? 'hurt' : 'hit';
    case 'death':
      return event.who === 'player' ? 'die' : 'kill';
    case 'serpent':
      return `serpent ${event.deed}`;
    case 'notice':
      return event.who === 'yellow' ? null : 'notice';
    case 'loot':
      return event.loot === 'life' ? 'life' : 'loot';
    case 'select':
    case 'nextGear':
      return 'menuMove';
    case 'worldDone':
      return 'win';
    // Each of these comes with another event that is heard.
    case 'vanish':
    case 'visit':
      return null;
    default:
      return event.kind;
  }
}

/** Hears what the simulation has no event for: running, sliding, a fuse, a vault's numbers, a talk's start and end. */
export class Foley {
  private stride = 0;
  private move: Move | null = null;
  private isAtPanel = false;

  /** The sounds since the last call. */
  follow({ tick, player, bombs, interlude, outcome }: GameState): Sound[] {
    const sounds: Sound[] = [];
    const stride = Math.floor(tick / STRIDE);
    if (stride !== this.stride && !interlude && !outcome && !player.dead) {
      if (player.grounded && Math.abs(player.body.velocity.x) > AUDIBLE_SPEED) sounds.push('step');
      if (player.sliding) sounds.push('scrape');
      if (player.gliding) sounds.push('glide');
      if (bombs.length > 0) sounds.push('fuse');
    }
    const move = interlude?.kind === 'vault' ? interlude.lastMove : null;
    if (move && move !== this.move) sounds.push(move.merges.length > 0 ? 'merge' : 'slide');
    const isAtPanel = interlude?.kind === 'vault' || interlude?.kind === 'dialogue';
    if (isAtPanel !== this.isAtPanel) sounds.push(isAtPanel ? 'panelOpen' : 'panelClose');
    Object.assign(this, { stride, move, isAtPanel });
    return sounds;
  }
}
