import { distance, footOf, type Point } from '../engine/core/geometry';
import { type Action, type Input, inputFrom, NO_INPUT, type PlayerControls } from '../engine/core/input';
import { Random, stream } from '../engine/core/random';
import { BLOCK } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { isWound } from '../engine/events';
import { copyOfBody } from '../engine/physics/arcade';
import { copyOfMover, copyOfPlayerMover } from '../engine/physics/movement';
import { isInMachineHazard } from '../engine/physics/underfoot';
import { awake } from '../engine/simulation/streaming';
import { updateAction } from '../engine/simulation/tick';
import type { Bomb, Enemy, Player } from '../engine/state';
import type { Step } from './lookahead';
import { asTyped, type KeysDown } from './virtualKeys';

/** px. Whatever is further off cannot matter within a second. */
const NEAR = 11 * BLOCK;
const NO_KEYS = new Set<Action>();
const GUESSWORK = stream('', 'guesswork').toJSON();

/**
 * Each caller makes its copy by a bare spread of its own, which V8 gives one fast hidden class. Filling an empty
 * object would make it a hash table, and a spread with more fields a new class each time. Either halves the speed.
 */
function changed<Thing extends object>(copy: Thing, ...changes: Partial<NoInfer<Thing>>[]): Thing {
  return Object.assign(copy, ...changes) as Thing;
}

export function copyOfEnemy(enemy: Enemy): Enemy {
  const { attack, flight, flung, memory } = enemy;
  return changed({ ...enemy }, copyOfMover(enemy), {
    attack: attack && { ...attack, struck: [...attack.struck] },
    flight: flight && { ...flight },
    flung: flung && { ...flung, struck: [...flung.struck] },
    memory: memory && { ...memory },
    prize: null,
  });
}

export function copyOfBomb(bomb: Bomb): Bomb {
  return changed({ ...bomb }, { body: copyOfBody(bomb.body) });
}

function copyOfPlayer(player: Player): Player {
  const { held, boonTimers, bag } = player;
  return changed({ ...player }, copyOfPlayerMover(player), {
    held: held && changed({ ...held }, { body: copyOfBody(held.body) }),
    boonTimers: { ...boonTimers },
    bag: bag.map((slot) => ({ ...slot })),
  });
}

/** It has luck of its own: a pilot cannot know which way a creature will stroll. Its blocks never change. */
function nearPartOf(game: Game): Game {
  const { state } = game;
  const isNear = (point: Point): boolean => distance(point, state.player.body) < NEAR;
  return changed(
    { ...game },
    {
      world: changed({ ...game.world }, { secrets: [] }),
      events: [],
      isInvincible: false,
      state: changed(
        { ...state },
        {
          player: copyOfPlayer(state.player),
          enemies: awake(state, state.enemies)
            .filter(({ body }) => isNear(body))
            .map(copyOfEnemy),
          bombs: state.bombs.filter(({ body }) => isNear(body)).map(copyOfBomb),
          crates: state.crates.filter(({ place }) => isNear(footOf(place))),
          shots: state.shots.map((shot) => ({ ...shot })),
          fires: state.fires.map((fire) => ({ ...fire })),
          chain: { ...state.chain, lanterns: [...state.chain.lanterns] },
          run: { ...state.run },
          tally: { ...state.tally },
          crumbles: [...state.crumbles],
          random: new Random('', GUESSWORK),
          items: [],
          villagers: [],
          loot: [],
          lit: [],
          linksGiven: {},
          schedule: [],
        },
      ),
    },
  );
}

/** Plays keys in a copy of what is near the player. */
export class Sandbox {
  readonly game: Game;
  readonly steps: Step[] = [];
  isWounded = false;
  /** By a hazard. */
  isSentBack = false;
  /** By one that runs by the clock. */
  isInMachine = false;

  constructor(
    game: Game,
    private keysDown: KeysDown,
  ) {
    this.game = nearPartOf(game);
  }

  get isSafe(): boolean {
    return !this.isWounded && !this.isSentBack;
  }

  /** Lets the creatures and their shots get so many ticks ahead of the player. */
  hurry(ticks: number): this {
    const { game } = this;
    const { player, clock } = game.state;
    game.state.player = changed(copyOfPlayer(player), { safeTicks: ticks + 1 });
    for (let left = ticks; left > 0; left--) this.step(NO_INPUT);
    Object.assign(game.state, { player, clock });
    return this;
  }

  /** Stops early if the player comes to harm. */
  play(wishes: Iterable<PlayerControls>): void {
    const { game } = this;
    const { player } = game.state;
    for (const wish of this.isSafe ? wishes : []) {
      const controls = asTyped(wish, this.keysDown);
      this.keysDown = controls;
      game.state.tick++;
      this.step(Object.assign(inputFrom(NO_KEYS, NO_KEYS), controls));

      const { x, y, width, height, center } = player.body;
      this.steps.push({ controls, x, y, width, height });
      this.isWounded = game.events.some(isWound);
      this.isSentBack = game.events.some(({ kind, at }) => kind === 'appear' && distance(at, center) === 0);
      this.isInMachine = this.isWounded && isInMachineHazard(player.body, game.blocks);
      if (!this.isSafe) return;
    }
  }

  private step(input: Input): void {
    this.game.events = [];
    updateAction(this.game, input);
  }
}
