import { centreOf } from '../../engine/core/geometry';
import { TICKS_PER_SECOND } from '../../engine/core/units';
import { lanternMark } from '../../engine/physics/airStrike';
import type { Room } from '../../engine/state';
import { bar, moved, oval, rounded, stroke } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { DANGER, FESTIVE, INK, WANTED } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { BRASS, IRON, paintAt, paintPart, standing, STEEL } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { confetti, ring, words } from '../../objects/effects/bursts';
import { figures, named } from '../../objects/figures';
import { feetIn, type Frame } from '../../objects/frame';
import type { RoomLook } from '../../objects/looks';
import { Rank } from '../../objects/words/labels';
import { chimes } from '../../platform/audio/tones';
import { drawAura, over, paintGallows, putUp } from './fixtures.look';
import { lanternsLeft } from './lanternRace';

/** px from the floor to where the bell hangs from. */
const BEAM = 84;

/** Seconds from which the count turns red. */
const HURRY = 1;

const belfry = named('belfry', belfryPicture);
const bell = named('race bell', bellPicture);

export const lanternRaceLook: RoomLook = {
  picture: {
    bounds: belfryPicture().bounds,
    paint(pen) {
      belfryPicture().paint(pen);
      paintAt(pen, bellPicture(), 0, -BEAM);
    },
  },
  draw(frame, room) {
    const isRunning = room.phase === 'running';
    if (room.phase === 'waiting') drawAura(frame, over(room, BEAM - 20), WANTED);
    putUp(frame, room, belfry());
    const rotation = isRunning ? Math.sin(frame.time / 5) * 0.5 : 0;
    frame.sprites.put(bell(), { ...over(room, BEAM), rotation, depth: Depth.Prop });
    if (isRunning) drawCourse(frame, room);
  },
  effects: {
    bell: {
      bursts: () => [{ ...ring(BRASS, 3, 24), lift: BEAM / 2 }],
      sound: chimes('bell', [12, 12, 19], 0.14, 0.11),
    },
    'race lost': {
      bursts: () => [words('Too late', STEEL, 12, 70)],
      sound: chimes('bell', [7, 3, -5], 0.14, 0.09),
    },
    'race won': {
      bursts: () => [...confetti(FESTIVE, 5, 14), words('In time!', WANTED, 16, 80)],
      sound: chimes('bell', [12, 16, 19, 24, 19, 24], 0.08, 0.09),
    },
  },
};

/** Rings round the lanterns that are left, and the seconds over the player, whose eyes are not on the HUD. */
function drawCourse(frame: Frame, room: Room): void {
  const { game, sprites, labels, time } = frame;
  for (const lantern of lanternsLeft(game, room))
    sprites.put(figures.ring(WANTED), {
      ...centreOf(lanternMark(lantern).body),
      scaleX: 1.05 + 0.08 * Math.sin(time / 6),
      depth: Depth.Prop,
    });
  const { x, y } = feetIn(frame, game.state.player.body);
  const left = Math.floor(room.count / TICKS_PER_SECOND);
  const colour = left > HURRY ? WANTED : DANGER;
  labels.add({ x, y: y - 64, text: `${left}s`, size: 20, colour, rank: Rank.Prompt });
}

/** It flies a chequered flag. */
function belfryPicture(): Picture {
  return {
    bounds: standing(42, 126),
    paint(pen) {
      stroke(pen, 'M0 -84 V-122', css(INK), 3);
      moved(pen, 2, -122, () => {
        bar(pen, -1.5, -1.5, 31, 24, css(INK));
        for (let check = 0; check < 15; check += 2)
          if (check % 5 < 4) bar(pen, (check % 5) * 7, Math.floor(check / 5) * 7, 7, 7, css(WHITE));
      });
      paintGallows(pen, 28, BEAM + 2);
    },
  };
}

/** It hangs from (0, 0). */
function bellPicture(): Picture {
  return {
    bounds: { x: -21, y: -3, width: 42, height: 44 },
    paint(pen) {
      paintPart(pen, oval(0, 34, 4.5), IRON, [30, 39], 1.4);
      paintPart(pen, rounded(-3, 0, 6, 7, 1), IRON, [0, 7], 1.4);
      paintPart(pen, 'M-18 32 Q-11 26 -11 16 a11 11 0 0 1 22 0 Q11 26 18 32 z', BRASS, [4, 34]);
      stroke(pen, 'M-6 22 v-7 q0 -4 3 -6', css(WHITE, 0.8), 2);
    },
  };
}
