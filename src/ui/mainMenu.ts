import { range } from '../engine/core/lists';
import type { Content } from '../engine/definitions';
import { el, span } from '../platform/display/elements';
import { MUTE_KEY } from '../platform/input/bindings';
import { freshSeed, type Launch, launchOf } from '../platform/links/launch';
import { isRun, MAIN_MODE, type Mode, titleOf } from '../platform/modes';
import { Refusal } from '../platform/refusal';
import { dailySeed } from '../platform/seeds';
import { isUnlocked, lastHeroOf } from '../platform/storage/progress';
import { sectionOf } from '../platform/storage/save';
import { SaveSlot } from '../platform/storage/saveSlot';
import type { Suspended } from '../platform/storage/suspendedGame';
import { worldName } from '../platform/wording';
import type { Services } from '../play/services';
import { openAlmanac } from './almanacPanel';
import { offer } from './dialog';
import { deedOf, heroRow } from './heroChoice';
import { legend, menuHints } from './legend';
import { beside, type Choice, optionRow, refreshMenu, runMenu } from './menuList';
import { hasChoices, type MenuPicks } from './menuPicks';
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

/** The rest are in their own game's menu. */
const BOARDS_LISTED = 3;

/** `rebuild` is called when what is saved may have changed. */
export function mainMenu(
  problem: string | null,
  picks: MenuPicks,
  rebuild: () => void,
  services: Services,
  signal: AbortSignal,
): HTMLElement {
  const { content, director, keyNames, saveFile } = services;
  const { wins } = saveFile.read();
  const message = el('p', { className: 'problem', role: 'alert' }, problem);
  const field = seedField(signal);
  const handicaps = range(Math.min(wins, content.handicaps.length) + 1);

  // A message is about what was picked when it came.
  const pickedNow = (): string => JSON.stringify(picks);
  let pickedThen = pickedNow();
  const showPicks = (): void => {
    if (field.value !== picks.typed) field.value = picks.typed;
    field.placeholder = picks.mode === 'daily' ? dailySeed(new Date()) : picks.newSeed;
    if (pickedNow() !== pickedThen) message.textContent = '';
    pickedThen = pickedNow();
  };
  const start = (watch: boolean): void => {
    try {
      play(launchFor(picks, watch, services), services, signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      message.textContent = error.message;
    }
  };
  const blurb = (): string => blurbOf(content, picks);

  const choices: (Choice | null | false)[] = [
    continueRow(services),
    { label: 'Play', choose: () => start(false), about: blurb },
    othersRow(services, signal),
    {
      ...optionRow(
        'Mode',
        () => titleOf(picks.mode),
        (side) => picks.stepMode(side),
      ),
      about: blurb,
    },
    heroRow(picks, services),
    {
      ...seedRow(
        field,
        () => start(false),
        () => (picks.newSeed = freshSeed()),
      ),
      refresh: showPicks,
      about: () =>
        `Any words make a world.${keyNames.device === 'touch' ? '' : ' The arrows draw another, or leave this row.'}`,
    },
    handicaps.length > 1 && {
      ...optionRow(
        'Handicap',
        () => handicapName(content, picks),
        (side) => (picks.handicap = beside(handicaps, picks.handicap, side)),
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
      choose: () => openRecords(services, signal, rebuild),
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
  field.oninput = () => {
    picks.typed = field.value;
    refreshMenu(menu);
  };
  const hints = legend(() => [...menuHints(keyNames, false), [keyNames.among([MUTE_KEY]), 'sound']]);
  return el('section', { className: 'panel' }, menu, message, hints);
}

function handicapName({ handicaps }: Content, { mode, handicap }: MenuPicks): string {
  const last = handicaps[handicap - 1];
  return !hasChoices(mode) ? 'Not in this mode' : last ? `${handicap} ${last.title}` : 'None';
}

function blurbOf({ handicaps }: Content, { mode, handicap }: MenuPicks): string {
  const last = hasChoices(mode) ? handicaps[handicap - 1] : undefined;
  return last ? `${last.text}${handicap > 1 ? `, and ${handicap - 1} more` : ''}.` : BLURBS[mode];
}

/** Refuses a game that cannot be had, and remembers the hero of one that can. */
function launchFor(picks: MenuPicks, watch: boolean, { content, saveFile }: Services): Launch {
  const [launch, save] = [picks.launch(), saveFile.read()];
  if (watch && launch.mode === 'arena') throw new Refusal('The Arena has no autopilot to watch.');
  if (launch.hero && !picks.lentHero) {
    const hero = content.heroes.get(launch.hero);
    if (!isUnlocked(save, hero)) throw new Refusal(`The ${hero.title} is locked. ${deedOf(save, hero)}`);
    if (!watch && hero !== lastHeroOf(content, save)) saveFile.update(() => ({ hero: hero.kind }));
  }
  return { ...launch, watch, handicap: hasChoices(launch.mode) ? picks.handicap : 0 };
}

function play(launch: Launch, services: Services, signal: AbortSignal): void {
  const { director, saveFile } = services;
  const slot = new SaveSlot(saveFile.format.games, saveFile);
  const start = (): void => director.play(launch);
  if (launch.watch || !isRun(launch.mode) || slot.trouble !== 'full') start();
  else askForRoom(slot, start, [{ label: 'Play without saving', choose: start }], services, signal);
}

/** The run that was played last. Its seed may be long, so that is told under the menu. */
function continueRow(services: Services): Choice | false {
  const { content, saveFile } = services;
  const [last] = saveFile.read().suspended;
  if (!last) return false;
  const world = worldName(content, last.stage, last.mode);
  const where = last.mode === MAIN_MODE ? world : `${titleOf(last.mode)}, ${world}`;
  return {
    label: span('setting', 'Continue', span('value', where)),
    about: () => `${saveFile.format.games.describe(last)} is waiting.`,
    choose: () => goOn(last, services),
  };
}

/** Leads to all the unfinished games, if there is any besides that run. */
function othersRow(services: Services, signal: AbortSignal): Choice | false {
  const { director, saveFile } = services;
  const { games, sections } = saveFile.format;
  const save = saveFile.read();
  const boards = sections.flatMap((section) => section.unfinished(sectionOf(save, section)));
  const others = [...save.suspended.slice(1), ...boards.map(({ launch }) => launch)];
  const [first] = others;
  if (!first) return false;
  const answers = [
    ...save.suspended.map((game) => ({ label: games.describe(game), choose: () => goOn(game, services) })),
    ...boards
      .slice(0, BOARDS_LISTED)
      .map(({ launch, description }) => ({ label: description, choose: () => director.play(launch) })),
  ];
  const count = others.length === 1 ? titleOf(first.mode) : `${others.length} games`;
  return {
    label: span('setting', 'Unfinished', span('value', count)),
    about: () => 'Go on with a saved game.',
    choose: () => offer({ title: 'Saved games', text: [], no: 'Back', answers }, services, signal),
  };
}

/** Another tab may have played on since the menu was drawn. */
function goOn({ id }: Suspended, { director, saveFile }: Services): void {
  const game = saveFile.read().suspended.find((it) => it.id === id);
  if (game) director.play(launchOf(game));
  else director.openMenu('That game has been ended in another tab.');
}
