// What each event looks like.
import { capitalised } from '../../engine/core/text';
import { BLOCK } from '../../engine/core/units';
import type { Content } from '../../engine/definitions';
import type { GameEvent } from '../../engine/events';
import { multiplierOf } from '../../engine/simulation/chain';
import { BLAST_RADIUS } from '../../engine/simulation/explosives';
import type { Player } from '../../engine/state';
import { type Colour, WHITE } from '../../generation/art/colour';
import { HERO } from '../../generation/art/creatures/creatures';
import {
  DANGER,
  EMBER,
  ENERGY,
  FESTIVE,
  FROST,
  healthColour,
  SWITCH_COLOUR,
  WANTED,
} from '../../generation/art/gameplayColours';
import { FLAME, STEEL } from '../../generation/art/pictures/parts';
import { Depth } from '../depths';
import { figures } from '../figures';
import { type ContentEvent, deathLookOf, effectOf, isContentEvent, type Looks } from '../looks';
import { confetti, dust, glint, middleOf, ring, sparks, UP, words } from './bursts';
import type { Burst } from './particles';

const HEALTHY = healthColour(1);

type Reaction<Event> = (event: Event, player: Player, looks: Looks, content: Content) => Burst[];

type Reactions = {
  [Kind in Exclude<GameEvent['kind'], ContentEvent['kind']>]: Reaction<GameEvent & { kind: Kind }>;
};

/** For what the rig or a panel shows already. */
const shownElsewhere = (): Burst[] => [];

const REACTIONS: Reactions = {
  jump: () => [dust(3, 1.6)],
  wallJump: (_, { facing }) => [
    { ...dust(5, 2.2, 0.5), heading: facing > 0 ? 0 : 0.5, ahead: -facing * 16, lift: 8 },
  ],
  land: ({ who }) =>
    [0, 0.5].map((heading) => ({ ...dust(who === 'player' ? 3 : 1, 3.2, 0.07), heading, lift: 4 })),

  dash: (_, { facing }) => [{ ...dust(5, 3, 0.25), heading: facing > 0 ? 0.5 : 0 }, ring(ENERGY, 1)],

  hit({ who, side, damage }) {
    const colour = who === 'player' ? DANGER : WHITE;
    return [
      sparks(colour, 7, 12, { heading: side > 0 ? -0.04 : 0.54, spread: 0.3, depth: Depth.Item }),
      { ...glint(who === 'player' ? DANGER : WANTED, 0.85), ahead: -side * 22 },
      words(`-${damage}`, colour, 12, 32),
    ];
  },
  death(event, player, looks) {
    // A boss shows the loss of a part in its own way.
    if (looks.bosses.kinds.includes(event.who)) return [];
    const look = event.who === 'player' ? undefined : looks.enemies.get(event.who);
    return look?.death?.bursts?.(event, player) ?? [ring((look ?? HERO).colour, 2)];
  },
  lift: () => [ring(WHITE, 1.3, 12)],
  light: () => [glint(FLAME, 1.1), sparks(EMBER, 7, 9)],
  dodge: () => sparkle(ENERGY),
  link: ({ links }, player) =>
    multiplierOf(links) > multiplierOf(links - 1)
      ? [news(player, words(`Embers x${multiplierOf(links)}`, EMBER, 12, 50)), ring(EMBER, 2.4)]
      : [],
  embers: ({ count }, player) => [embersTo(player, count, 11)],
  chainPaid: ({ extra }, player) =>
    extra > 0 ? [embersTo(player, extra, 16), news(player, words(`+${extra} embers`, EMBER, 12, 70))] : [],
  chainLost: ({ extra }, player) =>
    extra > 0
      ? [
          { ...embersTo(player, extra, 12), seeks: undefined, gravity: 0.3, fadeFrom: 0.5 },
          news(player, words(`${extra} embers lost`, DANGER, 9, 70)),
        ]
      : [],
  blocked: () => [glint(STEEL, 1), sparks(WHITE, 5, 7)],
  ignite: () => [sparks(EMBER, 6, 6)],
  freeze: () => [ring(FROST, 1.3), sparks(FROST, 8, 7)],
  arm: () => sparkle(WANTED),
  notice: () => [words('!', WHITE, 16, 26)],
  lunge: () => [dust(4, 2, 1)],
  pickUp: () => [ring(WHITE, 0.9), sparks(WHITE, 4, 3)],
  putDown: () => [ring(WHITE, 0.7), dust(2, 1.5)],
  throw: () => [dust(3, 2, 1)],
  appear: () => [ring(WHITE, 1.2), sparks(WHITE, 6, 4)],
  vanish: () => [dust(7, 3, 1)],

  fizzle: () => [sparks(WHITE, 5, 4)],
  chip: () => [sparks(WHITE, 5, 4), glint(WHITE, 0.7)],
  blast: ({ radius }) => [
    {
      figure: ([0, 1, 2, 3] as const).map((step) => figures.blast(step)),
      ticks: 20,
      fadeFrom: 0.7,
      // Boons set blasts off right on the player, who must not be lost behind them.
      depth: Depth.Item,
      scale: [radius / BLAST_RADIUS, radius / BLAST_RADIUS],
    },
    // These show how far it reaches even where nothing may flash.
    { ...dust(12, radius / 10, 1), ticks: 28 },
    sparks(WANTED, 10, 13),
  ],
  smash: rubble,
  secret: rubble,

  shielded: () => sparkle(ENERGY),
  boon: () => sparkle(WHITE),
  switch: () => sparkle(SWITCH_COLOUR),
  gateOpen: () => [words('It opens!', SWITCH_COLOUR, 12, 70)],
  nextGear: (_, { facing }) => [{ ...ring(WHITE, 0.6, 10), ahead: facing * 20, lift: -4 }],
  heal: ({ points }) => [
    words(points > 0 ? `+${points} health` : 'Not hurt', HEALTHY, 12, 50),
    ring(HEALTHY, 1.2),
  ],
  loot: ({ count, loot }, _player, _looks, { pickups }) => [
    words(capitalised(pickups.get(loot).words(count)), WANTED, 12, 60),
    ring(WANTED, 1.2),
  ],
  steal: () => [words('Stolen!', DANGER, 16, 70)],
  ambush: () => [words('Ambush!', DANGER, 16, 70)],

  partDone: (_, player) => [
    ring(WANTED, 1.8),
    ...confetti([WANTED, WHITE], 5, 11),
    news(player, words('Done!', WANTED, 16, 60)),
  ],
  partUndone: () => [words('Undone', DANGER, 12, 60)],
  questDone: (_, player) => [...flourish(player, 6), news(player, words('Quest complete!', WANTED, 16, 100))],
  exitOpen: (_, player) => [news(player, words('The exit is open', WHITE, 12, 130))],
  worldDone: (_, player) => flourish(player, 8),
  win: (_, player) => flourish(player, 12),
  lose: () => [ring(DANGER, 4, 40)],
  windUp: shownElsewhere,
  finale: shownElsewhere,
  purchase: ({ at }, player) => [
    { ...embersTo(player, 8, 9), anchor: middleOf(player.body), seeks: () => ({ x: at.x, y: at.y - BLOCK }) },
    { ...ring(EMBER, 1.4), lift: BLOCK },
  ],
  refusal: () => [{ ...ring(DANGER, 1, 14), scale: [1.4, 0.6], lift: BLOCK, depth: Depth.Effect }],
  door: () => [ring(WHITE, 2.2), sparks(WANTED, 14, 10, { heading: UP, spread: 0.5 })],
  errand: (_, player) => [...sparkle(WANTED), news(player, words('A new errand', WANTED, 12, 80))],
  speak: shownElsewhere,
  select: shownElsewhere,
};

