// Sheets of what a run offers: its camps, its side rooms, its twists, and its heroes with their boons.
import { continueGame } from '../../e2e/support/staging';
import { lendWorlds, spareFrames, spareSound } from '../../e2e/support/thrift';
import { CONTENT } from '../../src/content/content';
import { footOf } from '../../src/engine/core/geometry';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import type { Game } from '../../src/engine/definitions';
import { isKill } from '../../src/engine/events';
import { teleport } from '../../src/engine/simulation/safeGround';
import { ADVENTURE_WORLDS } from '../../tests/support/content';
import { Rehearsal } from '../rehearsal';
import { fastForward, shoot, type Shot, type Studio } from './studio';

const PATIENCE = seconds(40);
const BOONS_EACH = 6;

/** Takes a game up in the page, and lends a camera that first catches up with what has been rehearsed since. */
function follow(studio: Studio, game: Game, script: (rehearsal: Rehearsal, see) => Promise<void>) {
  const rehearsal = Rehearsal.ofSaved(game);
  return studio.visit(async (player) => {
    const shots: Shot[] = [];
    // tsx has each named function call this helper, which the page lacks.
    await player.page.addInitScript('window.__name = (it) => it');
    await Promise.all([spareFrames, spareSound, lendWorlds].map((spare) => spare(player.page)));
    await continueGame(player, game);
    await script(rehearsal, async (caption: string) => {
      await fastForward(player, rehearsal);
      shots.push(await shoot(player, `${game.world.seed}: ${caption}`));
    });
    return shots;
  });
}

async function inTurn<Thing>(things: readonly Thing[], take: (thing: Thing) => Promise<Shot[]>) {
  const shots: Shot[] = [];
  for (const thing of things) shots.push(...(await take(thing)));
  return shots;
}

/** The first camp, one between worlds and the one before the lair, from end to end. */
export function camps(studio: Studio, seeds: string[]) {
  return inTurn([null, 0, ADVENTURE_WORLDS - 1], (after) => {
    const seed = seeds[(after ?? -1) + 1];
    const { game } =
      after === null
        ? Rehearsal.of({ seed, mode: 'adventure' })
        : Rehearsal.ofCamp(seed, after, { embers: 90, guests: [{ name: 'Odile', calling: 'baker' }] });
    return follow(studio, game, async (rehearsal, see) => {
      await see('on arrival');
      for (const sort of ['boon', 'weapon', 'door']) {
        const offer = rehearsal.game.state.offers.find(({ ware }) => ware.sort === sort);
        rehearsal.walkTo(offer.place);
        await see(`at a ${sort}`);
        if (sort === 'boon' && after !== null) rehearsal.tap('use');
      }
    });
  });
}

/** Each as it is met, and a moment after it has been begun. */
export function sideRooms(studio: Studio, [prefix]: string[]) {
  return inTurn(CONTENT.rooms.kinds, (kind) => {
    const { game } = Rehearsal.ofWorldWith(prefix, ({ rooms }) => rooms.some((it) => it.kind === kind));
    game.state.run.embers = 100;
    teleport(game, game.state.player, game.state.rooms.find((it) => it.kind === kind).place);
    return follow(studio, game, async (rehearsal, see) => {
      const { state } = rehearsal.game;
      const { place, area } = state.rooms.find((it) => it.kind === kind);
      const inward = footOf(area).x > footOf(place).x ? 'right' : 'left';
      rehearsal.hold([], 10);
      await see(kind);
      rehearsal.tap('use');
      if (rehearsal.game.blocks.isSolid(area.column, area.row)) {
        for (let blow = 0; blow < 8; blow++) rehearsal.tap('attack', seconds(0.4), [inward]);
      } else if (state.interlude?.kind === 'boons') {
        rehearsal.hold([], seconds(1));
        rehearsal.tap('confirm');
      }
      rehearsal.hold([], seconds(0.8));
      await see('under way');
    });
  });
}

/** Each a moment after a kill, and late in its world's time. */
export function twists(studio: Studio, [prefix]: string[]) {
  return inTurn(CONTENT.twists.kinds, (kind) => {
    const { game } = Rehearsal.ofWorldWith(prefix, ({ twist }) => twist?.kind === kind);
    game.state.clock = game.state.par;
    return follow(studio, game, async (rehearsal, see) => {
      rehearsal.autopilotUntil(({ events }) => events.some(isKill), PATIENCE);
      rehearsal.autopilotFor(seconds(0.5));
      await see(kind);
      rehearsal.autopilotFor(seconds(2));
      rehearsal.autopilotUntil(({ state }) => state.shots.some(({ delay }) => delay === 20), seconds(4));
      await see(kind);
    });
  });
}

/** Each with a handful of boons, just after one of them has acted. */
export function heroes(studio: Studio, [seed]: string[]) {
  const offered = CONTENT.boons.all.filter(({ isRetired }) => !isRetired).map(({ kind }) => kind);
  return inTurn(CONTENT.heroes.kinds, (hero) => {
    const { game } = Rehearsal.ofStage(seed, 0, { hero });
    game.state.player.boons = stream(seed, hero).shuffled(offered).slice(0, BOONS_EACH);
    return follow(studio, game, async (rehearsal, see) => {
      for (let shot = 0; shot < 3; shot++) {
        rehearsal.autopilotFor(seconds(2));
        rehearsal.autopilotUntil(({ events }) => events.some(({ kind }) => kind === 'effect'), seconds(10));
        const effect = rehearsal.game.events.find((event) => event.kind === 'effect')?.effect;
        rehearsal.autopilotFor(6);
        await see(`${hero}, ${effect ?? 'no effect'}`);
      }
    });
  });
}
