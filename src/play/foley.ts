import { overlaps, padded } from '../engine/core/geometry';
import { BLOCK, seconds } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import type { GameEvent } from '../engine/events';
import { deathLookOf, effectOf, isContentEvent, type Looks } from '../objects/looks';
import type { Sound } from '../platform/audio/sounds';

/** Ticks between the sounds of something that goes on. */
const STRIDE = seconds(0.2);
/** px/s. A player who creeps makes no sound. */
const AUDIBLE_SPEED = 200;

/** px within which a machine's hum is heard. */
const EARSHOT = 3 * BLOCK;

export function soundOf(event: GameEvent, looks: Looks): Sound | null {
  if (isContentEvent(event)) return effectOf(event, looks).sound ?? null;
  switch (event.kind) {
    case 'jump':
    case 'wallJump':
    case 'land':
      return event.who === 'player' ? event.kind : null;
    case 'hit':
      return event.who === 'player' ? 'hurt' : 'hit';
    case 'death':
      return event.who === 'player' ? 'die' : (deathLookOf(looks, event.who)?.sound ?? 'kill');
    case 'loot':
      return looks.pickups.get(event.loot).sound ?? 'loot';
    case 'chainPaid':
    case 'chainLost':
      return event.extra > 0 ? event.kind : null;
    case 'select':
    case 'nextGear':
      return 'menuMove';
    case 'worldDone':
      return 'win';
    // It comes with an appearance, which is heard.
    case 'vanish':
      return null;
    default:
      return event.kind;
  }
}

/** Hears what the simulation has no event for: running, sliding, a fuse, a hum, a vault's lock, a talk's start and end. */
export class Foley {
  private stride = 0;
  private attempt: unknown;
  private isAtPanel = false;

  constructor(private readonly looks: Looks) {}

  /** The sounds since the last call. */
  follow({ state: { tick, player, bombs, interlude, outcome }, blocks }: Game): Sound[] {
    const sounds: Sound[] = [];
    const stride = Math.floor(tick / STRIDE);
    if (stride !== this.stride && !interlude && !outcome && !player.dead) {
      if (player.grounded && Math.abs(player.body.velocity.x) > AUDIBLE_SPEED) sounds.push('step');
      if (player.sliding) sounds.push('scrape');
      if (player.gliding) sounds.push('glide');
      if (bombs.some(({ isLit }) => isLit)) sounds.push('fuse');
      const near = blocks.machines.filter(({ sweep }) => overlaps(sweep, padded(player.body, EARSHOT)));
      sounds.push(
        ...new Set(
          near.map(({ type }) => this.looks.machines.get(type.kind).hum).filter((hum) => hum !== undefined),
        ),
      );
    }
    const attempt = interlude?.kind === 'vault' ? interlude.attempt : undefined;
    const worked = attempt !== undefined && attempt !== this.attempt && this.looks.lock.soundOf(attempt);
    if (worked) sounds.push(worked);
    const isAtPanel = interlude?.kind === 'vault' || interlude?.kind === 'dialogue';
    if (isAtPanel !== this.isAtPanel) sounds.push(isAtPanel ? 'panelOpen' : 'panelClose');
    Object.assign(this, { stride, attempt, isAtPanel });
    return sounds;
  }
}
