// Crates, loot, cracks, gates and switches.
import { footOf } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { WHITE } from '../../generation/art/colour';
import { CRACK_HEALTH } from '../../simulation/ground';
import { Depth } from '../depths';
import { figures } from '../figures';
import { isNear, type Frame } from '../frame';
import { Rank } from '../words/labels';

export function drawFurnishings(frame: Frame): void {
  const {
    game: { state, world },
    stickers,
    time,
  } = frame;
  for (const { place } of state.crates.filter((it) => isNear(frame, it.place))) {
    stickers.put(figures.crate(), { ...footOf(place), depth: Depth.Prop });
  }
  for (const { kind, place } of state.loot.filter((it) => isNear(frame, it.place))) {
    const { x, y: floor } = footOf(place);
    const y = floor - BLOCK / 2 + Math.sin(time / 12 + place.column) * 3;
    stickers.put(figures.glow(WHITE, 34), { x, y, alpha: 0.6, depth: Depth.Shadow });
    stickers.put(figures.loot(kind), { x, y, depth: Depth.Item });
  }

  if (world.vault && isNear(frame, world.vault.place)) {
    stickers.put(figures.vault(state.vaultOpen), { ...footOf(world.vault.place), depth: Depth.Prop });
  }

  world.secrets.forEach(({ cracks }, index) => {
    const damage = state.secrets[index] ?? 0;
    if (damage >= CRACK_HEALTH) return;
    const figure = figures.crack(damage === 0 ? 0 : damage === 1 ? 1 : 2);
    for (const crack of cracks.filter((it) => isNear(frame, it)))
      stickers.put(figure, { ...footOf(crack), depth: Depth.Prop });
  });

  world.triggers.forEach(({ by, area }, index) => {
    if (by === 'area' || !isNear(frame, area)) return;
    stickers.put(figures[by](state.triggersFired[index] ?? false), { ...footOf(area), depth: Depth.Prop });
    const { x, y } = footOf(area);
    if (!state.triggersFired[index])
      frame.labels.add({ x, y: y - 46, text: 'Opens the gate', rank: Rank.Thing });
  });
}

/** Ticks in which an opened gate rises out of sight. */
const RISE_TICKS = 45;

export class Gates {
  /** When each was last seen shut. */
  private readonly shutAt: number[] = [];

  draw(frame: Frame): void {
    const {
      game: { state, world },
      stickers,
      time,
    } = frame;
    world.gates.forEach(({ column, row, rows }, index) => {
      if (!state.gatesOpen[index]) this.shutAt[index] = time;
      const risen = ((time - (this.shutAt[index] ?? -Infinity)) / RISE_TICKS) ** 2 * rows;
      const foot = { column, row: row + rows - 1 };
      if (risen >= rows || !isNear(frame, foot)) return;
      const { x, y } = footOf(foot);
      for (const step of range(Math.ceil(rows - risen))) {
        stickers.put(figures.gate(step === 0 ? 'foot' : 'bars'), {
          x,
          y: y - (step + risen) * BLOCK,
          depth: Depth.Prop,
        });
      }
    });
  }
}
