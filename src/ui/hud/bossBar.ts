import { clamp } from '../../engine/core/geometry';
import type { Game } from '../../engine/definitions';
import { finaleFoe } from '../../engine/simulation/finale';
import type { Enemy } from '../../engine/state';
import type { BossLook, Looks } from '../../objects/looks';
import { div, el, span } from '../../platform/display/elements';

function halvesOf({ hp, health }: Enemy): ReturnType<BossLook['healthBar']> {
  return { title: '', bars: [0, 1].map((half) => clamp((2 * hp) / health - half, 0, 1)) };
}

/** The name and health of a boss, or of a finale's creature. It lies over the floor, where nothing happens. */
export class BossBar {
  private readonly name = span('name');
  private readonly phase = span('phase');
  private readonly bars = div('bars');
  readonly element = el(
    'div',
    { className: 'boss', hidden: true },
    div('words', this.name, this.phase),
    this.bars,
  );
  private shownHealth: number | undefined;

  constructor(private readonly looks: Looks) {}

  update(game: Game): void {
    const {
      content,
      state: { boss, interlude },
    } = game;
    const foe = boss ?? finaleFoe(game);
    this.element.hidden =
      !foe?.hp || (!!boss && !content.bosses.get(boss.kind).isAwake(boss)) || interlude !== null;
    if (!foe || foe.hp === this.shownHealth) return;
    this.shownHealth = foe.hp;
    const { title, bars } = 'home' in foe ? halvesOf(foe) : this.looks.bosses.get(foe.kind).healthBar(foe);
    this.name.textContent = foe.name;
    this.phase.textContent = title;
    while (this.bars.children.length > bars.length) this.bars.lastChild?.remove();
    // Each bar is kept, as what it has lost runs out slowly.
    bars.forEach((left, index) => {
      const bar = this.bars.children[index] ?? this.bars.appendChild(div('bar', div('lost'), div('left')));
      (bar as HTMLElement).style.setProperty('--left', String(left));
    });
  }
}
