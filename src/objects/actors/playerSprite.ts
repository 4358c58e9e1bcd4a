import { centreOf, lerp, type Point } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { seconds } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import type { GameEvent } from '../../engine/events';
import { feetOf } from '../../engine/physics/arcade';
import { RUN_SPEED } from '../../engine/physics/movement';
import { healthOf, statOf } from '../../engine/simulation/stats';
import type { Player } from '../../engine/state';
import { handOf } from '../../generation/art/creatures/assembly';
import type { Act } from '../../generation/art/creatures/rig/acts';
import type { Stance } from '../../generation/art/creatures/rig/stance';
import { EMBER } from '../../generation/art/gameplayColours';
import { Depth } from '../depths';
import { dust, UP } from '../effects/bursts';
import type { Burst } from '../effects/particles';
import { figures } from '../figures';
import type { Frame } from '../frame';
import { heroArtOf, type Looks } from '../looks';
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

/** Ticks between two of each thing that it leaves behind. */
const EVERY = { step: 9, scrape: 4, echo: 2, flame: 2, mote: 12 };
/** px behind and above the player's middle at which a parcel floats, and the share of the way there that it covers in a tick. */
const PARCEL = { behind: 34, above: 26, ease: 0.16 };
const FOOTSTEP: Burst = { ...dust(1, 0.7), scale: [0.6, 0.15] };
/** The share of health below which it is always shown. */
const PERIL = 0.35;

export class PlayerSprite extends CreatureSprite<Player> {
  /** Radians below straight ahead at which the last strike's target lay. */
  private aim: number | undefined;
  /** Where a parcel floats, as of the last two ticks. */
  private parcel: { before: Point; now: Point } | undefined;

  constructor(game: Game, looks: Looks) {
    super(game.state.player, looks, {
      seed: game.world.seed,
      art: heroArtOf(game, looks),
      elite: false,
    });
  }

  override react(event: GameEvent, time: number): void {
    super.react(event, time);
    const gesture = GESTURES[event.kind];
    if (gesture) this.perform(gesture[0], time, gesture[1]);
    if (event.kind === 'shoot' && !event.isHostile) this.perform('thrust', time, 8);
    if (event.kind !== 'swing') return;
    const { target, downward, weapon } = event;
    this.perform('plunge', time, downward ? 12 : 0);
    if (target) this.aim = Math.atan2(target.y - event.at.y, (target.x - event.at.x) * this.actor.facing);
    else this.aim = !downward && this.looks.weapons.get(weapon).isLevelled ? 0 : undefined;
  }

  override tick(context: TickContext): void {
    const { state } = context.game;
    this.animate(context, playerRigInput(context.game));
    this.towParcel();
    if (this.actor.dead || state.outcome || state.interlude) return;
    this.leaveTraces(context);
    this.shed(context);
  }

  draw(frame: Frame): void {
    const player = this.actor;
    const [health, most] = [healthOf(frame.game), statOf(frame.game, 'health')];
    const isHurt = player.safeTicks > 0 && player.wounds > 0;
    // The outline pulses slowly while a hurt player is safe.
    const isPulsing =
      isHurt && !player.dead && (!frame.comfort.flashes || Math.cos(player.safeTicks / 4) > 0);
    // An Adventure's crowds are all outlined in green, so its hero is white while whole.
    const isPale = isPulsing || (frame.game.rules.isAdventure && player.wounds === 0);
    const weapon = {
      ...this.looks.weapons.get(player.weapon.base),
      aim: player.heave > 0 ? undefined : this.aim,
    };
    const drawn = this.drawBody(frame, { health: health / most, depth: Depth.Player, isPale, weapon });
    if (!drawn) return;

    const { stance, head } = drawn;
    this.drawEquipment(frame, stance);
    if (stance.heat > 0)
      frame.sprites.put(figures.light(EMBER, 70), {
        x: stance.x,
        y: stance.y - 18,
        alpha: stance.heat,
        depth: Depth.Shadow,
      });
    if (player.held && frame.game.rules.isAdventure) this.drawParcel(frame, player.held.kind);
    else if (player.held) this.drawLoad(frame, stance, head, player.held.kind);
    if (isHurt || health < most * PERIL) this.drawPips(frame, head, health, most);
    if (player.sheltered) frame.labels.add({ ...head, text: player.name, rank: Rank.Wanted });
  }

  /** The gear in hand, the streak of a dash, and whatever boons put on the player. */
  private drawEquipment(frame: Frame, stance: Stance): void {
    const { sprites } = frame;
    const { body, facing, bag, boons, dash } = this.actor;
    const middle = { x: stance.x, y: stance.y - body.height / 2 };
    const hand = handOf(stance, 0);
    if (bag[0])
      sprites.put(figures.of('pickup', this.looks.pickups.get(bag[0].kind)), {
        x: stance.x + hand.x,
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
    this.looks.weapons.get(this.actor.weapon.base).wear?.(frame, middle);
    for (const boon of boons) this.looks.boons.get(boon).wear?.(frame, middle);
  }

  private towParcel(): void {
    const { body, facing, held } = this.actor;
    const goal = { x: body.center.x - facing * PARCEL.behind, y: body.center.y - PARCEL.above };
    const before = this.parcel?.now ?? centreOf(body);
    this.parcel = held
      ? { before, now: { x: lerp(before.x, goal.x, PARCEL.ease), y: lerp(before.y, goal.y, PARCEL.ease) } }
      : undefined;
  }

  private drawParcel({ sprites, between, time }: Frame, kind: string): void {
    if (!this.parcel) return;
    const { before, now } = this.parcel;
    const place = {
      x: lerp(before.x, now.x, between),
      y: lerp(before.y, now.y, between) + Math.sin(time / 14) * 3,
    };
    sprites.put(figures.of('item', this.looks.items.get(kind)), { ...place, depth: Depth.Item });
  }

  /** Flames off a burning scarf, and motes off a weapon that has a property. */
  private shed({ time, particles }: TickContext): void {
    const { stance } = this;
    const { property } = this.actor.weapon;
    if (!stance) return;
    const drift = { speed: 1.4, heading: UP, spread: 0.3, depth: Depth.Item };
    const from = ({ x, y }: Point): Point => ({ x: stance.x + x, y: stance.y + y });

    if (stance.heat > 0.3 && time % EVERY.flame === 0) {
      const link = at(stance.scarf, -1 - ((time / EVERY.flame) % Math.ceil(stance.heat * 4)));
      particles.add(
        [{ ...drift, figure: figures.flame(false), ticks: 18, scale: [0.3 + stance.heat * 0.55, 0.1] }],
        from(link),
        time,
      );
    }
    if (property && time % EVERY.mote === 0) {
      const mote = {
        ...drift,
        figure: figures.of('property', this.looks.properties.get(property)),
        ticks: 26,
        scale: [1, 0.4] as const,
      };
      particles.add([{ ...mote, ahead: stance.facing * 12, lift: 18 }], from(handOf(stance, 1)), time);
    }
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
