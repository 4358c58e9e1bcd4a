// What the Stats show of an Adventure, a Daily or Endless.
import { minBy } from '../engine/core/lists';
import { capitalised, counted } from '../engine/core/text';
import type { Game, HeroType } from '../engine/definitions';
import { clockTicks, parTicks } from '../engine/simulation/par';
import { scoreOf, scorePartsOf } from '../engine/simulation/score';
import { wordsFor } from '../engine/simulation/wares';
import { div, el, span } from '../platform/display/elements';
import { isUnlocked, shareOfDeed } from '../platform/storage/progress';
import type { History } from '../platform/storage/suspendedGame';
import { clockTime, worldName } from '../platform/wording';
import { allPagesOf, type Page } from '../play/almanac';
import type { Services } from '../play/services';
import { deedOf } from './heroChoice';
import { killerWords } from './killerWords';
import { pagePicture } from './pagePictures';
import { heroPortrait } from './portrait';

/** The pictures that fit in a row, and the px of each. */
const ROW = { count: 18, size: 36 };

/** The last doors of a route that are told. */
const DOORS = 4;

type Fact = [name: string, ...value: (Node | string)[]];

function factList(className: string, facts: (Fact | false | null)[]): HTMLElement {
  const rows = facts
    .filter((fact) => !!fact)
    .flatMap(([name, ...value]) => [el('dt', {}, name), el('dd', {}, ...value)]);
  return el('dl', { className }, ...rows);
}

/** The score with its parts, beside the story of the run. A watched game has no `firsts`. */
export function runSummary(
  game: Game,
  firsts: History['firsts'] | undefined,
  services: Services,
): HTMLElement {
  const { content, state } = game;
  const { tally, run, player, killer } = state;
  const points = scorePartsOf(state);
  const part = (name: string, amount: string | number, worth: number): Fact => [
    name,
    span('dim', String(amount)),
    span('points', String(worth)),
  ];
  const score = div(
    'score',
    el('h3', {}, 'Score', span('total', String(scoreOf(state)))),
    factList('parts', [
      part('Embers', '', points.embers),
      part('Best chain', tally.bestChain, points.chain),
      part('Finales', run.finales, points.finales),
      part('Under par', clockTime(run.spareTicks), points.time),
    ]),
  );

  const pages = allPagesOf(content);
  const { base, property, name } = player.weapon;
  const pageOf = (sort: Page['sort'], kind: string | null): Page[] =>
    pages.filter((it) => it.sort === sort && it.kind === kind);
  const boons = [...new Set(player.boons)].map((kind) => ({
    sort: 'boon' as const,
    kind,
    title: content.boons.get(kind).title,
  }));
  const found = pages.filter(({ id }) => firsts?.pages.includes(id));
  const story = factList('story', [
    killer && ['Killed by', killerWords(content, killer)],
    ['Route', ...routeOf(game)],
    [
      'Time',
      `${clockTime(clockTicks(state))}, par ${clockTime(parTicks(game))}. ${counted(tally.kills, 'kill')}, ${counted(tally.deaths, 'death')}`,
    ],
    [
      'Build',
      `${content.heroes.get(run.hero).title}, with ${name}`,
      pictureRow([...pageOf('weapon', base), ...pageOf('property', property), ...boons], services),
    ],
    found.length > 0 && [
      'New',
      `${counted(found.length, 'page')} in the almanac`,
      pictureRow(found, services),
    ],
  ]);
  return div('summary', score, story);
}

function routeOf({ content, world, state, mode }: Game): (Node | string)[] {
  const { route } = state.run;
  const places = route.slice(-DOORS).map((door) => {
    const { title } = wordsFor(content, { sort: 'door', door });
    return door.twist ? `${title} (${content.twists.get(door.twist).title})` : title;
  });
  const reached = capitalised(worldName(content, world.stage, mode));
  if (places.length === 0) return [world.camp?.leadsTo === 0 ? 'The first camp' : reached];
  const skipped = world.stage >= places.length ? `${reached}: … ` : '';
  return places.flatMap((place, index) => [index === 0 ? skipped : ' > ', span('place', place)]);
}

function pictureRow(
  things: readonly Pick<Page, 'sort' | 'kind' | 'title'>[],
  services: Services,
): HTMLElement {
  const shown = things.length > ROW.count ? things.slice(0, ROW.count - 1) : things;
  return div(
    'pictures',
    ...shown.map((thing) =>
      Object.assign(pagePicture(thing, services, ROW.size), { title: thing.title, role: 'img' }),
    ),
    shown.length < things.length && span('dim', `+${things.length - shown.length}`),
  );
}

/** The heroes whom a run has unlocked, and the one who is nearest. */
export function unlockCard(
  seed: string,
  unlocked: readonly HeroType[],
  { content, looks, saveFile }: Services,
): HTMLElement | undefined {
  const save = saveFile.read();
  const locked = content.heroes.all.filter((hero) => !isUnlocked(save, hero));
  const [first, ...others] = unlocked;
  const nearest = minBy(locked, (it) => -shareOfDeed(save, it));
  const hero = first ?? nearest;
  if (!hero) return undefined;
  return div(
    first ? 'unlock' : 'unlock locked',
    div('stand', heroPortrait(seed, '', looks.heroes.get(hero.kind).art)),
    div(
      'words',
      el('h3', {}, `${first ? 'New' : 'Next'} hero: ${hero.title}`),
      el('p', {}, first ? hero.text : deedOf(save, hero)),
      others.length > 0 &&
        el('p', { className: 'dim' }, `Also: ${others.map(({ title }) => title).join(', ')}.`),
      first &&
        nearest &&
        el('p', { className: 'dim' }, `Next, the ${nearest.title}: ${deedOf(save, nearest)}`),
    ),
  );
}
