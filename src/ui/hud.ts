import { overlaps, padded, type Box } from '../core/geometry';
import type { Action } from '../core/input';
import { css, type Colour } from '../generation/art/colour';
import { CREATURE_COLOURS, ZONE_COLOURS } from '../generation/art/gameplayColours';
import type { QuestKind } from '../generation/world/world';
import { DEBUG_KEYS, PAUSE_KEY } from '../input/bindings';
import type { KeyNames } from '../input/keyNames';
import type { Session } from '../play/session';
import { isDone, questsOf } from '../simulation/quests/quests';
import { BossBar } from './bossBar';
import { div, el, keyHint, refiller, span } from './elements';
import { vitalsOf, vitalsRows } from './vitals';

const CHIPS: Readonly<Record<QuestKind | 'exit', Colour>> = {
  ...ZONE_COLOURS,
  defeat: CREATURE_COLOURS.purple,
};

interface QuestLine {
  kind: QuestKind | 'exit';
  text: string;
  /** From 0 to 1. */
  done: number;
}

/** Quests top left, health and the held item top right, the tile and the keys along the bottom. */
export class Hud {
  private readonly quests = el('ul', { className: 'quests', ariaLabel: 'Quests' });
  private readonly vitals = div('vitals');
  private readonly bar = div('key-bar');
  private readonly boss = new BossBar();
  readonly element = div('hud', this.quests, this.vitals, this.boss.element, this.bar);
  private readonly showQuests = refiller(this.quests, (lines: QuestLine[]) => lines.map(questRow));
  private readonly showVitals = refiller(this.vitals, vitalsRows);
  private readonly showBar = refiller(this.bar, ([tile, hints]: [number, [string, string][]]) => [
    span('tile', 'TILE ', el('b', {}, String(tile))),
    div('hints', ...hints.map((hint) => keyHint(...hint))),
  ]);

  constructor(
    private readonly session: Session,
    private readonly keyNames: KeyNames,
  ) {}

  update(view: Box, hidden: boolean): void {
    const { player } = this.session.game.state;
    this.element.hidden = hidden;
    this.boss.update(this.session.game.state);
    this.showQuests(this.questLines());
    this.showVitals(vitalsOf(this.session.game.state));
    this.showBar([player.tile, this.hints()]);

    const around = padded(
      {
        x: player.body.x - view.x,
        y: player.body.y - view.y,
        width: player.body.width,
        height: player.body.height,
      },
      30,
    );
    for (const panel of [this.quests, this.vitals]) {
      const box = {
        x: panel.offsetLeft,
        y: panel.offsetTop,
        width: panel.offsetWidth,
        height: panel.offsetHeight,
      };
      panel.classList.toggle('in-the-way', overlaps(box, around));
    }
  }

  private questLines(): QuestLine[] {
    const { game } = this.session;
    const quests = questsOf(game);
    const lines = quests.map(({ kind, before, parts, after }): QuestLine => ({
      kind,
      text: before + parts.map(({ label, goal }) => (goal ? label : `${label}*`)).join(', ') + after,
      done: parts.filter(({ goal }) => !goal).length / parts.length,
    }));
    const { exit } = game.world;
    if (exit && quests.every(isDone))
      lines.push({
        kind: 'exit',
        text: `Leave by the red door in tile ${game.atlas.tileAt(exit).index}`,
        done: 0,
      });
    return lines;
  }

  private hints(): [string, string][] {
    const { keyNames, session } = this;
    const keys = (...actions: Action[]): string =>
      actions.map((action) => keyNames.ofAction(action)).join('');
    const pause = keyNames.of(PAUSE_KEY);
    if (session.launch?.watch)
      return [
        [pause, 'stop watching the autopilot'],
        [keyNames.of(DEBUG_KEYS.toggle), 'show its routes'],
      ];
    const moves: [string, string][] = [
      [keys('jump', 'left', 'down', 'right'), 'move'],
      [keys('attack'), 'attack'],
    ];
    if (session.game.rules.isAdventure) {
      return [
        ...moves,
        [keys('use'), 'take'],
        [keys('dash'), 'dash'],
        [keys('useGear'), 'use'],
        [keys('nextGear'), 'next'],
        [keys('reset'), 'back'],
        [keys('slow'), 'slow'],
        [pause, 'pause'],
      ];
    }
    return [
      ...moves,
      [keys('use'), 'pick/put'],
      [keys('reset'), 'back'],
      [keys('slow'), 'slow'],
      [keyNames.of(DEBUG_KEYS.toggle), 'debug'],
      [pause, session.launch ? 'pause' : 'skip'],
    ];
  }
}

function questRow({ kind, text, done }: QuestLine): HTMLElement {
  const chip = span('chip');
  chip.style.background = css(CHIPS[kind]);
  return el(
    'li',
    { className: done === 1 ? 'done' : '' },
    chip,
    span('text', text),
    span('share-done', `${Math.floor(done * 100)}%`),
  );
}
