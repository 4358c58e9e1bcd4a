import { seedKey } from './core/seed';
import { hasWebGl } from './display/display';
import type { Launch } from './launch/launch';
import { readLink } from './launch/link';
import { automationFor } from './play/automation';
import { startSoundtrack } from './play/soundtrack';
import { startServices } from './play/startServices';
import { ArenaScene } from './scenes/arena';
import { IntroScene } from './scenes/intro';
import { LevelScene } from './scenes/level';
import { LoadingScene } from './scenes/loading';
import { MenuScene } from './scenes/menu';
import { PuzzleScene } from './scenes/puzzle';
import { StatsScene } from './scenes/stats';
import type { Save } from './storage/format';
import { gameAtStake } from './storage/suspend';
import { remindOfFocus, reportErrors } from './ui/notices';
import { loadFont } from './ui/page';

const SCENES = [IntroScene, MenuScene, LevelScene, PuzzleScene, ArenaScene, LoadingScene, StatsScene];

async function start(): Promise<void> {
  const link = readLink(location.search, new Date());
  if (link.renderer === 'webgl' && !hasWebGl()) {
    link.renderer = 'canvas';
    link.problem = 'The renderer "webgl" is not available in this browser.';
  }

  const services = startServices(link.renderer, link.automation === 'manual');
  const { director, display, overlay, saveFile } = services;
  director.launch = link.launch;
  reportErrors(overlay, () => director.launch?.seed);
  if (link.automation !== 'off') Object.assign(window, { randio: automationFor(services) });

  await Promise.all([display.ready(), loadFont()]);
  for (const Scene of SCENES) display.game.scene.add('', new Scene(services));
  startSoundtrack(services);
  if (!services.isManual) remindOfFocus(overlay);

  const save = saveFile.read();
  if (link.problem) {
    director.openMenu(link.problem);
  } else if (link.launch) {
    // A reload of a link goes on with its game. A script's link has to start at tick 0.
    director.play(link.automation === 'off' ? resumed(link.launch, save) : link.launch);
  } else if (save.introSeen || save.suspended) {
    director.openMenu();
  } else {
    saveFile.update(() => ({ introSeen: true }));
    director.openIntro();
  }
}

function resumed(launch: Launch, save: Save): Launch {
  const resume = gameAtStake(save);
  return resume?.mode === launch.mode && seedKey(resume.seed) === seedKey(launch.seed)
    ? { ...launch, resume }
    : launch;
}

void start();
