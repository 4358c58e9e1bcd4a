import type { Random } from '../../engine/core/random';
import { seconds } from '../../engine/core/units';
import { offset } from '../../games/arena/rules/heading';
import { MIDDLE, roomToRim, type Arena, type Contender, type Will } from '../../games/arena/rules/arenaState';
import { dodge } from '../../games/arena/rules/bots';
import { forage } from './forage';
import { choosePrey, cutOff } from './hunt';

/** A bot's temperament, and what it has in mind. */
export interface Brain {
  /** Ticks from one thought to the next. A slow thinker is easy to cut off. */
  reaction: number;
  /** The odds in a second that it goes after a snake nearby. */
  boldness: number;
  /** The id of the snake that it is after, and the ticks before it gives up. */
  hunt: { prey: number; patience: number } | null;
}

const REACTION = { quickest: 6, slowest: 22 };
const BOLDEST = 0.6;
const PATIENCE = seconds(5);

/** px from the rim at which a bot turns back, whatever it was after. */
const RIM_SHYNESS = 170;

export function createBrain(random: Random): Brain {
  return {
    reaction: random.int(REACTION.quickest, REACTION.slowest),
    boldness: random.between(0, BOLDEST),
    hunt: null,
  };
}

/** A bot only sets its will, so it moves under the same rules as the player. */
export function think(arena: Arena, bot: Contender): void {
  const { brain } = bot;
  if (!brain || (bot.age + bot.id) % brain.reaction !== 0) return;
  const { head } = bot.snake;
  const retreat = roomToRim(head) < RIM_SHYNESS ? { direction: offset(head, MIDDLE), boost: false } : null;
  bot.will = dodge(arena, bot, retreat ?? hunt(arena, bot, brain) ?? forage(arena, bot));
}

function hunt(arena: Arena, bot: Contender, brain: Brain): Will | null {
  if (!brain.hunt && arena.random.chance((brain.boldness * brain.reaction) / seconds(1))) {
    const prey = choosePrey(arena, bot);
    if (prey) brain.hunt = { prey: prey.id, patience: PATIENCE };
  }
  const prey = arena.contenders.find(({ id }) => id === brain.hunt?.prey);
  if (prey && brain.hunt && (brain.hunt.patience -= brain.reaction) > 0) return cutOff(bot, prey);
  brain.hunt = null;
  return null;
}
