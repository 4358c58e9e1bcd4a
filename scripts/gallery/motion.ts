// Strips of frames, from which motion can be judged.
import { clamp } from '../../src/core/geometry';
import { seconds, VIEW } from '../../src/core/units';
import { Camera } from '../../src/objects/camera';
import type { Game } from '../../src/simulation/game';
import { Rehearsal } from '../rehearsal';
import { shoot, type Shot, type Studio } from './studio';

const FRAMES = 18;
const TICKS_APART = 3;
const LEAD_IN = 2 * TICKS_APART;
const CROP = { width: 314, height: 280 };

export function jumpStrip(studio: Studio, [seed]: string[]) {
  return strip(studio, seed, (event) => event.kind === 'jump' && event.who === 'player');
}

export function fightStrip(studio: Studio, [seed]: string[]) {
  return strip(studio, seed, (event) => event.kind === 'hit');
}

/** The frames around the first such event in the autopilot's game. */
function strip(studio: Studio, prefix: string, isWanted) {
  const happens = ({ state, events }: Game) => state.tick > seconds(1) && events.some(isWanted);
  const found = Rehearsal.firstThat(`${prefix}-`, (it) => it.autopilotUntil(happens, seconds(20)));
  const start = found.rehearsal.game.state.tick - LEAD_IN;

  const rehearsal = Rehearsal.of(found.link);
  const camera = new Camera(rehearsal.game);
  const frames = [];
  rehearsal.autopilotUntil(({ state }) => {
    if (state.tick > 0) camera.tick();
    if (state.tick === start + frames.length * TICKS_APART)
      frames.push({
        steps: rehearsal.takeSteps(),
        clip: cropAround(state.player.body.center, camera.view(1)),
      });
    return frames.length >= FRAMES;
  });

  return studio.visit(async (player) => {
    const shots: Shot[] = [];
    await player.open(found.link);
    for (const { steps, clip } of frames) {
      const { tick } = await player.playOn(steps);
      shots.push(await shoot(player, `${found.link.seed}: tick ${tick}`, clip));
    }
    return shots;
  });
}

function cropAround({ x, y }, view) {
  return {
    x: Math.round(clamp(x - view.x - CROP.width / 2, 0, VIEW.width - CROP.width)),
    y: Math.round(clamp(y - view.y - CROP.height / 2, 0, VIEW.height - CROP.height)),
    ...CROP,
  };
}
