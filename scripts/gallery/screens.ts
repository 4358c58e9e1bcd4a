import { seconds } from '../../src/core/units';
import { Rehearsal } from '../rehearsal';
import { shoot, type Shot, type Studio } from './studio';

/** ms for scenery to be painted and grow in, which it does by the clock. */
const GROWTH_TIME = 5000;

export function screens(studio: Studio, [seed]: string[]) {
  return studio.visit(async (player) => {
    const { page } = player;
    const shots: Shot[] = [];
    const take = async (caption) => shots.push(await shoot(player, caption));

    await player.open();
    await page.waitForTimeout(GROWTH_TIME);
    await take('Intro');
    const intro = Rehearsal.ofIntro();
    intro.autopilotUntil(({ events }) => events.some(({ kind }) => kind === 'notice'));
    await player.follow(intro.takeSteps());
    await take('A lesson');

    await player.open();
    await page.waitForTimeout(GROWTH_TIME);
    await take('Menu');
    await player.open({ mode: 'chess' });
    await page.waitForTimeout(GROWTH_TIME);
    await take('A bad link');

    const link = { seed, mode: 'classic' };
    const game = Rehearsal.of(link);
    await player.open(link);
    game.autopilotFor(seconds(2));
    await player.playOn(game.takeSteps());
    await player.press('KeyO');
    await take('Debug view');
    await player.press('KeyO');
    game.autopilotUntil(({ state }) => state.outcome);
    await player.follow(game.takeSteps());
    await take('Stats');

    await player.open(link);
    await player.press('Escape');
    await take('Pause');

    await page.addInitScript(stallWorkerHalfway);
    await page.reload();
    await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
    await take('Loading');
    return shots;
  });
}

function stallWorkerHalfway() {
  const { addEventListener } = Worker.prototype;
  Worker.prototype.addEventListener = function (type, listener) {
    addEventListener.call(this, type, (event) => event.data.progress < 0.6 && listener(event));
  };
}
