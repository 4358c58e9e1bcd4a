import { PHASE_HEALTH, phaseNumber, phaseOf, PHASES } from '../../content/bosses/serpent/serpentState';
import { clamp } from '../../engine/core/geometry';
import type { GameState } from '../../engine/state';
import { div, el, span } from '../../platform/display/elements';

/** The serpent's name and health, in a bar for each phase. It lies over the lair's floor, where nothing happens. */
export class BossBar {
  private readonly name = span('name');
  private readonly phase = span('phase');
  /** The last phase is on the left, since health runs out toward it. */
  private readonly bars = PHASES.map(() => div('bar', div('lost'), div('left')));
  readonly element = el(
    'div',
    { className: 'boss', hidden: true },
    div('words', this.name, this.phase),
    div('bars', ...this.bars),
  );
  private shownHealth: number | undefined;

  update({ serpent, interlude }: GameState): void {
    this.element.hidden = !serpent || serpent.hp === 0 || serpent.act === 'asleep' || interlude !== null;
    if (!serpent || serpent.hp === this.shownHealth) return;
    this.shownHealth = serpent.hp;
    this.name.textContent = serpent.name;
    this.phase.textContent = `${phaseOf(serpent).title} ${phaseNumber(serpent) + 1}/${PHASES.length}`;
    this.bars.forEach((bar, index) => {
      bar.style.setProperty('--left', String(clamp(serpent.hp / PHASE_HEALTH - index, 0, 1)));
    });
  }
}
