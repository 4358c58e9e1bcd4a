import { range } from '../engine/core/lists';
import type { Content, HeroType } from '../engine/definitions';
import { el, span } from '../platform/display/elements';
import { MUTE_KEY } from '../platform/input/bindings';
import { dailyLaunch, freshSeed, type Launch, launchOf } from '../platform/links/launch';
import { heroIn, launchIn } from '../platform/links/link';
import { isRun, MAIN_MODE, type Mode, MODES, plainModeOf, titleOf } from '../platform/modes';
import { Refusal } from '../platform/refusal';
import { dailySeed, linkIn, readSeed } from '../platform/seeds';
import { isUnlocked, lastHeroOf } from '../platform/storage/progress';
import { SaveSlot } from '../platform/storage/saveSlot';
import type { Suspended } from '../platform/storage/suspendedGame';
import { worldName } from '../platform/wording';
import type { Services } from '../play/services';
import { openAlmanac } from './almanacPanel';
import { offer } from './dialog';
import { deedOf, heroRow } from './heroChoice';
import { legend, menuHints } from './legend';
import { beside, type Choice, optionRow, runMenu } from './menuList';
import { openRecords } from './recordsPanel';
import { seedField, seedRow } from './seedField';
import { openSettings } from './settings/settingsPanel';
import { askForRoom } from './unsavedGame';

const BLURBS: Readonly<Record<Mode, string>> = {
  adventure: 'Three worlds, three lives, one serpent.',
  daily: "Today's Adventure, the same for everyone.",
  endless: 'World after world, ever harder, for the score.',
  classic: 'One scattered world, endless lives.',
  '2048': 'Slide and merge, or watch a solver.',
  arena: 'Outgrow the other snakes.',
};

/** What the player has chosen so far. It outlasts a rebuilding of the menu. */
export interface Picks {
  mode: Mode;
  hero: HeroType;
  handicap: number;
  typed: string;
  /** The seed on offer while none is typed. */
  newSeed: string;
}

export function firstPicks({ content, saveFile }: Services): Picks {
  return {
    mode: MAIN_MODE,
    hero: lastHeroOf(content, saveFile.read()),
    handicap: 0,
    typed: '',
    newSeed: freshSeed(),
  };
}

