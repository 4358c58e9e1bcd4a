import { seconds } from '../../engine/core/units';
import { PAUSE_BUTTONS } from '../../platform/input/bindings';
import { freshSeed, type Launch } from '../../platform/links/launch';
import { recordsFor, withResults } from '../../platform/storage/records';
import type { Playing } from '../../play/director';
import { ScreenScene } from '../../play/screenScene';
import type { Services } from '../../play/services';
import { TickClock } from '../../play/tickClock';
import { showPause } from '../../ui/pause';
import { resultsMenu } from '../../ui/results';
import { TouchControls } from '../../ui/touchControls';
import { ARENA_SOUNDS } from './arenaSounds';
import { ArenaControls, hintsFor } from './panels/arenaControls';
import { ArenaHud } from './panels/arenaHud';
import { resultsPanel } from './panels/resultsPanel';
import { hashOf, lengthOf, type ArenaEvent, type Contender } from './rules/arenaState';
import { Match, openArena } from './rules/match';
import { ArenaView } from './view/arenaView';

/** ms of each frame given to painting the floor: before there is one, and during play. */
const PAINT_TIME = { first: 40, anew: 4 };

/** Ticks in which the player sees what happened before the results come. */
const LINGER = seconds(1.2);

export class ArenaScene extends ScreenScene implements Playing {
  private launch!: Launch;
  private match!: Match;
  private view!: ArenaView;
  private hud!: ArenaHud;
  private controls!: ArenaControls;
  private touch!: TouchControls;
  private clock!: TickClock;
  /** The best length before this match. */
  private best = 0;
  private isAssisted = false;
  private state: 'playing' | 'paused' | 'results' = 'playing';

  constructor(services: Services) {
    super('Arena', services);
  }

  get isReady(): boolean {
    return this.view.floor.isPainted;
  }

  get progress(): number {
    return Number(this.isReady);
  }

  create(launch: Launch): void {
    const { director, display, buttons, interruptions, keyNames, preferences } = this.services;
    display.fillWindow(this.lifetime);
    director.playing = this;
    this.launch = launch;
    this.state = 'playing';
    this.match = new Match(openArena(launch.seed));
    this.measureAgainst(preferences.pace < 1);
    this.clock = new TickClock();
    this.view = new ArenaView(this, this.match, display, this.services.preferences);
    this.onRepaint(() => this.view.repaint());
    this.lifetime.addEventListener('abort', () => this.view.destroy());
    this.controls = new ArenaControls(buttons, this.lifetime);
    this.touch = new TouchControls(buttons, this.lifetime);
    this.hud = new ArenaHud(
      this.match,
      () => hintsFor(keyNames),
      (id) => this.view.skinOf(id),
    );
    this.show(this.controls.element);
    this.show(this.hud.element);

    buttons.startAfresh();
    buttons.listen(
      ({ code, repeat }) => PAUSE_BUTTONS.includes(code) && !repeat && this.pause(),
      this.lifetime,
    );
    addEventListener('pagehide', () => this.saveBest(), { signal: this.lifetime });
    interruptions.addEventListener('interrupt', () => this.pause(), { signal: this.lifetime });
  }

  override update(_time: number, elapsed: number): void {
    const { preferences, isManual } = this.services;
    this.view.floor.paint(this.isReady ? PAINT_TIME.anew : PAINT_TIME.first);
    if (this.isReady && !isManual) this.clock.advance(elapsed * preferences.pace, () => this.runTick());
    this.view.draw(isManual ? 1 : this.clock.between);
    this.hud.update(this.best);
    this.touch.show(this.state === 'playing' && !this.match.result ? ['TouchBoost', 'TouchPause'] : []);
  }

  step(): void {
    if (!this.match.result) this.runTick();
    this.showResults();
  }

  report(): object {
    return { ...reportOf(this.match), paused: this.state === 'paused' };
  }

  /** Says whether a tick was run. */
  private runTick(): boolean {
    const { match, view } = this;
    if (this.state === 'paused') return false;
    const events = match.tick(this.controls.read()).filter((event) => view.notices(event));
    view.tick(events);
    if (this.state === 'playing') for (const event of events) this.react(event);
    if (match.result && match.arena.tick >= match.result.tick + LINGER) this.showResults();
    return true;
  }

  private react(event: ArenaEvent): void {
    const { speakers } = this.services;
    const { player } = this.match;
    if (event.kind === 'death') {
      if (event.killer === player) this.hud.announceKill(event.who);
      speakers.play(
        event.who === player ? 'die' : event.killer === player ? ARENA_SOUNDS.cutOff : ARENA_SOUNDS.burst,
      );
    } else if (event.who === player) {
      speakers.play(
        ARENA_SOUNDS[event.kind === 'boost' ? 'boost' : event.pellet.worth > 1 ? 'gulp' : 'nibble'],
      );
    }
  }

  private pause(): void {
    const { services } = this;
    if (this.state !== 'playing' || this.match.result) return;
    const quit = (): void => {
      this.match.quit();
      this.showResults();
    };
    this.state = 'paused';
    this.saveBest();
    showPause({ rows: () => [], end: quit, offersInvincible: false }, services, this.lifetime, () => {
      this.state = 'playing';
      if (services.preferences.pace < 1 && !this.isAssisted) this.measureAgainst(true);
    });
  }

  private measureAgainst(isAssisted: boolean): void {
    this.isAssisted = isAssisted;
    this.best = recordsFor(this.services.saveFile.read(), isAssisted).arena.bestLength;
  }

  private saveBest(): void {
    const { longest } = this.match;
    if (longest > this.best)
      this.services.saveFile.update((save) =>
        withResults(save, { arena: { bestLength: longest } }, this.isAssisted),
      );
  }

  private showResults(): void {
    const { match, launch, services } = this;
    const { director } = services;
    if (!match.result || this.state === 'results') return;
    this.state = 'results';
    this.saveBest();
    const choices = [
      { label: 'Play again', choose: () => director.play(launch) },
      { label: 'New seed', choose: () => director.play({ ...launch, seed: freshSeed() }) },
    ];
    const menu = resultsMenu(choices, services, this.lifetime);
    this.show(resultsPanel(match, match.result, this.best, this.isAssisted, menu));
  }
}

/** What the Arena adds to `randio.state()`. Angles are in radians clockwise from the right, from −π to π. */
function reportOf({ arena, player, result }: Match): object {
  return {
    tick: result?.tick ?? arena.tick,
    hash: result?.hash ?? hashOf(arena),
    outcome: result?.outcome ?? null,
    snake: describe(player),
    bots: arena.contenders.filter((who) => who !== player).map(describe),
  };
}

function describe(who: Contender): object {
  const { name, snake, radius, isBoosting, kills } = who;
  const angle = Math.atan2(snake.heading.y, snake.heading.x);
  return {
    name,
    ...snake.head,
    angle,
    length: lengthOf(who),
    width: radius * 2,
    boosting: isBoosting,
    kills,
  };
}
