import { expect, test } from 'vitest';
import { Autopilot } from '../../src/autopilot/autopilot';
import { playToEnd } from '../../src/autopilot/playthrough';
import { seconds } from '../../src/engine/core/units';
import { launch } from '../../src/engine/physics/movement';
import { crumble } from '../../src/engine/simulation/changingBlocks';
import { gameFrom, type Play } from '../support/level';
import { flyUntil } from '../support/pilot';

const UNHURT = { outcome: 'won', tally: { damageTaken: 0 } };

test('a walled-off target is not won, and play stops at the limit', () => {
  const { game } = gameFrom(`
    ....#....
    ....#....
    .P..#..V.
    #########`);
  expect(playToEnd(game, seconds(5))).toMatchObject({ won: false, ticks: seconds(5) });
});

const GAPS = `
  ..............................
  ..............................
  ..............................
  ..............................
  .P...........................E
  #######...######...###########
  #######xxx######xxx###########
  ##############################`;

test('gaps are taken without breaking stride', () => {
  const play = gameFrom(GAPS);
  const speeds: number[] = [];
  flyUntil(play, () => void speeds.push(play.player.body.velocity.x));
  expect(play.state).toMatchObject(UNHURT);
  expect(speeds.slice(1)).not.toContain(0);
});

test('a knock in the middle of a leap is steered out of', () => {
  const play = gameFrom(GAPS);
  const autopilot = new Autopilot(play.game);
  flyUntil(play, () => play.place.column === 8, autopilot);
  launch(play.player, { x: -120, y: -320 }, 12);
  expect(flyUntil(play, undefined, autopilot).state).toMatchObject(UNHURT);
});

function crumblingLedges(): Play {
  return gameFrom(`
    ........................
    ........................
    ........................
    ........................
    .P.....................E
    ####...%...%%...%...####
    ####xxxxxxxxxxxxxxxx####
    ########################`);
}

test('crumbling ledges are crossed before they fall', () => {
  const play = flyUntil(crumblingLedges());
  expect(play.state).toMatchObject(UNHURT);
  expect(play.eventsOf('crack').length).toBeGreaterThan(1);
});

test('a fallen ledge is waited for on firm ground', () => {
  const play = crumblingLedges();
  for (const column of [11, 12]) {
    play.state.crumbles.push({ column, row: 5, fallen: false });
    crumble(play.game, { column, row: 5 });
  }
  flyUntil(play, () => play.state.crumbles.every(({ fallen }) => !fallen));
  expect(play.place.column).toBeLessThan(4);
  expect(flyUntil(play).state).toMatchObject(UNHURT);
});

test('a spring leads up a cliff', () => {
  const play = gameFrom(`
    ............
    ............
    ............
    ..........E.
    ........####
    ........####
    ........####
    ........####
    ........####
    .P....^.####
    ############`);
  expect(flyUntil(play).state).toMatchObject(UNHURT);
  expect(play.eventsOf('launch')).toHaveLength(1);
});

test('a shaft is climbed by wall jumps', () => {
  const play = gameFrom(`
    ..........
    ..........
    ........E.
    ...#..####
    ...#..####
    ...#..####
    ...#..####
    ...#..####
    ...#..####
    ......####
    .P....####
    ##########`);
  expect(flyUntil(play).state).toMatchObject(UNHURT);
  expect(play.eventsOf('wallJump').length).toBeGreaterThan(1);
});

test('a thin platform is jumped onto from below, and dropped through', () => {
  const play = gameFrom(`
    .......
    .......
    .....V.
    -------
    .......
    .P...E.
    #######`);
  expect(flyUntil(play).state).toMatchObject(UNHURT);
});
