import { overlaps, placeAt } from '../core/geometry';
import { remembering } from '../core/lists';
import type { Game } from '../definitions';
import { lanternMark, type Mark } from '../physics/airStrike';
import type { HighLine, World } from '../world';
import { linkLantern } from './chain';
import { enterTile } from './streaming';

const marksOf = remembering((lines: readonly HighLine[]) =>
  lines.flatMap(({ lanterns }) => lanterns.map(lanternMark)),
);

export function lanternsOf({ highLines }: World): readonly Mark[] {
  return marksOf(highLines, null);
}

/** A lantern has been struck, or dashed through. */
export function touchLantern(game: Game, lantern: Mark): void {
  linkLantern(game, lantern);
  // A chain can cross a whole tile without a step on it.
  const tile = game.navMap.tileAt(placeAt(lantern.body));
  if (tile.index !== game.state.player.tile) enterTile(game, tile);
}

/** A dash through a lantern is a link, and can be made again at once. */
export function dashThroughLanterns(game: Game): void {
  const { player } = game.state;
  const { dash } = player;
  if (dash.ticks === 0) return;
  for (const lantern of lanternsOf(game.world)) {
    if (!overlaps(player.body, lantern.body) || dash.struck.includes(lantern.name)) continue;
    dash.struck.push(lantern.name);
    Object.assign(dash, { ready: true, cooldown: dash.ticks });
    touchLantern(game, lantern);
  }
}
