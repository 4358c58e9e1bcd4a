import { around, edged, oval, stroke } from '../../../generation/art/brush';
import { css, WHITE } from '../../../generation/art/colour';
import { INK } from '../../../generation/art/gameplayColours';
import { penFor } from '../../../platform/display/canvasPainter';
import { div, el, refiller, span } from '../../../platform/display/elements';
import { chip } from '../../../ui/hud/questList';
import { legend, type Hint } from '../../../ui/legend';
import type { Skin } from '../art/skin';
import { lengthOf, rankingOf, type Contender } from '../rules/arenaState';
import { ARENA_RADIUS } from '../rules/arenaTuning';
import type { Match } from '../rules/match';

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
    private readonly match: Match,
    hints: () => Hint[],
    private readonly skinOf: (id: number) => Skin,
  ) {
    this.bar.append(span('tile', 'ARENA'), legend(hints));
  }

  /** `best` is the best length before this match. */
  update(best: number): void {
    const { arena, player, result } = this.match;
    this.element.hidden = result !== null;
    if (result) return;
    this.showScore({
      length: lengthOf(player),
      kills: player.kills,
      best: Math.max(best, this.match.longest),
    });
    if (arena.tick < this.refreshed + REFRESH) return;
    this.refreshed = arena.tick;
    const colourOf = (id: number): string => css(this.skinOf(id).colour);
    this.map.draw(this.match, colourOf);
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

/** View px, and canvas pixels to each. */
const RADIUS = 66;
const SHARPNESS = 2;

/** One in so many segments is traced. */
const STRIDE = 4;

/** Every snake as a line in its own colour, and the player's head as a white dot. */
class Minimap {
  private readonly pen = penFor(around(RADIUS), SHARPNESS);
  readonly element = Object.assign(this.pen.canvas, {
    className: 'arena-map',
    role: 'img',
    ariaLabel: 'Map',
  });

  draw({ arena, player }: Match, colourOf: (id: number) => string): void {
    const { pen } = this;
    const scale = RADIUS / ARENA_RADIUS;
    pen.clearRect(-RADIUS, -RADIUS, RADIUS * 2, RADIUS * 2);
    for (const { id, snake } of arena.contenders) {
      const line = new Path2D();
      snake.segments.forEach(({ x, y }, index) => {
        if (index % STRIDE === 0) line.lineTo(x * scale, y * scale);
      });
      stroke(pen, line, colourOf(id), 2);
    }
    const { x, y } = player.snake.head;
    edged(pen, oval(x * scale, y * scale, 3.5), css(WHITE), css(INK), 1.5);
  }
}
