import { isSamePlace, type Place } from '../engine/core/geometry';
import { seconds } from '../engine/core/units';
import { switchToReach } from '../simulation/adventure/gates';
import type { Game } from '../engine/simulation/newGame';
import { goalAt, type Goal } from '../engine/simulation/goal';
import type { Skill } from './skill';

/** Ticks of travel that loot and a vault are worth. */
const WORTH = { loot: seconds(0.8), vault: seconds(2.5) };

/** Ticks after which a detour is given up for good. */
const PATIENCE = seconds(8);

/** Steps off the way for loot or a vault that is near. */
export class Detours {
  private under: { goal: Goal; until: number } | undefined;
  private readonly spurned: Place[] = [];

  constructor(
    private readonly game: Game,
    private readonly skill: Skill,
  ) {}

  current(): Goal | undefined {
    const { tick } = this.game.state;
    const lures = this.lures();
    const { under } = this;
    if (under && tick > under.until) this.spurned.push(under.goal.place);
    else if (under && lures.some(({ place }) => isSamePlace(place, under.goal.place))) return under.goal;

    const goal = lures.find((lure) => this.isWorthIt(lure));
    this.under = goal && { goal, until: tick + PATIENCE };
    return goal;
  }

  private lures(): Goal[] {
    const { state, world } = this.game;
    const { lures } = this.skill;
    const loot = (lures.includes('loot') ? state.loot : []).filter(
      ({ kind }) => kind !== 'heart' || state.player.wounds > 0,
    );
    const vaults =
      world.vault && !state.vaultOpen && lures.includes('vault')
        ? [goalAt('operate', world.vault.place)]
        : [];
    return [...loot.map(({ place }) => goalAt('visit', place)), ...vaults];
  }

  private isWorthIt({ action, place }: Goal): boolean {
    const { atlas, state } = this.game;
    if (this.spurned.some((other) => isSamePlace(other, place)) || switchToReach(this.game, place))
      return false;
    const here = atlas.routes.at(state.player.safeGround);
    return (
      !!here &&
      atlas.isSafe(atlas.routes.at(place)) &&
      atlas.distancesTo([place], action === 'operate' ? WORTH.vault : WORTH.loot).has(here)
    );
  }
}
