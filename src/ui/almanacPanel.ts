import { wrap } from '../engine/core/geometry';
import { at } from '../engine/core/lists';
import { div, el, span } from '../platform/display/elements';
import { MENU_BUTTONS } from '../platform/input/bindings';
import { type Chapter, chaptersOf, type Page } from '../play/almanac';
import type { Services } from '../play/services';
import { openDialog } from './dialog';
import { legend, menuMoves } from './legend';
import { meaningOf } from './menuList';
import { pagePicture } from './pagePictures';

/** As the style sheet has them: the pages in a row, and the px of a picture there and on the open page. */
const COLUMNS = 8;
const SIZE = { small: 56, large: 150 };

export function openAlmanac(services: Services, lifetime: AbortSignal): void {
  openDialog('Almanac', (close, signal) => new Almanac(services, close, signal).elements, services, lifetime);
}

/** The chapters lie in a row over their pages, and one cursor moves through both. */
class Almanac {
  readonly elements: HTMLElement[];
  private readonly chapters: Chapter[];
  private readonly met: ReadonlySet<string>;
  private readonly tabs: HTMLElement[];
  private readonly grid = el('ul', { className: 'pages', role: 'listbox', ariaLabel: 'Pages' });
  private readonly leaf = el('article', { className: 'leaf', ariaLive: 'polite' });
  private chapter = 0;
  /** Null while the cursor is on the chapters. */
  private page: number | null = null;

  constructor(
    private readonly services: Services,
    private readonly close: () => void,
    signal: AbortSignal,
  ) {
    const { content, saveFile, buttons, keyNames } = services;
    this.chapters = chaptersOf(content);
    this.met = new Set(saveFile.read().almanac);
    this.tabs = this.chapters.map(({ title, pages }, index) =>
      el(
        'li',
        { role: 'tab', onclick: () => this.moveTo(index, null) },
        title,
        span('count', `${pages.filter(({ id }) => this.met.has(id)).length} of ${pages.length}`),
      ),
    );
    const { up, left, down, right, back } = MENU_BUTTONS;
    this.elements = [
      el('ul', { className: 'chapters', role: 'tablist' }, ...this.tabs),
      div('almanac', this.grid, this.leaf),
      legend(() => [
        [menuMoves(keyNames, up, left, down, right), 'choose'],
        [keyNames.among(back), 'back', close],
      ]),
    ];
    buttons.listen(({ code, repeat }) => this.heed(code, repeat), signal);
    this.fillGrid();
    this.refresh();
  }

  private get pages(): Page[] {
    return at(this.chapters, this.chapter).pages;
  }

  private heed(code: string, repeat: boolean | undefined): void {
    const { chapter, page, pages } = this;
    const meaning = meaningOf(code);
    const side = meaning === 'left' ? -1 : meaning === 'right' ? 1 : 0;
    if (meaning === 'back') {
      if (!repeat) this.close();
    } else if (page === null) {
      if (side) this.moveTo(wrap(chapter + side, this.chapters.length), null);
      else if (meaning === 'down' || meaning === 'confirm') this.moveTo(chapter, 0);
    } else if (side) this.moveTo(chapter, wrap(page + side, pages.length));
    else if (meaning === 'up') this.moveTo(chapter, page < COLUMNS ? null : page - COLUMNS);
    else if (meaning === 'down') this.moveTo(chapter, Math.min(page + COLUMNS, pages.length - 1));
  }

  private moveTo(chapter: number, page: number | null): void {
    if (chapter === this.chapter && page === this.page) return;
    const isTurned = chapter !== this.chapter;
    [this.chapter, this.page] = [chapter, page];
    this.services.speakers.play('menuMove');
    if (isTurned) this.fillGrid();
    this.refresh();
  }

  private fillGrid(): void {
    this.grid.replaceChildren(
      ...this.pages.map((page, index) => {
        const isMet = this.met.has(page.id);
        const open = (): void => this.moveTo(this.chapter, index);
        return el(
          'li',
          {
            role: 'option',
            ariaLabel: isMet ? page.title : 'Not met yet',
            onpointermove: open,
            onclick: open,
          },
          pagePicture(page, this.services, SIZE.small, isMet),
        );
      }),
    );
  }

  private refresh(): void {
    const { chapter, page, grid, services } = this;
    this.tabs.forEach((tab, index) => {
      tab.ariaSelected = String(index === chapter);
      tab.ariaCurrent = String(index === chapter && page === null);
    });
    [...grid.children].forEach((cell, index) => {
      cell.ariaSelected = String(index === (page ?? 0));
      cell.ariaCurrent = String(index === page);
    });
    grid.children[page ?? 0]?.scrollIntoView({ block: 'nearest' });

    const shown = at(this.pages, page ?? 0);
    const isMet = this.met.has(shown.id);
    const lines = isMet ? shown.text : ['Come across it in a run, and this page fills in.'];
    this.leaf.replaceChildren(
      div('plate', pagePicture(shown, services, SIZE.large, isMet)),
      el('h3', {}, isMet ? shown.title : 'Not met yet'),
      ...lines.map((line) => el('p', {}, services.keyNames.fillIn(line))),
    );
  }
}
