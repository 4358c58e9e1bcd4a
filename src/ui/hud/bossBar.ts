import type { Game } from '../../engine/definitions';
import type { Looks } from '../../objects/looks';
import { div, el, span } from '../../platform/display/elements';

/** A boss's name and health. It lies over the lair's floor, where nothing happens. */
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

  update({ content, state: { boss, interlude } }: Game): void {
    this.element.hidden = !boss?.hp || !content.bosses.get(boss.kind).isAwake(boss) || interlude !== null;
    if (!boss || boss.hp === this.shownHealth) return;
    this.shownHealth = boss.hp;
    const { title, bars } = this.looks.bosses.get(boss.kind).healthBar(boss);
    this.name.textContent = boss.name;
    this.phase.textContent = title;
    // Each bar is kept, as what it has lost runs out slowly.
    bars.forEach((left, index) => {
      const bar = this.bars.children[index] ?? this.bars.appendChild(div('bar', div('lost'), div('left')));
      (bar as HTMLElement).style.setProperty('--left', String(left));
    });
  }
}
