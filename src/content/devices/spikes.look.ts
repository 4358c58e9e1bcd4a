import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { edged, fade, fill } from '../../generation/art/brush';
import { brighten, css, oklch, WHITE } from '../../generation/art/colour';
import { DANGER } from '../../generation/art/gameplayColours';
import type { Pen } from '../../generation/art/picture';
import type { Slab } from '../../generation/art/terrain/material';
import { OUTLINE } from '../../generation/art/terrain/rock';
import type { DeviceLook } from '../../objects/looks';

const SPIKES_PER_BLOCK = 3;
const SPIKE_HEIGHT = 20;
const DARK_STEEL = oklch(0.62, 0.03, 270);

/** The same in every biome, so that they need be learnt only once. */
export const spikesLook: DeviceLook = { paint: paintSpikes };

function paintSpikes(pen: Pen, { x, y }: Slab, ink: string): void {
  const [floor, half] = [y + BLOCK - OUTLINE, BLOCK / SPIKES_PER_BLOCK / 2];
  const hot = brighten(DANGER, 0.04);
  const steel = fade(pen, floor - SPIKE_HEIGHT, floor, [
    css(hot),
    css(hot),
    css(WHITE),
    css(WHITE),
    css(DARK_STEEL),
  ]);
  for (const spike of range(SPIKES_PER_BLOCK)) {
    const tip = `M${x + half * (spike * 2 + 1)} ${floor - SPIKE_HEIGHT}`;
    edged(pen, `${tip} l${half - 0.5} ${SPIKE_HEIGHT} h${1 - half * 2} z`, steel, ink, 1.2);
    fill(pen, `${tip} l${half - 1} ${SPIKE_HEIGHT} h${1 - half} z`, css(brighten(DANGER, -0.3), 0.22));
  }
}
