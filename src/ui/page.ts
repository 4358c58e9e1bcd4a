import wordsFont from '../../assets/fonts/fredoka.woff2';
import figuresFont from '../../assets/fonts/press-start-2p.woff2';
import adventureStyle from './styles/adventure.css';
import almanacStyle from './styles/almanac.css';
import bossStyle from './styles/boss.css';
import dealStyle from './styles/deals.css';
import filledStyle from './styles/filled.css';
import hudStyle from './styles/hud.css';
import menuStyle from './styles/menus.css';
import pageStyle from './styles/page.css';
import panelStyle from './styles/panels.css';
import pauseStyle from './styles/pause.css';
import recordsStyle from './styles/records.css';
import runStyle from './styles/runResults.css';
import statsStyle from './styles/stats.css';
import storyStyle from './styles/story.css';
import titleStyle from './styles/title.css';
import touchStyle from './styles/touch.css';
import { FONTS } from '../generation/art/pictures/label';
import { HERO_ICON } from '../generation/art/pictures/parts';
import { paintPicture } from '../platform/display/canvasPainter';
import { div, el } from '../platform/display/elements';
import { keepingFontSizes } from './leastFontSize';

/** ms, so that the game comes first. */
const FAVICON_DELAY = 600;

/** The stage holds the canvas, and the overlay the words above it. 2048 and the Arena bring their own styles. */
export function buildPage(gameStyles: readonly string[]): { stage: HTMLElement; overlay: HTMLElement } {
  const overlay = div('overlay');
  const stage = el('main', { className: 'stage' }, overlay);
  const styles = [
    pageStyle,
    titleStyle,
    panelStyle,
    menuStyle,
    pauseStyle,
    statsStyle,
    runStyle,
    recordsStyle,
    almanacStyle,
    hudStyle,
    dealStyle,
    bossStyle,
    ...gameStyles,
    adventureStyle,
    storyStyle,
    touchStyle,
    filledStyle,
  ];
  document.head.append(el('style', {}, keepingFontSizes(styles.join(''))));
  setTimeout(showFavicon, FAVICON_DELAY);
  document.body.replaceChildren(stage, el('p', { className: 'turn' }, 'Turn your phone sideways to play.'));
  return { stage, overlay };
}

function showFavicon(): void {
  document.querySelector('link[rel=icon]')?.setAttribute('href', paintPicture(HERO_ICON, 2).toDataURL());
}

/** Text painted on a canvas does not wait for its font, so this has to come first. */
export async function loadFont(): Promise<void> {
  // At one size, the capitals of both are then equally tall.
  const enlarged = { sizeAdjust: '140%' } as FontFaceDescriptors;
  const faces = [
    new FontFace(FONTS.figures.family, `url(${figuresFont})`),
    new FontFace(FONTS.words.family, `url(${wordsFont})`, enlarged),
  ];
  for (const face of await Promise.all(faces.map((it) => it.load()))) document.fonts.add(face);
}
