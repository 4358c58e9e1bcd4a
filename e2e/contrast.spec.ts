import { oklab } from 'culori';
import { LOOKS } from '../src/content/content.look';
import { boxOf, cellAt, centreOf, overlaps, padded } from '../src/engine/core/geometry';
import { range } from '../src/engine/core/lists';
import { BLOCK, VIEW } from '../src/engine/core/units';
import { Cell } from '../src/engine/physics/blocks';
import { zoomIn } from '../src/objects/zoom';
import { suspend } from '../src/platform/storage/suspendedGame';
import { sampleSeed } from '../tests/support/sharedWorlds';
import { difference, DISTINCT, READABLE, VISIONS } from '../tests/support/sight';
import { sampleWorldsIn } from '../tests/support/worlds';
import { lowContrastTexts, textContrasts } from './support/contrast';
import { paradeOf } from './support/parade';
import { Pixels, quantile } from './support/pixels';
import { saveItem } from './support/staging';
import { expect, test } from './support/test';

const SEEDS = 24;
const SCALE = 0.75;

/** The share of a thing's box that must be distinct. The rest may be its corners, its eyes or a zone's dark inside. */
const STANDING_OUT = 1 / 3;

/** px to each side of a thing's middle between which lies the backdrop that it is compared with. */
const FLANK = { from: 36, width: 22 };

/** px along the middle of a block's edge that are looked at, and px out from it of its own lines and of the backdrop. */
const EDGE = { length: 12, lines: range(11).map((step) => step - 8), backdrop: [10, 14, 18] };
const FACES = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

/** The share of a biome's edges that may fall short, as a creature, a vine or a lamp's light lies over some. */
const COVERED_EDGES = 0.05;

/** The link of a suspended game goes on with it, paused, so the frame is of the very tick that was stored. */
async function photograph(player, { game, view }) {
  const { page } = player;
  const storing = await page.addInitScript(
    ({ name, value }) => localStorage.setItem(name, value),
    saveItem({ suspended: [suspend(game, 'adventure')] }),
  );
  await player.visit({ seed: game.world.seed, mode: 'adventure' });
  await page.getByText('Keep playing').waitFor();
  const pixels = await Pixels.ofCanvas(page);
  // Nobody looks at the frames that would follow.
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await storing.dispose();
  return ({ x, y, width, height }, stride = 1) => {
    const scale = SCALE * zoomIn(view);
    const box = {
      x: (x - view.x) * scale,
      y: (y - view.y) * scale,
      width: width * scale,
      height: height * scale,
    };
    return [...pixels.pointsIn(box, stride)].map((point) => pixels.at(point.x, point.y));
  };
}

function medianOf(colours) {
  const [r, g, b] = ['r', 'g', 'b'].map((channel) =>
    quantile(
      colours.map((colour) => colour[channel]),
      0.5,
    ),
  );
  return { mode: 'rgb', r, g, b };
}

/** For each edge of the rock in view, how far the boldest line along it lies from the backdrop, in the kind of sight where that is least. */
function edgeGaps(coloursIn, { game: { blocks }, view }) {
  const area = {
    column: cellAt(view.x),
    row: cellAt(view.y),
    columns: Math.ceil(view.width / BLOCK) + 1,
    rows: Math.ceil(view.height / BLOCK) + 1,
  };
  const isInView = (place) => overlaps(boxOf(place), padded(view, -2 * BLOCK));
  return blocks
    .find(Cell.Solid, area)
    .filter(isInView)
    .flatMap((place) =>
      FACES.filter(({ x, y }) => blocks.get(place.column + x, place.row + y) === Cell.Air).map(({ x, y }) => {
        const middle = centreOf(boxOf(place));
        const lineAt = (out) => {
          const [width, height] = x ? [1, EDGE.length] : [EDGE.length, 1];
          const reach = BLOCK / 2 + out;
          return medianOf(
            coloursIn({
              x: middle.x + x * reach - width / 2,
              y: middle.y + y * reach - height / 2,
              width,
              height,
            }),
          );
        };
        const [behind, lines] = [medianOf(EDGE.backdrop.map(lineAt)), EDGE.lines.map(lineAt)];
        const gaps = Object.values(VISIONS).map((see) => {
          const seen = oklab(see(behind));
          return Math.max(...lines.map((line) => difference(see(line), seen)));
        });
        return Math.min(...gaps);
      }),
    );
}

/** How far a third of a box lies from the median colour beside it, in the kind of sight where that is least. */
function distinctness(coloursIn, box) {
  const { x } = centreOf(box);
  const flanks = [x - FLANK.from - FLANK.width, x + FLANK.from].flatMap((left) =>
    coloursIn({ x: left, y: box.y, width: FLANK.width, height: box.height }),
  );
  const [median, colours] = [medianOf(flanks), coloursIn(box)];
  const gaps = Object.values(VISIONS).map((see) => {
    const behind = oklab(see(median));
    return quantile(
      colours.map((colour) => difference(see(colour), behind)),
      1 - STANDING_OUT,
    );
  });
  return Math.min(...gaps);
}

test.describe('in a rendered frame', () => {
  test.use({ viewport: { width: VIEW.width * SCALE, height: VIEW.height * SCALE } });
  const biomes = LOOKS.biomes.kinds;

  test('terrain, creatures and zones stand out from every biome', async ({ player }) => {
    const emptyPlaces = [];
    for (const biome of biomes) {
      const edges = [];
      for (const [round, routed] of sampleWorldsIn(biome, SEEDS / biomes.length).entries()) {
        const seed = `${routed.world.seed}, ${biome}`;
        const parade = paradeOf(routed, round % 2 ? 'exit' : 'visit');
        expect(parade.game.state.enemies, seed).not.toEqual([]);
        const coloursIn = await photograph(player, parade);
        // The dark is there to hide walls and ceilings.
        if (parade.game.world.twist !== 'darkness') edges.push(...edgeGaps(coloursIn, parade));
        for (const [name, box] of Object.entries(parade.subjects))
          expect.soft(distinctness(coloursIn, box), `${name} in ${seed}`).toBeGreaterThanOrEqual(DISTINCT);
        emptyPlaces.push(...parade.empty.map((box) => distinctness(coloursIn, box)));
      }
      expect.soft(quantile(edges, COVERED_EDGES), `edges in ${biome}`).toBeGreaterThanOrEqual(DISTINCT);
    }
    // Scenery alone must not pass for a creature.
    expect(quantile(emptyPlaces, 0.5)).toBeLessThan(DISTINCT / 2);
  });
});

test('faint text is found, whatever makes it faint', async ({ page }) => {
  await page.setContent(`<body style="margin: 0; font: bold 40px sans-serif">
    <div style="color: #767676">just enough</div>
    <div style="color: #797979">too pale</div>
    <div style="color: white">white on white</div>
    <div style="opacity: 0.3">faded</div>
    <div style="width: 300px; background: linear-gradient(90deg, white, black)">into the dark</div>
    <div hidden>hidden</div>`);
  const texts = (await lowContrastTexts(page)).map(({ text }) => text);
  expect(texts).toEqual(['too pale', 'white on white', 'faded', 'into the dark']);
});

for (const [mode, count] of Object.entries({ classic: 11, adventure: 7 })) {
  test(`the HUD of ${mode} reads at 4.5:1`, async ({ page, player }) => {
    await player.open({ seed: sampleSeed(8), mode });
    const texts = await textContrasts(page, '.hud');
    expect(texts.length).toBeGreaterThanOrEqual(count);
    expect(texts.filter(({ ratio }) => ratio < READABLE)).toEqual([]);
  });
}
