import { centreOf } from '../core/geometry';
import type { Input } from '../core/input';
import { at } from '../core/lists';
import { seconds } from '../core/units';
import type { Favour, Speech } from '../../generation/world/villagers';
import { face } from '../../physics/mover';
import type { Interaction } from './interactions';
import type { Game } from './newGame';
import { itemInReach } from './items';
import { grant, isOldNews, objectionTo } from '../../simulation/villagers/favours';
import { planOf, type Villager } from './villager';
import { choose, confirms, resumePlay } from '../../simulation/interludes/choosing';

export interface Dialogue {
  kind: 'dialogue';
  /** Since this speech began. */
  ticks: number;
  villager: number;
  speech: Speech;
  /** The letters of it that are out. One more comes with every tick. */
  typed: number;
  selected: number;
  /** Agreed on, and granted when the talk ends. */
  favour: Favour | null;
}

const HUSH_TICKS = seconds(1);
const LETTERS_PER_SYLLABLE = 5;
const OLD_NEWS: Speech = {
  text: 'I had a fine piece of news, and you have gone and found it out by yourself.',
};

/** A villager never takes the use key from an item at the player's feet. */
export function talks(game: Game): Interaction[] {
  const { villagers, player } = game.state;
  if (!player.grounded || villagers.length === 0 || itemInReach(game)) return [];
  return villagers
    .filter(
      ({ doing, grounded, errand, hushTicks }) =>
        doing !== 'captive' && grounded && !errand && hushTicks === 0,
    )
    .map((villager) => ({ verb: 'talk', box: villager.body, act: () => startTalk(game, villager) }));
}

export function updateDialogue(game: Game, dialogue: Dialogue, input: Input): void {
  const { text, replies = [] } = dialogue.speech;
  const villager = at(game.state.villagers, dialogue.villager);
  if (dialogue.typed < text.length) {
    if (dialogue.typed % LETTERS_PER_SYLLABLE === 0)
      game.events.push({ kind: 'speak', at: centreOf(villager.body) });
    dialogue.typed = confirms(input) ? text.length : dialogue.typed + 1;
    return;
  }
  if (!choose(game, dialogue, replies.length, input)) return;

  const reply = replies[dialogue.selected];
  const objection = objectionTo(game, reply?.favour);
  const favour = (objection ? null : reply?.favour) ?? dialogue.favour;
  const answer = objection ? { text: objection } : reply?.answer;
  if (answer) {
    say(game, villager, answer, favour);
    return;
  }
  resumePlay(game);
  villager.hushTicks = HUSH_TICKS;
  if (favour) grant(game, villager, favour);
}

function startTalk(game: Game, villager: Villager): void {
  const { talk, thanks } = planOf(game, villager);
  villager.hasTalked = true;
  face(villager, game.state.player.body);
  say(game, villager, villager.hasDealt && thanks ? { text: thanks } : talk, null);
}

function say(game: Game, { index }: Villager, planned: Speech, favour: Favour | null): void {
  const speech = planned.fact && isOldNews(game, planned.fact) ? OLD_NEWS : planned;
  game.state.interlude = {
    kind: 'dialogue',
    ticks: 0,
    villager: index,
    speech,
    typed: 0,
    selected: 0,
    favour,
  };
}
