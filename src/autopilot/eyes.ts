import { distance } from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { Game } from '../engine/simulation/newGame';
import type { Enemy, GameState } from '../engine/state';
import { Double } from './scratchMover';

/** px. Further off, a lag makes no difference. */
const NEAR = 12 * BLOCK;

/** Shows a pilot the game with its enemies and shots as they were some ticks ago. */
export class Eyes {
  /** The game itself, if there is no lag. */
  readonly view: Game;
  private readonly glimpses: Pick<GameState, 'enemies' | 'shots'>[] = [];

  constructor(
    private readonly game: Game,
    private readonly lag: number,
  ) {
    this.view = lag === 0 ? game : { ...game, state: { ...game.state } };
  }

  /** To be called once a tick. */
  look(): void {
    if (this.lag === 0) return;
    const { enemies, shots, player } = this.game.state;
    const frozen = (enemy: Enemy): Enemy =>
      distance(enemy.body, player.body) > NEAR
        ? enemy
        : { ...enemy, ...new Double().of(enemy), attack: enemy.attack && { ...enemy.attack } };
    this.glimpses.push({ enemies: enemies.map(frozen), shots: shots.map((shot) => ({ ...shot })) });
    if (this.glimpses.length > this.lag + 1) this.glimpses.shift();
    Object.assign(this.view.state, this.game.state, this.glimpses[0]);
  }
}