/** `rebuild` is called when what is saved may have changed. */
export function mainMenu(
  problem: string | null,
  picks: Picks,
  rebuild: (picks: Picks) => void,
  services: Services,
  signal: AbortSignal,
): HTMLElement {
  const { content, director, keyNames, saveFile } = services;
  const save = saveFile.read();
  const { suspended, wins } = save;
  const { heroes } = content;
  const message = el('p', { className: 'problem', role: 'alert' }, problem);
  const field = seedField(signal);
  const handicaps = range(Math.min(wins, content.handicaps.length) + 1);
  let { mode, hero, handicap, newSeed } = picks;
  field.value = picks.typed;

  const takeHero = (): string => {
    if (!isUnlocked(saveFile.read(), hero))
      throw new Refusal(`The ${hero.title} is locked. ${deedOf(save, hero)}`);
    return hero.kind;
  };
  const start = (watch: boolean): void => {
    try {
      const launch = launchFor(mode, field.value, newSeed, heroes.kinds, takeHero);
      if (watch && launch.mode === 'arena') throw new Refusal('The Arena has no autopilot to watch.');
      if (!watch && hero !== lastHeroOf(content, save) && isUnlocked(save, hero))
        saveFile.update(() => ({ hero: hero.kind }));
      play({ ...launch, watch, handicap: hasChoices(launch.mode) ? handicap : 0 }, services, signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      message.textContent = error.message;
    }
  };
  const blurb = (): string => blurbOf(content, mode, handicap);
  const dailyHero = (): HeroType =>
    heroes.get(dailyLaunch(field.value.trim() || dailySeed(new Date()), heroes.kinds).hero);

  const choices: (Choice | null | false)[] = [
    ...continueRows(suspended, services, signal),
    { label: 'Play', choose: () => start(false), about: blurb },
    {
      ...optionRow(
        'Mode',
        () => titleOf(mode),
        (side) => (mode = beside(MODES, mode, side)),
      ),
      about: blurb,
    },
    heroRow(
      {
        mode: () => mode,
        hero: () => (mode === 'daily' ? dailyHero() : hero),
        step(side) {
          if (hasChoices(mode)) hero = beside(heroes.all, hero, side);
          message.textContent = '';
        },
      },
      picks.newSeed,
      services,
    ),
    {
      ...seedRow(
        field,
        () => start(false),
        () => (newSeed = freshSeed()),
      ),
      refresh: () => (field.placeholder = mode === 'daily' ? dailySeed(new Date()) : newSeed),
      about: () =>
        `Any words make a world.${keyNames.device === 'touch' ? '' : ' The arrows draw another, or leave this row.'}`,
    },
    handicaps.length > 1 && {
      ...optionRow(
        'Handicap',
        () => handicapName(content, mode, handicap),
        (side) => (handicap = beside(handicaps, handicap, side)),
      ),
      about: blurb,
    },
    {
      label: 'Watch the autopilot',
      choose: () => start(true),
      about: () => 'It wins with the same keys as you.',
    },
    {
      label: 'Almanac',
      choose: () => openAlmanac(services, signal),
      about: () => 'All that you have met, and how to deal with it.',
    },
    {
      label: 'Records and saved data',
      choose: () =>
        openRecords(services, signal, () => rebuild({ mode, hero, handicap, newSeed, typed: field.value })),
      about: () => 'Best runs, Dailies, export and import.',
    },
    {
      label: 'Settings',
      choose: () => openSettings(services, signal),
      about: () => 'Sound, keys and assists.',
    },
    { label: 'Intro', choose: () => director.openIntro(), about: () => 'Learn the game in a minute.' },
  ];
  const menu = runMenu(choices, {}, services, signal);
  const hints = legend(() => [...menuHints(keyNames, false), [keyNames.among([MUTE_KEY]), 'sound']]);
  return el('section', { className: 'panel' }, menu, message, hints);
}

/** Whether the player picks the hero and the handicap. The Daily is the same for everyone. */
function hasChoices(mode: Mode): boolean {
  return isRun(mode) && mode !== 'daily';
}

function handicapName({ handicaps }: Content, mode: Mode, handicap: number): string {
  const last = handicaps[handicap - 1];
  return !hasChoices(mode) ? 'Not in this mode' : last ? `${handicap} ${last.title}` : 'None';
}

function blurbOf({ handicaps }: Content, mode: Mode, handicap: number): string {
  const last = hasChoices(mode) ? handicaps[handicap - 1] : undefined;
  return last ? `${last.text}${handicap > 1 ? `, and ${handicap - 1} more` : ''}.` : BLURBS[mode];
}

/** What was typed is wanted more than today's date, and a pasted link's mode and hero more than the Menu's. */
function launchFor(
  picked: Mode,
  typed: string,
  newSeed: string,
  heroes: readonly string[],
  pickedHero: () => string,
): Launch {
  const isTyped = typed.trim() !== '';
  if (picked === 'daily' && !isTyped) return dailyLaunch(dailySeed(new Date()), heroes);
  const [seed, link] = isTyped ? [readSeed(typed), linkIn(typed)] : [newSeed, null];
  const linked = link?.has('mode') && launchIn(link, new Date(), heroes);
  if (linked) return linked;
  const mode = plainModeOf(picked);
  const named = link && heroIn(link, heroes);
  if (!isRun(mode)) return { mode, seed };
  // With a date typed, this is that day's Daily again.
  return { mode, seed, hero: named ?? (picked === 'daily' ? dailyLaunch(seed, heroes).hero : pickedHero()) };
}

function play(launch: Launch, services: Services, signal: AbortSignal): void {
  const { director, saveFile } = services;
  const slot = new SaveSlot(saveFile.format.games, saveFile);
  const start = (): void => director.play(launch);
  if (launch.watch || !isRun(launch.mode) || slot.trouble !== 'full') start();
  else askForRoom(slot, start, [{ label: 'Play without saving', choose: start }], services, signal);
}

/** The game that was played last, and a row that leads to all of them. */
function continueRows(games: readonly Suspended[], services: Services, signal: AbortSignal): Choice[] {
  const { content, director, saveFile } = services;
  const { describe } = saveFile.format.games;
  const [last, ...others] = games;
  if (!last) return [];
  const going =
    ({ id }: Suspended) =>
    (): void => {
      // Another tab may have played on since this menu was drawn.
      const game = saveFile.read().suspended.find((it) => it.id === id);
      if (game) director.play(launchOf(game));
      else director.openMenu('That game has been ended in another tab.');
    };
  const first = {
    label: span(
      'setting',
      'Continue',
      span('value', el('bdi', {}, last.seed), `, ${worldName(content, last.stage, last.mode)}`),
    ),
    about: () => `${describe(last)} is waiting.`,
    choose: going(last),
  };
  const answers = games.map((game) => ({ label: describe(game), choose: going(game) }));
  const more = {
    label: span('setting', 'Also saved', span('value', others.map(({ seed }) => seed).join(', '))),
    about: () => `Choose from ${games.length} unfinished games.`,
    choose: () => offer({ title: 'Saved games', text: [], no: 'Back', answers }, services, signal),
  };
  return others.length > 0 ? [first, more] : [first];
}
