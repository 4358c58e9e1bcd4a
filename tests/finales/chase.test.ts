import { expect, test } from 'vitest';
import { LEASH, pursuerAt } from '../../src/content/finales/chase';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { sendBack } from '../../src/engine/simulation/player';
import { reloaded } from '../support/content';
import { Play } from '../support/level';
import { expectBetween } from '../support/measure';
import { showings } from '../support/powers';
import { atFinale, onward, playUntil, worldsEndingIn } from './staging';

const WORLDS = worldsEndingIn('chase', 3, 1);
const caught = (play) => play.events.filter(({ effect }) => effect === 'caught');

test('being caught costs a blow and begins it again, when the player is ready', () => {
  const play = atFinale(WORLDS[0]);
  play.holdUntil(onward(play), () => play.state.finale.progress > 0);
  play.holdUntil([], () => caught(play).length > 0);

  expect([play.state.tally.damageTaken, play.place, play.state.finale.progress]).toEqual([
    1,
    play.game.world.finale.start,
    0,
  ]);
  expect(play.wait(seconds(10)).state).toMatchObject({ finale: { progress: 0 }, tally: { damageTaken: 1 } });
});

/** Sets the chase off, and stands still until it has caught up. `prepare` is called before each of those ticks. */
function caughtWith(prepare) {
  const play = atFinale(WORLDS[0]);
  play.holdUntil(onward(play), () => play.state.finale.progress > 0);
  play.holdUntil([], () => caught(play).length > 0 || void prepare(play));
  return play;
}

test('being caught loses the chain and its extra, and powers hear of the wound', () => {
  const play = caughtWith(({ state, player }) => {
    Object.assign(state.chain, { links: 5, extra: 7, groundTicks: 0 });
    player.boons = ['thorns'];
  });
  expect(play.eventsOf('chainLost')).toMatchObject([{ links: 5, extra: 7 }]);
  expect(showings(play, 'thorns')).toHaveLength(1);
});

test('a death by it costs a quarter of the embers', () => {
  const { state } = caughtWith(({ state: { run }, player }) => {
    run.embers = 100;
    player.wounds = run.health - 1;
  });
  expect([state.tally.deaths, state.run.embers]).toEqual([1, 75]);
});

test('the grounded pilot outruns it in 20 to 30 s, and never by more than the view shows', () => {
  for (const routed of WORLDS) {
    const play = atFinale(routed);
    const { finale } = routed.world;
    const leads = [];
    playUntil(play, 'grounded', () => {
      if (play.state.finale.progress > 0)
        leads.push(
          Math.abs(play.player.body.center.x - pursuerAt(finale, play.state.finale.progress)) / BLOCK,
        );
      return play.state.awaitsWorld;
    });

    expect(caught(play)).toEqual([]);
    expectBetween(leads.length, seconds(20), seconds(30));
    expect(Math.max(...leads)).toBeLessThan(LEASH + 2);
  }
});

test('a chase goes on from where it was saved', () => {
  const play = atFinale(WORLDS[0]);
  playUntil(play, 'grounded', () => play.state.finale.progress > seconds(5) && play.player.grounded);
  const again = new Play(reloaded(play.game));

  expect(again.state.finale).toEqual(play.state.finale);
  expect(playUntil(again, 'grounded', () => again.state.awaitsWorld).state.awaitsWorld).toBe(true);
});

test('it leaves alone a player who goes back to a passage above it', () => {
  const [routed] = worldsEndingIn('chase', 1, 1, 'caverns');
  const play = atFinale(routed);
  const { start, side, area } = routed.world.finale;
  play.holdUntil(onward(play), () => play.state.finale.progress > 0);
  play.holdUntil([], () => caught(play).length > 0);
  const overhead = [...play.game.navMap.reachable].find(
    (spot) =>
      play.game.navMap.isSafe(spot) && spot.row < area.row && (spot.column - start.column) * side > 10,
  );
  sendBack(play.game, overhead);

  expect(play.wait(seconds(5)).state.finale.progress).toBe(0);
  expect(caught(play)).toHaveLength(1);
});
