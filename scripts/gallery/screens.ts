import { PHONE } from '../../e2e/support/touchPlayer';
import { settle, touchAside, TOURS } from '../../e2e/support/tour';
import { seconds } from '../../src/engine/core/units';
import { Rehearsal } from '../rehearsal';
import { shoot, type Shot, type Studio } from './studio';

/** ms for the Intro's scenery to be painted and grow in, which it does by the clock. */
const GROWTH_TIME = 5000;

export function screens(studio: Studio, [seed]: string[]) {
  return studio.visit((player) => everyScreen(player, seed, async () => undefined));
}

export function phoneScreens(studio: Studio, [seed]: string[]) {
  return studio.visit((player) => everyScreen(player, seed, touchAside), {
    ...PHONE,
    deviceScaleFactor: 1.5,
  });
}

async function everyScreen(player, seed: string, prepare) {
  const shots: Shot[] = [];
  const see = async (caption) => {
    await prepare(player);
    await settle(player);
    shots.push(await shoot(player, caption));
  };
  for (const tour of [firstVisit, ...Object.values(TOURS), loading]) await tour(player, seed, see);
  return shots;
}

async function firstVisit(player, seed, see) {
  await player.open();
  await player.page.waitForTimeout(GROWTH_TIME);
  await see('Intro');
  const intro = Rehearsal.ofIntro();
  intro.autopilotUntil(({ events }) => events.some(({ kind }) => kind === 'notice'));
  await player.follow(intro.takeSteps());
  await see('A lesson');

  const link = { seed, mode: 'classic' };
  const game = Rehearsal.of(link);
  await player.open(link);
  game.autopilotFor(seconds(2));
  await player.follow(game.takeSteps());
  await player.press('KeyO');
  await see('Debug view');
}

async function loading(player, seed, see) {
  await player.page.addInitScript(stallWorkerHalfway);
  await player.visit({ seed, mode: 'classic' });
  await player.page.waitForFunction(() => document.querySelector('progress')?.value > 0.3);
  await see('Loading');
}

function stallWorkerHalfway() {
  const { addEventListener } = Worker.prototype;
  Worker.prototype.addEventListener = function (type, listener) {
    addEventListener.call(this, type, (event) => event.data.progress < 0.8 && listener(event));
  };
}
