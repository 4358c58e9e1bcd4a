// The serpent's entrance and its death: the only movement in a world that a cut-scene holds still.
import { type Point } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { seconds } from '../../../engine/core/units';
import type { Game } from '../../../engine/definitions';
import { playCutscene } from '../../../engine/simulation/interludes';
import { resize } from '../../../games/arena/rules/snake';
import { announce, drawUpAt, fly, idle, lairWidthOf, TURNS, wave } from './flight';
import { brokenIn } from './plates';
import {
  begin,
  FLOOR,
  FULL_HEALTH,
  phaseNumber,
  ROAR_TICKS,
  SEGMENTS,
  setHealth,
  type Serpent,
} from './serpentState';

/** Ticks from the start at which each part of a scene ends. */
const ENTRANCE = { rumble: seconds(0.9), eruption: seconds(1.3), flight: seconds(2.3), end: seconds(4.2) };
export const DEATH = {
  throes: seconds(1.2),
  unravelling: seconds(2.6),
  burst: seconds(3.1),
  sunrise: seconds(3.6),
  end: seconds(6.6),
};

/** The last ticks of rearing up, in which it roars. */
const ROARING = seconds(1.1);
const RUMBLE_TICKS = 26;
const ERUPTION_SPEED = 17;
/** px from the top at which it rears and dies. */
const HEIGHT = 360;
/** Its last flight: px from the middle, ticks to a turn, and px a tick. */
const THROES = { across: 260, down: 120, ticks: 70, speed: 13 };

export function beginEntrance(game: Game, serpent: Serpent): void {
  const { eruption, end } = ENTRANCE;
  const [den, look] = [{ x: serpent.snake.head.x, y: FLOOR }, midAir(game)];
  begin(serpent, 'entrance');
  playCutscene(game, {
    shots: [
      { look: den, ticks: eruption, caption: 'Something stirs.' },
      { look, ticks: end - eruption, title: serpent.name, caption: 'Ride its back. Strike its head.' },
    ],
  });
}

export function beginDying(game: Game, serpent: Serpent): void {
  begin(serpent, 'dying');
  announce(game, 'roar', serpent.snake.head);
  game.state.player.safeTicks = DEATH.throes;
  game.state.shots = game.state.shots.filter(({ isHostile }) => !isHostile);
  serpent.burning = 0;
}

/** Its throes come before the scene, so that the last eager strikes do not skip the ending. */
export function updateDying(game: Game, serpent: Serpent): void {
  if (serpent.ticks > DEATH.throes) {
    endScene(game, serpent);
    return;
  }
  die(game, serpent);
  if (serpent.ticks < DEATH.throes) return;
  const { throes, sunrise, end } = DEATH;
  const look = midAir(game);
  playCutscene(game, {
    shots: [
      { look, ticks: sunrise - throes, caption: `${serpent.name} comes undone.` },
      { look, ticks: end - sunrise, caption: `The night is over, ${game.state.player.name}.` },
    ],
  });
}

/** To be called on each tick of an interlude. */
export function performSerpent(game: Game, serpent: Serpent): void {
  if (serpent.act !== 'entrance' && serpent.act !== 'dying') return;
  serpent.ticks++;
  if (serpent.act === 'entrance') enter(game, serpent);
  else die(game, serpent);
}

/** Plays out, unseen and unheard, whatever was skipped. */
export function endScene(game: Game, serpent: Serpent): void {
  const isEntrance = serpent.act === 'entrance';
  serpent.ticks--;
  skipTo(game, serpent, (isEntrance ? ENTRANCE : DEATH).end);
  begin(serpent, isEntrance ? 'wait' : 'dead');
}

/** A scene goes on from where it was saved. A fight goes on from the end of the entrance, with a new attack. */
export function resumeSerpent(
  game: Game,
  serpent: Serpent,
  { hp, isAwake }: { hp: number; isAwake: boolean },
): void {
  const { interlude } = game.state;
  const watched = interlude?.kind === 'cutscene' ? interlude.ticks : null;
  if (!isAwake && watched === null) return;
  begin(serpent, 'entrance');
  skipTo(game, serpent, isAwake ? ENTRANCE.end : (watched ?? 0));
  if (!isAwake) return;
  setHealth(serpent, Math.min(hp, FULL_HEALTH));
  serpent.phase = phaseNumber(serpent);
  serpent.broken = brokenIn(serpent, game.state.linksGiven);
  begin(serpent, hp > 0 ? 'wait' : 'dying');
  if (hp === 0 && watched !== null) skipTo(game, serpent, DEATH.throes + watched);
}

function skipTo(game: Game, serpent: Serpent, tick: number): void {
  const unseen = { ...game, events: [] };
  while (serpent.ticks < tick) performSerpent(unseen, serpent);
}

/** Rises to the middle of the sky, and roars there until its act is `end` ticks old. */
export function rear(game: Game, serpent: Serpent, end: number): void {
  const ticksLeft = end - ROARING - serpent.ticks;
  if (ticksLeft > 0) drawUpAt(game, serpent, midAir(game), ticksLeft);
  if (ticksLeft === 0) announce(game, 'roar', serpent.snake.head);
}

export function isRoaring({ act, ticks }: Serpent): boolean {
  return act === 'entrance'
    ? ticks >= ENTRANCE.end - ROARING
    : act === 'roar' && ticks >= ROAR_TICKS - ROARING;
}

function enter(game: Game, serpent: Serpent): void {
  const { ticks, snake } = serpent;
  if (ticks <= ENTRANCE.rumble) {
    if (ticks % RUMBLE_TICKS === 1) announce(game, 'rumble', { x: snake.head.x, y: FLOOR });
  } else if (ticks <= ENTRANCE.eruption) {
    const x = snake.head.x + THROES.across * wave(ticks / THROES.ticks);
    fly(game, serpent, { x, y: 0 }, TURNS.easy, ERUPTION_SPEED);
  } else if (ticks <= ENTRANCE.flight) {
    idle(game, serpent);
  } else {
    rear(game, serpent, ENTRANCE.end);
  }
}

/** It thrashes, comes apart from the tail up, and its head goes last. Then the sun comes up. */
function die(game: Game, serpent: Serpent): void {
  const { ticks, snake } = serpent;
  const { x, y } = midAir(game);
  if (ticks < DEATH.unravelling) {
    const fury = Math.min(1, (DEATH.unravelling - ticks) / (DEATH.unravelling - DEATH.throes));
    const turns = ticks / THROES.ticks;
    const goal = { x: x + THROES.across * fury * wave(turns), y: y + THROES.down * fury * wave(2 * turns) };
    fly(game, serpent, goal, TURNS.sharp, THROES.speed * (0.3 + 0.7 * fury));
    if (snake.segments.length > Math.ceil(SEGMENTS.fewest * fury)) {
      announce(game, 'shed', at(snake.segments, -1));
      resize(snake, snake.segments.length - 1);
    }
  }
  if (ticks === DEATH.burst) announce(game, 'burst', snake.head);
  if (ticks === DEATH.sunrise) announce(game, 'sunrise', { x, y });
}

function midAir(game: Game): Point {
  return { x: lairWidthOf(game) / 2, y: HEIGHT };
}
