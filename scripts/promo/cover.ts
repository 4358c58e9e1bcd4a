// The cover: a scene without its HUD, under the game's own logo.
import { boxAround, centreOf, clamp, overlaps, type Box } from '../../src/engine/core/geometry';
import { VIEW } from '../../src/engine/core/units';
import type { Game } from '../../src/engine/definitions';
import { LAIR_STAGE } from '../../tests/support/content';
import { dataUrlOf, photograph, type Darkroom } from './darkroom';
import { serpentIn } from './moments';
import { adventure } from './shots';

export const COVER = { width: 630, height: 500 };

const SEED = 'cobra';

/** The cover's pixels to a world pixel, and the part of the view that it then holds. */
const SCALE = 0.8;
const CROP = { width: COVER.width / SCALE, height: COVER.height / SCALE };

/** px of the cover. The logo stands on the ground, which leaves the sky to the serpent. */
const LOGO = { right: 16, bottom: 40, width: 448, height: 100 };

/** The scene has a hero of its own. */
const LOGO_ALONE = `
  html, body { background: none !important }
  * { visibility: hidden; animation: none !important }
  .logo, .logo * { visibility: visible }
  .logo .hero { display: none }`;

/** It holds the player and the serpent, as far as it can. */
function cropOf({ state: { player, boss: serpent } }: Game, view: Box): Box {
  const middle = centreOf(boxAround([player.body.center, ...serpent.snake.segments]));
  const x = clamp(middle.x - CROP.width / 2, view.x, view.x + view.width - CROP.width);
  return { x, y: view.y + view.height - CROP.height, ...CROP };
}

const stalking = serpentIn('stalk', cropOf);

/** The serpent stalks a player whom the logo does not hide. */
function judge(game: Game, view: Box) {
  const { x, y } = cropOf(game, view);
  const underLogo = {
    x: x + (COVER.width - LOGO.right - LOGO.width) / SCALE,
    y: y + (COVER.height - LOGO.bottom - LOGO.height) / SCALE,
    width: LOGO.width / SCALE,
    height: LOGO.height / SCALE,
  };
  return overlaps(game.state.player.body, underLogo) ? 0 : stalking(game, view);
}

async function scene(player) {
  const { page } = player;
  await page.setViewportSize({ width: VIEW.width * SCALE, height: VIEW.height * SCALE });
  const { game, view } = await adventure(SEED, LAIR_STAGE, judge)(player);
  const { x, y } = cropOf(game, view);
  const clip = { x: Math.floor((x - view.x) * SCALE), y: Math.floor((y - view.y) * SCALE), ...COVER };
  return photograph(page, { clip, style: '.overlay { display: none }' });
}

/** The Intro's logo alone, on nothing. */
export async function logo(player) {
  const { page } = player;
  await player.visit({ automation: 'manual' });
  await page.addStyleTag({ content: LOGO_ALONE });
  await page.locator('.logo').waitFor();
  const corners = await page.locator('.logo canvas:visible').evaluateAll((parts) =>
    parts.flatMap((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return [
        { x: left, y: top },
        { x: right, y: bottom },
      ];
    }),
  );
  return photograph(page, { clip: boxAround(corners), omitBackground: true });
}

export async function shootCover(darkroom: Darkroom) {
  const [back, front] = await Promise.all([darkroom.visit(scene), darkroom.visit(logo)]);
  const place = `position: absolute; right: ${LOGO.right}px; bottom: ${LOGO.bottom}px; width: ${LOGO.width}px`;
  return darkroom.compose(
    `<img src="${dataUrlOf(back)}">
     <img src="${dataUrlOf(front)}" style="${place}; filter: drop-shadow(0 4px 8px #0d0a1e)">`,
    COVER,
  );
}
