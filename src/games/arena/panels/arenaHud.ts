import type { Bout } from '../rules/match';
import { lengthOf, rankingOf, type Contender } from '../rules/arenaState';
import type { Skin } from '../art/skin';
import { css } from '../../../generation/art/colour';
import { div, el, refiller, span } from '../../../platform/display/elements';
import { legend, type Hint } from '../../../ui/legend';
import { chip } from '../../../ui/hud/questList';
import { Minimap } from '../../../ui/arena/minimap';

const LEADERS = 7;

/** Ticks from one redrawing of the leaderboard and the map to the next. */
const REFRESH = 12;

interface Standing {
  rank: number;
  name: string;
  length: number;
  colour: string;
  isPlayer: boolean;
}

/** The length top left, the leaderboard top right, the map bottom left and the keys along the bottom. */
export class ArenaHud {
  private readonly score = div('quests arena-score');
  private readonly leaders = el('ul', { className: 'vitals arena-leaders', ariaLabel: 'Leaderboard' });
  private readonly news = el('div', { className: 'arena-news', role: 'status' });
  private readonly bar = div('key-bar');
  private readonly map = new Minimap();
  readonly element = div('arena-hud', this.score, this.leaders, this.news, this.map.element, this.bar);
  private readonly showScore = refiller(this.score, scoreRows);
  private readonly showLeaders = refiller(this.leaders, (standings: Standing[]) => standings.map(leaderRow));
  private refreshed = -Infinity;

  constructor(
    private readonly bout: Bout,
    hints: () => Hint[],
    private readonly skinOf: (id: number) => Skin,
  ) {
    this.bar.append(span('tile', 'ARENA'), legend(hints));
  }

  /** `best` is the best length before this bout. */
  update(best: number): void {
    const { arena, player, result } = this.bout;
    this.element.hidden = result !== null;
    if (result) return;
    this.showScore({
      length: lengthOf(player),
      kills: player.kills,
      best: Math.max(best, this.bout.longest),
    });
    if (arena.tick < this.refreshed + REFRESH) return;
    this.refreshed = arena.tick;
    const colourOf = (id: number): string => css(this.skinOf(id).colour);
    this.map.draw(this.bout, colourOf);
    this.showLeaders(
      rankingOf(arena).flatMap((who, index) => {
        const isPlayer = who === player;
        if (index >= LEADERS && !isPlayer) return [];
        const name = isPlayer ? 'You' : who.name;
        return { rank: index + 1, name, length: lengthOf(who), colour: colourOf(who.id), isPlayer };
      }),
    );
  }

  announceKill({ name }: Contender): void {
    this.news.replaceChildren(el('p', {}, `You cut off ${name}!`));
  }
}

function scoreRows({ length, kills, best }: Record<'length' | 'kills' | 'best', number>): HTMLElement[] {
  return [div('length', 'Length ', el('b', {}, String(length))), div('done', `Kills ${kills}  Best ${best}`)];
}

function leaderRow({ rank, name, length, colour, isPlayer }: Standing): HTMLElement {
  return el(
    'li',
    { className: isPlayer ? 'row you' : 'row' },
    String(rank).padStart(2),
    chip(colour),
    name.padEnd(8) + String(length).padStart(5),
  );
}
