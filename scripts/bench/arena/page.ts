// The Arena's own view and HUD round a staged crowd, which the game's page gives no way to set up.
import Phaser from 'phaser';
import { ArenaHud } from '../../../src/games/arena/panels/arenaHud';
import { ArenaView } from '../../../src/games/arena/view/arenaView';
import { Display } from '../../../src/platform/display/display';
import { buildPage, loadFont } from '../../../src/ui/page';
import { crowd } from './crowd';

import arenaStyle from '../../../src/games/arena/arena.css';

const WARM_UP_FRAMES = 60;

/** Starts a crowd, at one tick a frame. */
async function startCrowd(length) {
  const { stage, overlay } = buildPage([arenaStyle]);
  const display = new Display(stage, 'canvas');
  await Promise.all([display.ready(), loadFont()]);
  const scene = display.game.scene.add('Crowd', new Phaser.Scene('Crowd'), true);
  const { match, tick } = crowd(length);
  const view = new ArenaView(scene, match, display, { motion: true, flashes: true });
  const hud = new ArenaHud(
    match,
    () => [],
    (id) => view.skinOf(id),
  );
  overlay.append(hud.element);
  view.floor.paint(Infinity);

  scene.events.on(Phaser.Scenes.Events.UPDATE, () => {
    view.tick(tick().filter((event) => view.notices(event)));
    view.draw(0.5);
    hud.update(0);
  });

  /** Gives each frame's ms. */
  window.watchCrowd = async (count) => {
    const frames = [];
    for (let last = await new Promise(requestAnimationFrame); frames.length < count;) {
      const now = await new Promise(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return frames;
  };
  await window.watchCrowd(WARM_UP_FRAMES);
}

/** µs a tick at each length: the least of several rounds, taken in turn. */
function timeTicks(lengths, ticks = 20) {
  const crowds = lengths.map((length) => ({ ...crowd(length), least: Infinity }));
  for (let round = 0; round < 60; round++) {
    for (const it of crowds) {
      const start = performance.now();
      for (let count = 0; count < ticks; count++) it.tick();
      it.least = Math.min(it.least, ((performance.now() - start) * 1000) / ticks);
    }
  }
  return crowds.map(({ least }) => least);
}

Object.assign(window, { startCrowd, timeTicks });
