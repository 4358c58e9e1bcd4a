import type { Side } from '../core/geometry';
import { at } from '../core/lists';
import { MUTE_KEY } from '../input/bindings';
import { freshSeed, MAIN_MODE, MODES, plainModeOf, titleOf, type Launch, type Mode } from '../launch/launch';
import { launchIn } from '../launch/link';
import { Refusal } from '../launch/refusal';
import { dailySeed, linkIn, readSeed } from '../launch/seeds';
import type { Services } from '../play/services';
import { HANDICAPS } from '../simulation/adventure/handicaps';
import type { Suspended } from '../storage/format';
import { gameAtStake } from '../storage/suspend';
import { ask } from './dialog';
import { div, el, keyHint, span } from './elements';
import { runMenu, type Choice } from './menuList';
import { seedField, seedRow } from './seedField';
import { title } from './title';
import { worldName } from './wording';

const BLURBS: Readonly<Record<Mode, string>> = {
  adventure: 'Three worlds, five lives, one serpent.',
  daily: "Today's Adventure, the same for everyone.",
  classic: 'One scattered world, endless lives.',
  '2048': 'Slide and merge, or watch a solver.',
  arena: 'Outgrow the other snakes.',
};

export function mainMenu(
  problem: string | null,
  openRecords: () => void,
  services: Services,
  signal: AbortSignal,
): HTMLElement {
  const { director, keyNames, saveFile } = services;
  const { suspended, wins } = saveFile.read();
  const message = el('p', { className: 'problem', role: 'alert' }, problem);
  const [modeName, handicapName, blurb] = [span('value'), span('value'), div('dim')];
  const field = seedField(signal);
  const newSeed = freshSeed();
  const unlocked = Math.min(wins, HANDICAPS.length);
  let [mode, handicap]: [Mode, number] = [MAIN_MODE, 0];

  const refresh = (): void => {
    const last = mode === 'adventure' ? HANDICAPS[handicap - 1] : undefined;
    modeName.textContent = `< ${titleOf(mode)} >`;
    handicapName.textContent =
      mode === 'adventure' ? `< ${last ? `${handicap} ${last.title}` : 'None'} >` : 'Adventure only';
    blurb.textContent = last
      ? `${last.text}${handicap > 1 ? `, and ${handicap - 1} more` : ''}.`
      : BLURBS[mode];
    field.placeholder = mode === 'daily' ? dailySeed(new Date()) : newSeed;
  };
  const stepMode = (side: Side): void => {
    mode = at(MODES, (MODES.indexOf(mode) + side) % MODES.length);
    refresh();
  };
  const stepHandicap = (side: Side): void => {
    handicap = (handicap + side + unlocked + 1) % (unlocked + 1);
    refresh();
  };

  const start = (watch: boolean): void => {
    try {
      const launch = launchFor(mode, field.value, newSeed);
      if (watch && launch.mode === 'arena') throw new Refusal('The Arena has no autopilot to watch.');
      play({ ...launch, watch, handicap: launch.mode === 'adventure' ? handicap : 0 }, services, signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      message.textContent = error.message;
    }
  };

  const choices: (Choice | null | false)[] = [
    suspended && continueRow(suspended, services),
    { label: 'Play', choose: () => start(false) },
    { label: span('setting', 'Mode', modeName), choose: () => stepMode(1), adjust: stepMode },
    seedRow(field, () => start(false)),
    unlocked > 0 && {
      label: span('setting', 'Handicap', handicapName),
      choose: () => stepHandicap(1),
      adjust: stepHandicap,
    },
    { label: 'Watch the autopilot', choose: () => start(true) },
    { label: 'Records and saved data', choose: openRecords },
    { label: 'Intro', choose: () => director.openIntro() },
  ];
  refresh();
  const menu = runMenu(
    choices.filter((choice) => !!choice),
    {},
    services,
    signal,
  );
  const hints = div(
    'hints',
    keyHint(`${keyNames.of('KeyW')} ${keyNames.of('KeyS')}`, 'choose'),
    keyHint('ENTER', 'go'),
    keyHint(keyNames.of(MUTE_KEY), 'sound'),
  );
  return div('main-menu', title(''), el('section', { className: 'panel' }, menu, message, blurb, hints));
}

/** What was typed is wanted more than today's date, and a pasted link's mode more than the Menu's. */
function launchFor(mode: Mode, typed: string, newSeed: string): Launch {
  if (typed.trim() === '') return { mode, seed: mode === 'daily' ? dailySeed(new Date()) : newSeed };
  const seed = readSeed(typed);
  const link = linkIn(typed);
  return (link?.has('mode') ? launchIn(link, new Date()) : null) ?? { mode: plainModeOf(mode), seed };
}

function play(launch: Launch, services: Services, signal: AbortSignal): void {
  const { director, saveFile } = services;
  const suspended = gameAtStake(saveFile.read());
  if (!suspended || launch.watch || plainModeOf(launch.mode) !== 'adventure') {
    director.play(launch);
    return;
  }
  const yes = {
    label: 'Start the new game',
    choose: () => director.play({ ...launch, replaces: suspended.checksum }),
  };
  ask(
    { title: 'New game', text: `Give up your suspended game, "${suspended.seed}"?`, no: 'Keep it', yes },
    services,
    signal,
  );
}

function continueRow(suspended: Suspended, { director, saveFile }: Services): Choice {
  return {
    label: span('setting', 'Continue', span('value', `${suspended.seed}, ${worldName(suspended.stage)}`)),
    choose() {
      // Another tab may have played on since this menu was drawn.
      const resume = saveFile.read().suspended;
      if (resume) director.play({ mode: resume.mode, seed: resume.seed, resume });
      else director.openMenu('That game has been finished in another tab.');
    },
  };
}
