import { centreOf, type Point } from '../core/geometry';
import { seconds } from '../core/units';
import type { Game } from '../definitions';
import { type GameEvent, isWound } from '../events';
import type { Mark } from '../physics/airStrike';
import type { Chain, GameState } from '../state';
import { healPlayer } from './damage';
import { modified } from './stats';

// The chain: its links, the embers that it multiplies, and how it ends.

/** Ticks of ground between two links after which it runs out. */
const CHAIN_GRACE = seconds(1.5);
/** From so many links, embers count so many times. */
const MULTIPLIERS = [
  { links: 20, times: 5 },
  { links: 10, times: 3 },
  { links: 5, times: 2 },
];
const LINKS_TO_HEAL = 10;
const LINKS_PER_CREATURE = 3;
/** Kills are the same by the high way and the low one, so it is the lanterns that must pay. */
export const EMBERS = { lantern: 4, crate: 2, kill: 1 };
/** The share of the player's embers that a death costs. */
const DEATH_TOLL = 0.25;

export function noChain(): Chain {
  return { links: 0, fresh: 0, groundTicks: 0, extra: 0, lanterns: [] };
}

export function multiplierOf(links: number): number {
  return MULTIPLIERS.find((step) => links >= step.links)?.times ?? 1;
}

export function chainGraceOf(game: Game): number {
  return modified(game, 'chainGrace', CHAIN_GRACE);
}

/** A lantern gives a link in every chain, and its ember only once. */
export function linkLantern(game: Game, { name, body }: Mark): void {
  const { chain, lit } = game.state;
  if (chain.lanterns.includes(name)) return;
  const [at, isFresh] = [centreOf(body), !lit.includes(name)];
  chain.lanterns.push(name);
  addLink(game, at, isFresh, false);
  if (!isFresh) return;
  lit.push(name);
  game.events.push({ kind: 'light', at });
  earnChainEmbers(game, EMBERS.lantern, at);
}

/** Adds a link, unless whatever has that name has given all of its own. */
export function linkFrom(game: Game, name: string, at: Point): void {
  const { linksGiven } = game.state;
  const given = linksGiven[name] ?? 0;
  if (given >= LINKS_PER_CREATURE) return;
  linksGiven[name] = given + 1;
  addLink(game, at, true, true);
}

function addLink(game: Game, at: Point, isFresh: boolean, isOfFoe: boolean): void {
  const { chain, tally, player } = game.state;
  chain.groundTicks = 0;
  tally.bestChain = Math.max(tally.bestChain, ++chain.links);
  game.events.push({ kind: 'link', links: chain.links, isFresh, isOfFoe, at });
  if (isFresh && ++chain.fresh === LINKS_TO_HEAL && player.wounds > 0) healPlayer(game, 1);
}

/** What they are worth is paid at once. What the multiplier adds waits for the chain to run out. */
export function earnChainEmbers(game: Game, usual: number, at: Point): void {
  const { state, events } = game;
  const count = modified(game, 'embers', usual);
  const times = multiplierOf(state.chain.links);
  pay(state, count);
  state.chain.extra += count * (times - 1);
  events.push({ kind: 'embers', count: count * times, at });
}

/** Pay and prizes, which no chain multiplies. */
export function gainFlatEmbers({ state, events }: Game, count: number): void {
  pay(state, count);
  events.push({ kind: 'embers', count, at: centreOf(state.player.body) });
}

function pay({ run, tally }: GameState, embers: number): void {
  run.embers += embers;
  tally.embersEarned += embers;
}

/** To be told of every event. */
export function followChain(game: Game, event: GameEvent): void {
  const { run } = game.state;
  if (isWound(event)) {
    endChain(game, 'chainLost');
  } else if (event.kind === 'dodge') {
    linkFrom(game, event.name, event.at);
  } else if (event.kind === 'death' && event.who === 'player') {
    run.embers -= Math.ceil(run.embers * DEATH_TOLL);
  } else if (event.kind === 'death') {
    if (!event.isHostile) linkFrom(game, event.name, event.at);
    earnChainEmbers(game, EMBERS.kill, event.at);
  }
}

export function updateChain(game: Game): void {
  const { chain, player } = game.state;
  const hasFooting = player.grounded || player.sliding;
  if (chain.links > 0 && hasFooting && ++chain.groundTicks > chainGraceOf(game)) endChain(game, 'chainPaid');
}

export function endChain({ state, events }: Game, kind: 'chainPaid' | 'chainLost'): void {
  const { links, extra } = state.chain;
  if (links === 0) return;
  if (kind === 'chainPaid') pay(state, extra);
  state.chain = noChain();
  events.push({ kind, links, extra, at: centreOf(state.player.body) });
}
