// Strips of frames, from which motion can be judged.
import { continueGame } from '../../e2e/support/staging';
import { Autopilot } from '../../src/autopilot/autopilot';
import { CONTENT } from '../../src/content/content';
import { clamp, distance, lerp } from '../../src/engine/core/geometry';
import { BLOCK, seconds, VIEW } from '../../src/engine/core/units';
import { Camera } from '../../src/objects/camera';
import { zoomIn } from '../../src/objects/zoom';
import { Rehearsal } from '../rehearsal';
import { shoot, type Shot, type Studio } from './studio';

const FRAMES = 18;
const CROP = { close: { width: 208, height: 170 }, wide: { width: 420, height: 340 } };
/** The largest that the game draws itself. */
const ZOOM = 1.5;
const PATIENCE = seconds(40);

const happens =
  (kind, who?) =>
  ({ events }) =>
    events.some((event) => event.kind === kind && (!who || event.who === who));

const isHunted = ({ state: { player, enemies } }) =>
  enemies.some(
    ({ kind, body }) =>
      CONTENT.enemies.get(kind).temper === 'hostile' && distance(body.center, player.body.center) < 4 * BLOCK,
  );

const standsIfHunted = (game, keys) => (isHunted(game) ? [] : keys);

/** Each is the first such moment of the autopilot's game, whose keys it may change, from `before` ticks earlier. */
const MOVES = {
  run: { apart: 1, before: 17, isNow: (_, { running }) => running === 24 },
  jump: { apart: 3, before: 3, isNow: happens('jump', 'player') },
  wall: {
    apart: 2,
    before: 18,
    isNow: (game, { slid }) => slid > 12 && happens('wallJump', 'player')(game),
    keys: ({ state }) => (state.tick % 55 < 22 ? ['right', 'jump'] : ['right']),
  },
  strike: {
    apart: 1,
    before: 2,
    isNow: (game) => game.state.player.grounded && happens('swing')(game) && happens('hit')(game),
  },
  hurt: { apart: 3, before: 30, isNow: happens('hit', 'player'), keys: standsIfHunted },
  kill: { apart: 2, before: 2, isNow: happens('death') },
  death: { apart: 3, before: 3, isNow: happens('death', 'player'), keys: standsIfHunted },
  dash: {
    apart: 1,
    before: 2,
    mode: 'adventure',
    isNow: happens('dash'),
    keys: ({ state }, keys) => (state.tick > seconds(1) && !state.interlude ? [...keys, 'dash'] : keys),
  },
  quest: { apart: 4, before: 4, isNow: (game) => happens('questDone')(game) && !game.state.outcome },
};

const linksTo = (links) => (game) => game.state.chain.links >= links && happens('link')(game);

/** For each base: two links of a chain, and a blow from the ground. */
const WEAPON_MOVES = CONTENT.weapons.all
  .filter(({ title }) => title)
  .flatMap(({ kind }) => {
    const move = {
      mode: 'adventure',
      crop: CROP.wide,
      base: kind,
    };
    const isBlow = (game) => game.state.player.grounded && happens('swing')(game) && isHunted(game);
    return [
      [`chain-${kind}`, { ...move, apart: 3, before: 6, isNow: linksTo(6) }],
      [`swing-${kind}`, { ...move, apart: 2, before: 6, isNow: isBlow }],
    ];
  });

export const STRIPS = Object.fromEntries(
  [...Object.entries(MOVES), ...WEAPON_MOVES].map(([name, move]) => [
    name,
    { columns: 6, take: (studio, seeds) => strip(studio, seeds, move) },
  ]),
);

function strip(studio: Studio, seeds: string[], move) {
  const { link, tick } = find(seeds, move);
  const start = tick - move.before;
  const frames = [];
  play(link, move, (rehearsal, view) => {
    const { state } = rehearsal.game;
    if (state.tick === start + frames.length * move.apart)
      frames.push({ steps: rehearsal.takeSteps(), clip: cropAround(subjectOf(state), view, move.crop) });
    return frames.length >= FRAMES;
  });

  return studio.visit(async (player) => {
    const shots: Shot[] = [];
    await player.page.setViewportSize({ width: VIEW.width * ZOOM, height: VIEW.height * ZOOM });
    await (move.mode ? continueGame(player, firstWorldOf(link, move)) : player.open(link));
    for (const { steps, clip } of frames) {
      const state = await player.playOn(steps);
      shots.push(await shoot(player, `${link.seed}: tick ${state.tick}`, clip));
    }
    return shots;
  });
}

function find(seeds: string[], move) {
  for (const seed of seeds) {
    const link = { seed, mode: move.mode ?? 'classic' };
    const spell = { running: 0, slid: 0 };
    const tick = play(link, move, ({ game }) => {
      const { grounded, sliding, body, cooldown } = game.state.player;
      const isNow = game.state.tick > seconds(1) && move.isNow(game, spell);
      spell.running = grounded && body.velocity.x !== 0 && cooldown === 0 ? spell.running + 1 : 0;
      spell.slid = sliding ? spell.slid + 1 : 0;
      return isNow;
    });
    if (tick) return { link, tick };
  }
  throw new Error('The move happens on none of the seeds');
}

/** An Adventure's moves are shown past its first camp, with the weapon that they ask for. */
function firstWorldOf({ seed }, { base }) {
  const { game } = Rehearsal.ofStage(seed, 0);
  if (base) game.state.player.weapon = { ...game.state.player.weapon, base };
  return game;
}

/** Gives the tick after which `isDone` held, if it did in time. */
function play(link, move, isDone) {
  const { mode, keys = (_, held) => held } = move;
  const rehearsal = mode ? Rehearsal.ofSaved(firstWorldOf(link, move)) : Rehearsal.of(link);
  const { game } = rehearsal;
  const [autopilot, camera] = [new Autopilot(game), new Camera(game)];
  while (game.state.tick < PATIENCE && !game.state.outcome) {
    rehearsal.hold(keys(game, autopilot.keys()));
    camera.tick();
    if (isDone(rehearsal, camera.view(1))) return game.state.tick;
  }
}

/** The player, or a point on the way to an enemy who is near. */
function subjectOf({ player: { body }, enemies }) {
  const { x, y } = body.center;
  const near = enemies.find((enemy) => distance(enemy.body.center, body.center) < 4 * BLOCK);
  return { x: near ? lerp(x, near.body.center.x, 0.45) : x, y };
}

/** The crop is in px of the screen's layout. */
function cropAround({ x, y }, view, { width, height } = CROP.close) {
  const zoom = zoomIn(view);
  return {
    x: Math.round(clamp((x - view.x) * zoom - width / 2, 0, VIEW.width - width) * ZOOM),
    y: Math.round(clamp((y - view.y) * zoom - height * 0.6, 0, VIEW.height - height) * ZOOM),
    width: width * ZOOM,
    height: height * ZOOM,
  };
}
