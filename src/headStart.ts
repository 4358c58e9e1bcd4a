// The second of the page's three scripts. While the browser still reads the last, which holds Phaser's
// renderers and the screens, this one builds the page and begins on a Classic link's world.
import puzzleStyle from './games/2048/puzzle.css';
import arenaStyle from './games/arena/arena.css';
import { SAVE_FORMAT } from './content/saves';
import { firstWorldOrder } from './generation/world/nextWorld';
import { gameBeforeReload } from './platform/links/addressBar';
import { openingOf, readLink } from './platform/links/link';
import { SaveFile } from './platform/storage/saveFile';
import { WorkerClient } from './platform/worker/workerClient';
import { ErrorReport } from './ui/errorReport';
import { showNotice } from './ui/notices';
import { buildPage, loadFont } from './ui/page';

const heroes = SAVE_FORMAT.content.heroes.kinds;

export const link = readLink(location.search, new Date(), heroes);
export const { stage, overlay } = buildPage([puzzleStyle, arenaStyle]);
export const errorReport = new ErrorReport(overlay, () => link.launch?.seed);
export const font = loadFont();
export const worker = new WorkerClient();
export const saveFile = new SaveFile(
  SAVE_FORMAT,
  () => localStorage,
  (trouble) => showNotice(overlay, trouble),
);

export const opening = openingOf(link, saveFile.read(), heroes, gameBeforeReload());

// The other modes open in a camp, and a busy Worker would only slow its painting.
if (typeof opening === 'object' && opening.mode === 'classic' && !opening.resume)
  worker.anticipate(firstWorldOrder(opening.seed, opening.mode));