/** The most embers that are drawn of one spray. */
const MOST_EMBERS = 14;

function embersTo({ body }: Player, count: number, speed: number): Burst {
  return {
    figure: figures.ember(),
    count: Math.min(count + 1, MOST_EMBERS),
    speed,
    ticks: 30,
    scale: [1.2, 0.8],
    fadeFrom: 0.92,
    seeks: middleOf(body),
  };
}

function rubble(): Burst[] {
  return [{ ...dust(8, 4, 1), gravity: 0.12, ticks: 32, scale: [1.4, 0.4] }];
}

function sparkle(colour: Colour): Burst[] {
  return [ring(colour, 2), sparks(colour, 10, 8)];
}

/** It keeps over the player, who would otherwise outrun it. */
function news({ body }: Player, text: Burst): Burst {
  return { ...text, lift: 58, speed: 2, anchor: middleOf(body) };
}

function flourish({ body }: Player, count: number): Burst[] {
  const rays = {
    figure: figures.rays(WANTED),
    ticks: 50,
    scale: [0.5, 1.5],
    spin: 0.02,
    fadeFrom: 0.4,
  } as const;
  return [
    { ...rays, anchor: middleOf(body), depth: Depth.Shadow },
    ring(WANTED, 2.4),
    ...confetti(FESTIVE, count, 16),
  ];
}

export function burstsFor(event: GameEvent, player: Player, looks: Looks, content: Content): Burst[] {
  if (isContentEvent(event)) return effectOf(event, looks).bursts?.(event, player) ?? [];
  return (REACTIONS[event.kind] as Reaction<GameEvent>)(event, player, looks, content);
}

/** How hard an event lands: ticks for which the game holds still, and px by which the view shakes. */
export function impactOf(event: GameEvent, looks: Looks): { stop: number; shake: number } {
  if (isContentEvent(event)) {
    const { stop = 0, shake = 0 } = effectOf(event, looks);
    return { stop, shake };
  }
  if (event.kind === 'hit') return event.who === 'player' ? { stop: 6, shake: 7 } : { stop: 3, shake: 3 };
  if (event.kind === 'death') {
    if (event.who === 'player') return { stop: 6, shake: 10 };
    const { stop = 6, shake = 5 } = deathLookOf(looks, event.who) ?? {};
    return { stop, shake };
  }
  if (event.kind === 'lift') return { stop: 3, shake: 2 };
  if (event.kind === 'blast') return { stop: 2, shake: 8 };
  if (event.kind === 'smash' || event.kind === 'shielded' || event.kind === 'blocked')
    return { stop: 2, shake: 3 };
  return { stop: 0, shake: event.kind === 'secret' ? 4 : 0 };
}

/** Ticks for which a tick's events hold the game still. After the blow that kills the player, nothing delays the restart. */
export function hitStopOf(events: readonly GameEvent[], player: Player, looks: Looks): number {
  const isDying = events.some((event) => event.kind === 'death' && event.who === 'player');
  if (player.dead && !isDying) return 0;
  return Math.max(0, ...events.map((event) => impactOf(event, looks).stop));
}
