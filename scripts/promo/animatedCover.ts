// The cover that moves: a chain from close by, under the game's own logo.
import { seconds, VIEW } from '../../src/engine/core/units';
import { COVER, logo } from './cover';
import { dataUrlOf, type Darkroom } from './darkroom';
import { gifOf } from './encoding';
import { film, type Take } from './film';

/** Bytes that itch.io allows a cover. */
const LARGEST = 3_000_000;

/** The cover's pixels to a pixel of the screen's layout. */
const SCALE = 0.85;
const WINDOW = { width: VIEW.width * SCALE, height: VIEW.height * SCALE };

/** The top of the view's middle, which leaves out most words and the marker. */
const CROP = { x: (WINDOW.width - COVER.width) / 2, y: 0, ...COVER };

/** px of the cover. The logo and the chain's counter share the top. */
const MARGIN = 16;
const LOGO_WIDTH = 400;

export const COVER_TAKE: Take = {
  seed: 'view2',
  stage: 1,
  length: seconds(4),
  // As many as fit, with a view that scrolls.
  frames: 48,
  window: WINDOW,
  crop: CROP,
  style: `.hud > :not(.chain) { display: none }
    .hud .chain { margin-right: ${(CROP.x + MARGIN) / SCALE}px; opacity: 1 }`,
};

export async function filmCover(darkroom: Darkroom) {
  const style = `${COVER_TAKE.style}
    body::after {
      content: ''; position: fixed; inset: ${MARGIN}px auto 50% ${CROP.x + MARGIN}px; width: ${LOGO_WIDTH}px;
      background: url(${dataUrlOf(await darkroom.visit(logo))}) top / 100% no-repeat;
    }`;
  return coverOf(await darkroom.visit((player) => film(player, { ...COVER_TAKE, style })));
}

export function coverOf(frames: Buffer[]) {
  return gifOf(frames, COVER_TAKE.length, LARGEST);
}
