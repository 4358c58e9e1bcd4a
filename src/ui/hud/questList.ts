import type { Game } from '../../engine/simulation/newGame';
import { isDone, questsOf } from '../../engine/simulation/quests';
import type { QuestKind } from '../../engine/world';
import { css, type Colour } from '../../generation/art/colour';
import { CREATURE_COLOURS, ZONE_COLOURS } from '../../generation/art/gameplayColours';
import { el, span } from '../../platform/display/elements';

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

/** What the HUD's left-hand panel shows. */
export function questLines(game: Game): QuestLine[] {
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
      text: `Leave by the red door in tile ${game.navMap.tileAt(exit).index}`,
      done: 0,
    });
  return lines;
}

export function questRows(lines: QuestLine[]): HTMLElement[] {
  return lines.map(({ kind, text, done }) =>
    el(
      'li',
      { className: done === 1 ? 'done' : '' },
      chip(css(CHIPS[kind])),
      span('text', text),
      span('share-done', `${Math.floor(done * 100)}%`),
    ),
  );
}

export function chip(colour: string): HTMLElement {
  const element = span('chip');
  element.style.background = colour;
  return element;
}
