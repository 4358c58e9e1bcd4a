import { type Box, overlaps, padded } from '../../engine/core/geometry';
import type { Frame } from '../../objects/frame';
import { zoomIn } from '../../objects/zoom';
import { div, el, refiller, span } from '../../platform/display/elements';
import type { Screen } from '../../play/director';
import type { Services } from '../../play/services';
import type { Session } from '../../play/session';
import { legend } from '../legend';
import { TouchControls } from '../touchControls';
import { BossBar } from './bossBar';
import { ChainMeter } from './chainMeter';
import { DealCards } from './dealCards';
import { hintsFor, showTouchButtons } from './keyBar';
import { type QuestLine, questLines, questRows } from './questList';
import { type Vitals, vitalsOf, vitalsRows } from './vitals';

/** px round the player that a panel fades for. */
const ELBOW_ROOM = 30;

/** Quests top left, the chain in the middle, health and the held item top right, a deal's cards, and keys along the bottom. */
export class Hud {
  readonly element: HTMLElement;
  private readonly quests = el('ul', { className: 'quests', ariaLabel: 'Quests' });
  private readonly vitals = div('vitals');
  private readonly chain = new ChainMeter();
  private readonly tile = el('b');
  private readonly boss: BossBar;
  private readonly deals: DealCards;
  private readonly touch: TouchControls;
  private readonly showQuests: (lines: QuestLine[]) => void;
  private readonly showVitals: (vitals: Vitals) => void;
  private readonly showTile = refiller(this.tile, (index: number) => [String(index)]);
  /** Measuring a panel on every frame would lay the page out each time. */
  private readonly places = new Map<HTMLElement, Box>();

  constructor(
    private readonly session: Session,
    private readonly services: Services,
    lifetime: AbortSignal,
  ) {
    const { buttons, looks } = services;
    const { isAdventure } = session.game.rules;
    this.boss = new BossBar(looks);
    this.deals = new DealCards(services);
    this.showQuests = refiller(this.quests, (lines: QuestLine[]) => questRows(lines, looks));
    this.touch = new TouchControls(buttons, lifetime);
    this.showVitals = refiller(this.vitals, (vitals: Vitals) => vitalsRows(vitals, services));
    const keys = legend(() => hintsFor(session, services));
    const bar = isAdventure ? div('cues', keys) : div('key-bar', span('tile', 'TILE ', this.tile), keys);
    const panels = [this.quests, this.vitals, this.chain.element, this.boss.element, this.deals.element];
    this.element = div(isAdventure ? 'hud quiet' : 'hud', ...panels, bar);

    // Until its first frame it would stand on the curtain.
    this.element.hidden = true;

    const observer = new ResizeObserver(() => panels.forEach((panel) => this.measure(panel)));
    for (const panel of panels) observer.observe(panel);
    lifetime.addEventListener('abort', () => observer.disconnect());
  }

  update(frame: Frame, screen: Screen): void {
    const { view, labels } = frame;
    const { game } = this.session;
    const { body, tile } = game.state.player;
    this.element.hidden = screen === 'Stats' || screen === 'Loading';
    this.boss.update(game);
    this.chain.update(game);
    const wasAloft = this.deals.isAloft;
    this.deals.update(frame);
    // The observer tells of a new size, but not of a new place.
    if (this.deals.isAloft !== wasAloft) this.measure(this.deals.element);
    this.showQuests(questLines(game));
    this.showVitals(vitalsOf(game, this.services.preferences.settings.clock));
    this.showTile(tile);
    showTouchButtons(this.touch, this.session, screen !== 'Loading');

    const { width, height } = body;
    const around = padded(
      { x: body.x - view.x, y: body.y - view.y, width, height },
      ELBOW_ROOM,
      ELBOW_ROOM / 2,
    );
    for (const [panel, onScreen] of this.places) {
      const place = scaledBox(onScreen, 1 / zoomIn(view));
      // The cards find their own place.
      const isInTheWay = panel !== this.deals.element && overlaps(place, around);
      panel.classList.toggle('in-the-way', isInTheWay);
      if (!isInTheWay && panel !== this.boss.element)
        labels.avoid({ ...place, x: view.x + place.x, y: view.y + place.y });
    }
  }

  private measure(panel: HTMLElement): void {
    const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = panel;
    this.places.set(panel, { x, y, width, height });
  }
}

function scaledBox({ x, y, width, height }: Box, scale: number): Box {
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}
