import { BossPilot } from '../../src/autopilot/bossPilot';
import { SKILLS } from '../../src/autopilot/skill';
import type { MoveKind } from '../../src/content/bosses/serpent/repertoire';
import type { Act } from '../../src/content/bosses/serpent/serpentState';
import { CONTENT } from '../../src/content/content';
import { type Box, sideOf, type Point } from '../../src/engine/core/geometry';
import type { Action } from '../../src/engine/core/input';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { placeMover } from '../../src/engine/physics/movement';
import { createGame } from '../../src/engine/simulation/newGame';
import { newItem } from '../../src/engine/simulation/spawning';
import { generateWorld } from '../../src/generation/world/generate';
import { LAIR_STAGE } from '../support/content';
import { Play } from '../support/level';

export type Pilot = () => Iterable<Action>;

export function lairOf(seed: string) {
  return generateWorld(CONTENT, seed, 'adventure', { stage: LAIR_STAGE });
}

/** A game in the serpent's lair. */
export class Fight extends Play {
  constructor(
    readonly routed = lairOf('test'),
    game = createGame(CONTENT, routed, 'adventure'),
  ) {
    super(game);
  }

  get serpent() {
    if (!this.state.boss) throw new Error('There is no serpent in the world');
    return this.state.boss;
  }

  deeds(deed: string) {
    return this.events.filter((it) => it.effect === `serpent ${deed}`);
  }

  until(act: Act, keys: Action[] = []) {
    return this.holdUntil(keys, () => this.serpent.act === act);
  }

  /** Sits through the entrance and draws the serpent on, to make one move if that is given. */
  provoke(move?: MoveKind): this {
    this.until('wait');
    this.tap('attack');
    if (move) this.serpent.moves = [move];
    return this;
  }

  /** Sits through the entrance and draws the serpent on, until it offers its back. No crate is left in the way. */
  offered(): this {
    this.state.crates = [];
    this.until('wait');
    this.serpent.attacksToSoar = 0;
    this.tap('attack').until('soar');
    return this;
  }

  /** Puts the player in the air just over something. */
  over({ x, y, width }: Box): this {
    this.standAt({ x: x + width / 2, y: y - 20 });
    this.player.grounded = false;
    return this;
  }

  standAt(feet: Point): this {
    placeMover(this.player, feet);
    return this;
  }

  holding(kind: string, bonus: number): this {
    this.player.held = newItem(this.game, { name: 'Relic', kind, bonus, home: this.place });
    return this;
  }

  armed({ base = 'blade', property = null, boons = [] }): this {
    Object.assign(this.player, { weapon: { base, property, name: 'Test' }, boons: [...boons] });
    return this;
  }

  /** What a player might bring from three worlds. */
  equipped(): this {
    const random = stream(this.game.world.seed, 'equipment');
    this.player.boons = random.shuffled(CONTENT.boons.kinds).slice(0, 3);
    this.state.run.lives = 3;
    return this.holding(random.pick<string>(['strength', 'defence', 'health', 'speed']), random.int(1, 4));
  }

  fly(pilot: Pilot, isSo = (): unknown => false): this {
    for (let left = seconds(600); left > 0 && !this.state.outcome && !isSo(); left--)
      this.hold([...pilot()], 1);
    return this;
  }

  duellist(reaction = 0): Pilot {
    const duel = new BossPilot(this.game, { ...SKILLS.perfect, reaction });
    return () => duel.keys(this.serpent);
  }

  /** Runs at the head with the attack key down, and never dodges. */
  masher(): Pilot {
    return () => [
      'attack',
      sideOf(this.serpent.snake.head.x - this.player.body.center.x) < 0 ? 'left' : 'right',
    ];
  }
}
