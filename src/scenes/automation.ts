// `window.randio`, a public interface: names and meanings here never change.
import { type Box, boxOf, type Point } from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { devicesIn } from '../engine/simulation/devices';
import { finaleFoe } from '../engine/simulation/finale';
import { questsOf } from '../engine/simulation/quests';
import { scoreOf } from '../engine/simulation/score';
import { hashOf } from '../engine/simulation/stateHash';
import { healthOf } from '../engine/simulation/stats';
import { wordsFor } from '../engine/simulation/wares';
import type { Director } from '../play/director';
import type { Services } from '../play/services';

export interface Automation {
  /** Runs ticks with the keys that are really down, waiting out any loading in between. */
  step(ticks: number): Promise<void>;
  state(): object;
  /** The current world as it stands now. */
  world(): { tiles: object[] };
  /** Where in the world the last frame drew the player's feet, in canvas pixels, if it drew them. */
  playerDrawnAt(): Point | null;
  /** Calls a function before each tick of a platformer's game, so that a script can press keys on time by the real clock. */
  beforeEachTick(listener: (() => void) | null): void;
}

export function automationFor({ director, display, gamepads }: Services): Automation {
  return {
    async step(ticks) {
      if (!Number.isInteger(ticks) || ticks < 0)
        throw new RangeError(`step needs a whole number of ticks, not ${ticks}`);
      gamepads.poll();
      for (let left = ticks; left > 0; left--) {
        if (director.screen === 'Loading') await settled(director);
        if (director.screen === 'Menu' || director.screen === 'Stats') break;
        director.playing?.step();
      }
      await settled(director);
    },

    state() {
      const { screen, launch, session } = director;
      const game = session?.game;
      return {
        scene: screen,
        seed: launch?.seed ?? game?.world.seed ?? '',
        mode: launch?.mode ?? (screen === 'Intro' ? 'intro' : ''),
        paused: session?.paused ?? false,
        tick: game?.state.tick ?? 0,
        hash: game ? hashOf(game.state) : '',
        outcome: game?.state.outcome ?? null,
        textures: display.countTextures(),
        ...(game && screen !== 'Loading' && describe(game)),
        ...director.playing?.report?.(),
      };
    },

    world() {
      const game = director.session?.game;
      const tiles = game?.world.tiles.map((tile) => ({
        index: tile.index,
        x: tile.column * BLOCK,
        y: tile.row * BLOCK,
        biome: tile.biome,
        neighbours: [...tile.neighbours],
        rows: game.blocks.toRows(tile),
      }));
      return { tiles: tiles ?? [] };
    },

    playerDrawnAt() {
      return (director.screen !== 'Loading' && director.playing?.playerDrawnAt) || null;
    },

    beforeEachTick(listener) {
      director.beforeTick = listener;
    },
  };
}

async function settled(director: Director): Promise<void> {
  while (director.screen === 'Loading' || director.playing?.isReady === false)
    await new Promise(requestAnimationFrame);
}

function describe(game: Game): object {
  const { player, enemies, boss, items, loadedTiles, tally, run, interlude } = game.state;
  const plain = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });
  return {
    player: { ...plain(player.body), hp: healthOf(game), held: player.held?.name ?? null },
    enemies: [
      ...enemies.map(({ name, kind, body, hp, elite }) => ({
        name,
        kind,
        ...plain(body),
        hp,
        elite,
        ...speciesIn(game, kind),
      })),
      ...(boss?.hp
        ? [
            {
              name: boss.name,
              kind: boss.kind,
              ...game.content.bosses.get(boss.kind).weakPoint(boss),
              hp: boss.hp,
              act: boss.act,
              species: boss.kind,
              traits: [],
            },
          ]
        : []),
    ],
    items: items.map(({ name, kind, body, bonus }) => ({ name, kind, ...plain(body), bonus })),
    quests: questsOf(game).map(({ kind, parts }) => ({
      kind,
      parts: parts.map(({ label, goal }) => ({ label, done: !goal })),
    })),
    tile: player.tile,
    loadedTiles: [...loadedTiles],
    ...tally,
    world: game.world.stage + 1,
    lives: run.lives,
    bag: player.bag.map((slot) => ({ ...slot })),
    boons: [...player.boons],
    villagers: game.state.villagers.map(({ name, body, doing }) => ({ name, ...plain(body), doing })),
    interlude: interlude?.kind ?? null,
    ...(interlude?.kind === 'vault' && game.content.lock.report(interlude.attempt)),
    ...(game.rules.isAdventure && describeAdventure(game)),
  };
}

function speciesIn({ content, rules }: Game, kind: string): object | false {
  const { traits = [] } = content.enemies.get(kind);
  return rules.isAdventure && { species: traits.join('+') || kind, traits: [...traits] };
}

function describeAdventure(game: Game): object {
  const { player, chain, run, boss, loadedTiles, offers, rooms } = game.state;
  const [guard, kind] = [finaleFoe(game), game.world.finale?.kind];
  return {
    hero: run.hero,
    embers: run.embers,
    chain: chain.links,
    score: scoreOf(game.state),
    weapon: { ...player.weapon },
    twist: game.world.twist ?? null,
    camp: !!game.world.camp,
    offers: offers.map(({ place, ware, price }) => ({
      ...boxOf(place),
      sort: ware.sort,
      title: wordsFor(game.content, ware).title,
      price,
    })),
    rooms: rooms.map(({ place, kind, phase }) => ({ ...boxOf(place), kind, phase })),
    devices: loadedTiles.flatMap((index) => devicesIn(game, game.navMap.tile(index))),
    boss: boss
      ? { kind: boss.kind, name: boss.name, hp: boss.hp }
      : guard
        ? { kind, name: guard.name, hp: guard.hp }
        : null,
  };
}
