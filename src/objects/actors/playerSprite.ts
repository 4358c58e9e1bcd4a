import type Phaser from 'phaser';
import { seconds } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import type { GameEvent } from '../../engine/events';
import { feetOf } from '../../engine/physics/arcade';
import { RUN_SPEED } from '../../engine/physics/movement';
import { healthOf, statOf } from '../../engine/simulation/stats';
import type { Player } from '../../engine/state';
import { handOf } from '../../generation/art/creatures/assembly';
import { HERO } from '../../generation/art/creatures/creatures';
import type { Act } from '../../generation/art/creatures/rig/acts';
import type { Stance } from '../../generation/art/creatures/rig/stance';
import { Depth } from '../depths';
import { dust } from '../effects/bursts';
import type { Burst } from '../effects/particles';
import { figures } from '../figures';
import type { Frame } from '../frame';
import type { Looks } from '../looks';
import { Rank } from '../words/labels';
import type { TickContext } from './actorSprite';
import { CreatureSprite } from './creatureSprite';
import { playerRigInput } from './rigInputs';

/** What the player does at an event, and for how many ticks. */
const GESTURES: Partial<Record<GameEvent['kind'], [Act, number]>> = {
  throw: ['lunge', 8],
  questDone: ['cheer', seconds(0.8)],
  worldDone: ['cheer', seconds(1)],
  boon: ['cheer', seconds(0.6)],
};

/** Ticks between two puffs of dust, and between two of a dash's echoes. */
const EVERY = { step: 9, scrape: 4, echo: 2 };
const FOOTSTEP: Burst = { ...dust(1, 0.7), scale: [0.6, 0.15] };
/** The share of health below which it is always shown. */
const PERIL = 0.35;

export class PlayerSprite extends CreatureSprite<Player> {
  constructor(scene: Phaser.Scene, { state, world }: Game, looks: Looks) {
    super(scene, state.player, looks, { seed: world.seed, art: HERO, elite: false });
  }

  override react(event: GameEvent, time: number): void {
    super.react(event, time);
    const gesture = GESTURES[event.kind];
    if (gesture) this.perform(gesture[0], time, gesture[1]);
    if (event.kind === 'shoot' && !event.isHostile) this.perform('thrust', time, 8);
    if (event.kind === 'swing') this.perform('plunge', time, event.downward ? 12 : 0);
  }

  override tick(context: TickContext): void {
    const { state } = context.game;
    this.animate(context, playerRigInput(context.game));
    if (!this.actor.dead && !state.outcome && !state.interlude) this.leaveTraces(context);
  }

  draw(frame: Frame): void {
    const player = this.actor;
    const [health, most] = [healthOf(frame.game), statOf(frame.game, 'health')];
    const isHurt = player.safeTicks > 0 && player.wounds > 0;
    // The outline pulses slowly while a hurt player is safe.
    const isPale = isHurt && !player.dead && (!frame.comfort.flashes || Math.cos(player.safeTicks / 4) > 0);
    const weapon = this.looks.weapons.get(player.weapon).blade;
    const drawn = this.drawBody(frame, { health: health / most, depth: Depth.Player, isPale, weapon });
    if (!drawn) return;

    const { stance, head } = drawn;
    this.drawEquipment(frame, stance);
    if (player.held) this.drawLoad(frame, stance, head, player.held.kind);
    if (isHurt || health < most * PERIL) this.drawPips(frame, head, health, most);
    if (player.sheltered) frame.labels.add({ ...head, text: player.name, rank: Rank.Wanted });
  }

  /** The gear in hand, the streak of a dash, and whatever boons put on the player. */
  private drawEquipment(frame: Frame, stance: Stance): void {
    const { sprites } = frame;
    const { body, facing, bag, boons, dash } = this.actor;
    const middle = { x: stance.x, y: stance.y - body.height / 2 };
    const hand = handOf(stance, 1);
    if (bag[0] && stance.blade === 0)
      sprites.put(figures.of('pickup', this.looks.pickups.get(bag[0].kind)), {
        x: stance.x + hand.x + facing * 3,
        y: stance.y + hand.y - 2,
        scaleX: facing * 0.8,
        depth: Depth.Held,
      });
    if (dash.ticks > 0)
      sprites.put(figures.streak(), {
        x: middle.x - facing * 44,
        y: middle.y,
        scaleX: facing,
        depth: Depth.Shadow,
      });
    for (const boon of boons) this.looks.boons.get(boon).wear?.(frame, middle);
  }

  private leaveTraces({ time, particles }: TickContext): void {
    const { body, facing, grounded, sliding, dash } = this.actor;
    const { x, y } = feetOf(body);
    const speed = body.velocity.x * facing;
    if (dash.ticks > 0) {
      const echo = {
        figure: this.kit.echo,
        ticks: 14,
        fadeFrom: 0,
        flipped: facing < 0,
        depth: Depth.Shadow,
      };
      if (dash.ticks % EVERY.echo === 1) particles.add([echo], { x: x - facing * 16, y: y - 20 }, time);
    } else if (sliding) {
      if (time % EVERY.scrape === 0) particles.add([FOOTSTEP], { x: x + facing * 15, y: y - 12 }, time);
    } else if (grounded) {
      const isSkidding = speed < -RUN_SPEED / 4;
      if (isSkidding || (speed > RUN_SPEED * 0.8 && time % EVERY.step === 0))
        particles.add([FOOTSTEP], { x: x - facing * 12, y: y - 2 }, time);
    }
  }
}
