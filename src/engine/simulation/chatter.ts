// What villagers say aloud, in speech bubbles. None of it stops the game.
import { at } from '../core/lists';
import { BLOCK, seconds } from '../core/units';
import type { Game } from '../definitions';
import type { Actor, Doing, Villager } from '../state';
import type { VillagerPlan } from '../world';

/** px within which the player overhears. */
const EARSHOT = 12 * BLOCK;
const LINE_TICKS = seconds(2);

const CRIES: Partial<Record<Doing, readonly string[]>> = {
  flee: ['Eek!', 'Not me!', 'Yikes!'],
  cower: ['I am a shrub.', 'Is it over?', 'You have this!'],
  lead: ['This way!', 'Follow me!'],
  beckon: ['Come on!', 'Keep up!'],
  point: ['Here it is!', 'Ta-da!'],
};

/** Whom a villager is chatting with. A chat is heard once, and waits while the player is away. */
export function chatPartner(game: Game, { index }: Villager): Villager | undefined {
  const { villagers, player } = game.state;
  const opener = game.world.villagers[index]?.chat ? index : index - 1;
  const lines = game.world.villagers[opener]?.chat;
  if (!lines) return undefined;
  const [first, second] = [at(villagers, opener), at(villagers, opener + 1)];
  const isOn =
    first.chatTicks < lines.length * LINE_TICKS &&
    !first.leading &&
    !second.leading &&
    isNear(first, player, EARSHOT);
  return isOn ? (index === opener ? second : first) : undefined;
}

export function advanceChat(game: Game, villager: Villager): void {
  if (
    villager.doing === 'chat' &&
    chatPartner(game, villager)?.doing === 'chat' &&
    planOf(game, villager).chat
  )
    villager.chatTicks++;
}

/** The words in a villager's bubble now. */
export function bubbleOf(game: Game, villager: Villager): string | undefined {
  const { doing, index, hasTalked } = villager;
  if (game.state.interlude || !isNear(villager, game.state.player, EARSHOT)) return undefined;
  const cries = CRIES[doing];
  if (cries) return cries[index % cries.length];

  const partner = chatPartner(game, villager);
  if (partner?.doing !== 'chat' || doing !== 'chat') {
    const { hail, script } = planOf(game, villager);
    const isFreed = at(script, 0).kind === 'captive' && doing !== 'captive';
    return hasTalked ? undefined : isFreed ? 'Free! Come for your reward!' : hail;
  }
  const opener = index < partner.index ? villager : partner;
  const line = Math.floor(opener.chatTicks / LINE_TICKS);
  return line % 2 === index - opener.index ? planOf(game, opener).chat?.[line] : undefined;
}

export function planOf({ world }: Game, { index }: Villager): VillagerPlan {
  return at(world.villagers, index);
}

/** Whether something is within so many px across, and on much the same level. */
export function isNear({ body }: Actor, other: Actor, across: number): boolean {
  return Math.abs(body.x - other.body.x) <= across && Math.abs(body.y - other.body.y) <= across / 2;
}
