import {
  type Box,
  centreOf,
  clamp,
  distance,
  footOf,
  isSamePlace,
  lerp,
  overlaps,
  padded,
  type Point,
} from '../../engine/core/geometry';
import { at, minBy } from '../../engine/core/lists';
import { BLOCK, seconds } from '../../engine/core/units';
import type { Game, Goal } from '../../engine/definitions';
import { type Guidance, guide, openGoals } from '../../engine/simulation/quests';
import type { Colour } from '../../generation/art/colour';
import { EMBER, SWITCH_COLOUR, WANTED, ZONE_COLOURS } from '../../generation/art/gameplayColours';
import { Depth } from '../depths';
import { figures } from '../figures';
import type { Frame } from '../frame';
import { zoomIn } from '../zoom';
import { Rank } from './labels';

/** For each sort of goal: its colour, px above it at which the marker hangs, clear of any label, and Classic's word for it. */
const MARKS: Readonly<Record<Goal['action'], { colour: Colour; hang: number; word?: string }>> = {
  fight: { colour: WANTED, hang: 92 },
  light: { colour: EMBER, hang: 52 },
  fetch: { colour: WANTED, hang: 96 },
  operate: { colour: SWITCH_COLOUR, hang: 70 },
  reach: { colour: ZONE_COLOURS.flag, hang: 52, word: 'VISIT' },
  drop: { colour: ZONE_COLOURS.drop, hang: 52, word: 'DELIVER' },
  leave: { colour: ZONE_COLOURS.exit, hang: 52 },
};

/** px from the view's edges, clear of the HUD. */
const INSET = { across: 30, top: 130, bottom: 70 };

/** The way is looked up this often, as a search of the whole world is too dear for every frame. */
const REFRESH_TICKS = seconds(0.25);
const GLIDE = 0.15;
/** px */
const CLOSE = 4 * BLOCK;

const STYLE = { depth: Depth.Marker, rank: Rank.Marker, reach: 140 };

/** Hangs over the nearest open goal, or from the screen's edge points along the way to it. */
export class QuestMarker {
  private guidance: Guidance | null = null;
  private guidedAt = -Infinity;
  /** Its height in the view while it is at an edge, eased so that it does not jump from ledge to ledge. */
  private height: number | null = null;
  private drawnAt = 0;

  constructor(private readonly game: Game) {}

  draw(frame: Frame): void {
    const goal = this.goal(frame.time);
    const { view, labels, time } = frame;
    const elapsed = time - this.drawnAt;
    this.drawnAt = time;
    if (!goal || !this.guidance) return;

    const { colour, hang, word: classicWord } = MARKS[goal.action];
    // The Adventure has one goal at a time, and the HUD's line says what that is.
    const word = (this.game.rules.isAdventure ? undefined : classicWord) ?? goal.name ?? '';
    const figure = figures.marker(colour);
    const bob = Math.sin(time / 8) * 4;
    const isSeen = ({ x, y }: Point): boolean =>
      overlaps({ x, y, width: 0, height: 0 }, padded(view, -BLOCK / 2));
    if (isSeen(goal.at)) {
      this.height = null;
      // In a fight it would only be clutter.
      if (goal.action === 'fight' && distance(goal.at, this.game.state.player.body.center) < CLOSE) return;
      labels.put(figure, {
        ...STYLE,
        x: goal.at.x,
        y: goal.at.y - hang + bob,
        rotation: Math.PI / 2,
        isWordless: true,
      });
      return;
    }

    const way = this.guidance.route.map(({ to }) => footOf(to)).map(({ x, y }) => ({ x, y: y - BLOCK / 2 }));
    // The route begins at the last footing, which a chain leaves far behind.
    const nearest = minBy(way.keys(), (index) =>
      distance(at(way, index), this.game.state.player.body.center),
    );
    const ahead = way.slice(nearest).find((point) => !isSeen(point));
    const { x, y, rotation } = atEdge(view, ahead ?? goal.at);
    this.height = lerp(this.height ?? y - view.y, y - view.y, 1 - (1 - GLIDE) ** Math.max(0, elapsed));
    const tip = { x: x + Math.cos(rotation) * bob, y: view.y + this.height + Math.sin(rotation) * bob };
    labels.put(figure, { ...STYLE, ...tip, rotation, isWordless: true });
    const captionY = rotation === -Math.PI / 2 ? 40 : -23;
    labels.add({
      ...STYLE,
      x,
      y: view.y + this.height + captionY,
      text: word,
      isWordless: !word,
      colour,
    });
  }

  /** The goal that was last found nearest, where it is now. */
  private goal(time: number): Goal | undefined {
    const current = (): Goal | undefined => {
      const known = this.guidance?.goal;
      const isSame = ({ action, name, place }: Goal): boolean =>
        action === known?.action && (name ? name === known.name : isSamePlace(place, known.place));
      return openGoals(this.game).find(isSame);
    };
    const goal = current();
    if (goal && time < this.guidedAt + REFRESH_TICKS) return goal;
    [this.guidance, this.guidedAt] = [guide(this.game), time];
    return current();
  }
}

/** Where a point beyond the view is marked, and which way that is. */
function atEdge(view: Box, point: Point): Point & { rotation: number } {
  const zoom = zoomIn(view);
  const x = clamp(point.x, view.x + INSET.across, view.x + view.width - INSET.across);
  const y = clamp(point.y, view.y + INSET.top / zoom, view.y + view.height - INSET.bottom / zoom);
  const middle = centreOf(view);
  if (x !== point.x) return { x, y, rotation: point.x < middle.x ? Math.PI : 0 };
  return { x, y, rotation: point.y < middle.y ? -Math.PI / 2 : Math.PI / 2 };
}
