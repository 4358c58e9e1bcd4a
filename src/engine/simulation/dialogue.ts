import { centreOf, centreOfCell, contains, isSamePlace } from '../core/geometry';
import type { Input } from '../core/input';
import { at } from '../core/lists';
import { seconds } from '../core/units';
import type { Game } from '../definitions';
import { face } from '../physics/movement';
import type { Dialogue, Villager } from '../state';
import { type Fact, type Favour, frontOf, type Price, type Speech } from '../world';
import { CRACK_HEALTH } from './changingBlocks';
import { planOf } from './chatter';
import { takeErrand } from './errands';
import type { Interaction } from './goal';
import { choose, hurries, offerBoons } from './interludes';
import { destinationOf, itemInReach } from './items';
import { award } from './pickups';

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
      ({ doing, grounded, leading, hushTicks }) =>
        doing !== 'captive' && grounded && !leading && hushTicks === 0,
    )
    .map((villager) => ({ verb: 'talk', box: villager.body, act: () => startTalk(game, villager) }));
}

export function updateDialogue(game: Game, dialogue: Dialogue, input: Input): void {
  const { text, replies = [] } = dialogue.speech;
  const villager = at(game.state.villagers, dialogue.villager);
  if (dialogue.typed < text.length) {
    if (dialogue.typed % LETTERS_PER_SYLLABLE === 0)
      game.events.push({ kind: 'speak', at: centreOf(villager.body) });
    dialogue.typed = hurries(input) ? text.length : dialogue.typed + 1;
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
  game.state.interlude = null;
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

const SHOWING_TICKS = seconds(2);

/** Why the player cannot have a favour now, in the villager's words. */
export function objectionTo(game: Game, favour: Favour | undefined): string | undefined {
  const price = favour?.kind === 'deal' ? favour.price : undefined;
  const { held, bag } = game.state.player;
  if (!price) return undefined;
  if ('count' in price) {
    const canPay = bag.some(({ kind, count }) => kind === price.kind && count >= price.count);
    return canPay ? undefined : 'Your bag says otherwise. Try a few crates, and come back.';
  }
  if (!held) return 'Those are just your hands. Pick something up, and come back.';
  return destinationOf(game, held) && `Not ${held.name}! Somebody is waiting for that.`;
}

function grant(game: Game, villager: Villager, favour: Favour): void {
  switch (favour.kind) {
    case 'show':
      game.state.interlude = {
        kind: 'cutscene',
        ticks: 0,
        shots: [
          {
            look: centreOfCell(favour.place),
            ticks: SHOWING_TICKS,
            isPointedAt: true,
            caption: `${villager.name}: "Just there."`,
          },
        ],
      };
      break;
    case 'lead':
      villager.leading = { to: favour.place, ticks: 0 };
      break;
    case 'errand':
      villager.hasDealt = true;
      takeErrand(game, favour.errand, favour.pay);
      break;
    case 'deal':
      villager.hasDealt = true;
      if (favour.price) pay(game, favour.price);
      if ('count' in favour.reward) award(game, favour.reward);
      else offerBoons(game, 'villager');
      break;
  }
}

/** A hint was true when the world was made, but the player may have got there first. */
function isOldNews({ state, world }: Game, { about, place, name }: Fact): boolean {
  switch (about) {
    case 'secret':
      return world.secrets.some(
        ({ cracks }, index) =>
          state.secrets[index] === CRACK_HEALTH && cracks.some((crack) => isSamePlace(frontOf(crack), place)),
      );
    case 'lever':
    case 'plate':
    case 'ambush':
      return world.triggers.every(({ area }, index) => !contains(area, place) || state.triggersFired[index]);
    case 'item':
      return !state.items.some((item) => item.name === name && isSamePlace(item.safeGround, place));
    case 'elite':
      return !state.enemies.some((enemy) => enemy.name === name);
    case 'room':
      return state.rooms.some((room) => room.phase === 'over' && isSamePlace(room.place, place));
  }
}

function pay({ state: { player } }: Game, price: Price): void {
  if (!('count' in price)) {
    player.held = null;
    return;
  }
  for (const slot of player.bag) if (slot.kind === price.kind) slot.count -= price.count;
  player.bag = player.bag.filter(({ count }) => count > 0);
}
