import type { Game } from '../../engine/definitions';
import { openErrands } from '../../engine/simulation/errands';
import {
  isDone,
  isExitOpen,
  isFinaleOpen,
  partsDone,
  type Quest,
  questsOf,
} from '../../engine/simulation/quests';
import type { Finale } from '../../engine/world';
import { css } from '../../generation/art/colour';
import { WANTED, ZONE_COLOURS } from '../../generation/art/gameplayColours';
import { boonPicture } from '../../generation/art/pictures/emblem';
import type { Looks } from '../../objects/looks';
import { paintPicture } from '../../platform/display/canvasPainter';
import { el, span } from '../../platform/display/elements';

export interface QuestLine {
  /** Whose mark it bears. The way on has none of its own. */
  of?: { sort: 'quest' | 'room' | 'twist'; kind: string };
  text: string;
  /** How far it has come, in words. */
  tally?: string;
  isDone?: boolean;
}

/** What the HUD's left-hand panel shows: the goal first, then errands, side rooms under way and a twist's news. */
export function questLines(game: Game): QuestLine[] {
  if (game.world.camp) return [{ text: campLine(game) }];
  const errands = openErrands(game).map((errand) => briefLine(errand, 'Errand: '));
  return [...goalLines(game), ...errands, ...roomLines(game), ...twistLines(game)];
}

function campLine({ state: { offers, run } }: Game): string {
  if (offers.some(({ ware }) => ware.sort === 'boon')) return 'Take one of the boons';
  const doors = offers.filter(({ ware }) => ware.sort === 'door');
  const leave = doors.length > 1 ? 'choose a door' : 'go through the door';
  return offers.some(({ price }) => price > 0 && price <= run.embers)
    ? `Shop, then ${leave}`
    : `Now ${leave}`;
}

function goalLines(game: Game): QuestLine[] {
  const { finale, exit } = game.world;
  const quests = questsOf(game);
  if (finale)
    return isFinaleOpen(game) ? [{ text: finaleLine(game, finale) }] : quests.map((it) => briefLine(it));
  if (exit && quests.every(isDone)) return [{ text: 'Leave by the red door' }];
  return quests.map((it) => (game.rules.isAdventure ? briefLine(it) : fullLine(it)));
}

/** Classic's: every part, with a star on those that are done. */
function fullLine(quest: Quest): QuestLine {
  const { kind, before, parts, after } = quest;
  return {
    of: { sort: 'quest', kind },
    text: before + parts.map(({ label, goal }) => (goal ? label : `${label}*`)).join(', ') + after,
    tally: `${Math.floor((partsDone(quest) / parts.length) * 100)}%`,
    isDone: isDone(quest),
  };
}

/** Only the next of its parts. */
function briefLine(quest: Quest, prefix = ''): QuestLine {
  const { kind, before, parts, after } = quest;
  const next = parts.find(({ goal }) => goal) ?? parts.at(-1);
  return {
    of: { sort: 'quest', kind },
    text: prefix + before + (next?.label ?? '') + after,
    tally: parts.length > 1 ? `${partsDone(quest)}/${parts.length}` : undefined,
    isDone: isDone(quest),
  };
}

function finaleLine(game: Game, finale: Finale): string {
  if (!game.state.finale.hasBegun) return 'Go through the last gate';
  return finale.foe && isExitOpen(game)
    ? 'Leave by the red door'
    : game.content.finales.get(finale.kind).wording(game, finale);
}

function roomLines(game: Game): QuestLine[] {
  return game.state.rooms.flatMap((room): QuestLine[] => {
    const text = room.phase === 'running' && game.content.rooms.get(room.kind).status?.(game, room);
    return text ? [{ of: { sort: 'room', kind: room.kind }, text }] : [];
  });
}

function twistLines(game: Game): QuestLine[] {
  const kind = game.world.twist;
  if (!kind) return [];
  const twist = game.content.twists.get(kind);
  const status = !game.state.finale.hasBegun && twist.status?.(game);
  return status ? [{ of: { sort: 'twist', kind }, text: status }] : [];
}

export function questRows(lines: QuestLine[], looks: Looks): HTMLElement[] {
  return lines.map(({ of, text, tally, isDone }) =>
    el(
      'li',
      { className: isDone ? 'done' : '' },
      markOf(of, looks),
      span('text', text),
      span('share-done', tally),
    ),
  );
}

function markOf(of: QuestLine['of'], looks: Looks): HTMLElement {
  switch (of?.sort) {
    case 'quest':
      return chip(css(looks.quests.get(of.kind).colour));
    case 'room':
      return chip(css(looks.rooms.get(of.kind).colour ?? WANTED));
    case 'twist':
      return paintPicture(boonPicture(looks.twists.get(of.kind)), 1);
    case undefined:
      return chip(css(ZONE_COLOURS.exit));
  }
}

export function chip(colour: string): HTMLElement {
  const element = span('chip');
  element.style.background = colour;
  return element;
}
