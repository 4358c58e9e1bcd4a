import { PuzzleScene } from './games/2048/puzzleScene';
import { ArenaScene } from './games/arena/arenaScene';
import { errorReport, font, worker, link, opening, overlay, saveFile, stage } from './headStart';
import { hasWebGl } from './platform/display/display';
import { automationFor } from './scenes/automation';
import { IntroScene } from './scenes/introScene';
import { LevelScene } from './scenes/levelScene';
import { LoadingScene } from './scenes/loadingScene';
import { MenuScene } from './scenes/menuScene';
import { startSoundtrack } from './scenes/soundtrack';
import { startServices } from './scenes/startServices';
import { StatsScene } from './scenes/statsScene';
import { remindOfFocus } from './ui/notices';
import { warnOfShortStorage } from './ui/shortStorage';

const SCENES = [IntroScene, MenuScene, LevelScene, PuzzleScene, ArenaScene, LoadingScene, StatsScene];

async function start(): Promise<void> {
  if (link.renderer === 'webgl' && !hasWebGl()) {
    link.renderer = 'canvas';
    link.problem = 'The renderer "webgl" is not available in this browser.';
  }

  const services = startServices(link, stage, { overlay, saveFile, worker });
  const { director, display } = services;
  director.launch = link.launch;
  errorReport.currentSeed = () => director.launch?.seed;
  if (link.automation !== 'off') Object.assign(window, { randio: automationFor(services) });

  await Promise.all([display.ready(), font]);
  for (const Scene of SCENES) display.game.scene.add('', new Scene(services));
  startSoundtrack(services);
  if (!services.isManual) remindOfFocus(overlay);

  if (saveFile.isSaving) warnOfShortStorage(overlay, !link.problem && opening !== 'Menu');
  if (link.problem || opening === 'Menu') {
    director.openMenu(link.problem);
  } else if (opening === 'Intro') {
    director.openIntro();
  } else {
    director.play(opening);
  }
}

// What the browser itself refuses, such as the font, comes with no trace of whose error it is.
start().catch((error: unknown) => {
  errorReport.show(error);
  throw error;
});
