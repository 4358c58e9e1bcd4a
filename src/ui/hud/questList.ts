import type { Game } from '../../engine/definitions';
import { isDone, isExitOpen, isFinaleOpen, questsOf } from '../../engine/simulation/quests';
import type { Finale } from '../../engine/world';
import { css } from '../../generation/art/colour';
import { ZONE_COLOURS } from '../../generation/art/gameplayColours';
import type { Looks } from '../../objects/looks';
import { el, span } from '../../platform/display/elements';

export interface QuestLine {
  /** Null for the way out. */
  kind: string | null;
  text: string;
  /** From 0 to 1. */
  done: number;
}

/** What the HUD's left-hand panel shows. */
export function questLines(game: Game): QuestLine[] {
  const { finale } = game.world;
  if (finale && isFinaleOpen(game)) return [{ kind: null, text: finaleLine(game, finale), done: 0 }];
  const quests = questsOf(game);
  const lines = quests.map(({ kind, before, parts, after }): QuestLine => ({
    kind,
    text: before + parts.map(({ label, goal }) => (goal ? label : `${label}*`)).join(', ') + after,
    done: parts.filter(({ goal }) => !goal).length / parts.length,
  }));
  const { exit } = game.world;
  if (exit && !finale && quests.every(isDone))
    lines.push({
      kind: null,
      text: `Leave by the red door in tile ${game.navMap.tileAt(exit).index}`,
      done: 0,
    });
  return lines;
}

function finaleLine(game: Game, finale: Finale): string {
  if (!game.state.finale.hasBegun) return 'Go through the last gate';
  return finale.foe && isExitOpen(game)
    ? 'Leave by the red door'
    : game.content.finales.get(finale.kind).wording(game, finale);
}

export function questRows(lines: QuestLine[], looks: Looks): HTMLElement[] {
  return lines.map(({ kind, text, done }) =>
    el(
      'li',
      { className: done === 1 ? 'done' : '' },
      chip(css(kind === null ? ZONE_COLOURS.exit : looks.quests.get(kind).colour)),
      span('text', text),
      span('share-done', kind === null ? '' : `${Math.floor(done * 100)}%`),
    ),
  );
}

export function chip(colour: string): HTMLElement {
  const element = span('chip');
  element.style.background = colour;
  return element;
}
