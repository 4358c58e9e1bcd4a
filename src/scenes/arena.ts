import { openArena } from '../arena/arena';
import { Bout } from '../arena/bout';
import type { ArenaEvent } from '../arena/state';
import { seconds } from '../core/units';
import { PAUSE_KEY } from '../input/bindings';
import { freshSeed, type Launch } from '../launch/launch';
import { ArenaView } from '../objects/arena/arenaView';
import type { Playing } from '../play/director';
import type { Services } from '../play/services';
import { TickClock } from '../play/tickClock';
import { ArenaHud } from '../ui/arena/arenaHud';
import { Helm, hintsFor } from '../ui/arena/helm';
import { reportOf } from '../ui/arena/report';
import { resultsPanel } from '../ui/arena/resultsPanel';
import { ask } from '../ui/dialog';
import { runMenu } from '../ui/menuList';
import { ScreenScene } from './screenScene';

/** ms of each frame given to painting the floor. */
const PAINT_TIME = 40;

/** Ticks in which the player sees what happened before the results come. */
const LINGER = seconds(1.2);

export class ArenaScene extends ScreenScene implements Playing {
  private launch!: Launch;
  private bout!: Bout;
  private view!: ArenaView;
  private hud!: ArenaHud;
  private helm!: Helm;
  private clock!: TickClock;
  /** The best length before this bout. */
  private best = 0;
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
    const { director, display, keyboard, keyNames, saveFile, isManual } = this.services;
    director.playing = this;
    this.launch = launch;
    this.state = 'playing';
    this.bout = new Bout(openArena(launch.seed));
    this.best = saveFile.read().arena.bestLength;
    this.clock = new TickClock();
    this.view = new ArenaView(this, this.bout, display.scale);
    this.onRepaint(() => {
      this.view.destroy();
      this.view = new ArenaView(this, this.bout, display.scale);
    });
    this.helm = new Helm(keyboard, this.lifetime);
    this.hud = new ArenaHud(
      this.bout,
      this.best,
      () => hintsFor(keyNames),
      (id) => this.view.skinOf(id),
    );
    this.show(this.helm.element);
    this.show(this.hud.element);

    keyboard.startAfresh();
    keyboard.listen(({ code, repeat }) => code === PAUSE_KEY && !repeat && this.pause(), this.lifetime);
    addEventListener('pagehide', () => this.saveBest(), { signal: this.lifetime });
    if (!isManual) addEventListener('blur', () => this.pause(), { signal: this.lifetime });
  }

  override update(_time: number, elapsed: number): void {
    const { isManual } = this.services;
    if (!this.isReady) this.view.floor.paint(PAINT_TIME);
    else if (!isManual) this.clock.advance(elapsed, () => this.runTick());
    if (!this.isReady) return;
    this.view.draw(isManual ? 1 : this.clock.between);
    this.hud.update();
  }

  step(): void {
    if (!this.bout.result) this.runTick();
    this.showResults();
  }

  report(): object {
    return { ...reportOf(this.bout), paused: this.state === 'paused' };
  }

  /** Says whether a tick was run. */
  private runTick(): boolean {
    const { bout, view } = this;
    if (this.state === 'paused') return false;
    const events = bout.tick(this.helm.read()).filter((event) => view.notices(event));
    view.tick(events);
    if (this.state === 'playing') for (const event of events) this.react(event);
    if (bout.result && bout.arena.tick >= bout.result.tick + LINGER) this.showResults();
    return true;
  }

  private react(event: ArenaEvent): void {
    const { speakers } = this.services;
    const { player } = this.bout;
    if (event.kind === 'death') {
      if (event.killer === player) this.hud.announceKill(event.who);
      speakers.play(event.who === player ? 'die' : event.killer === player ? 'cutOff' : 'burst');
    } else if (event.who === player) {
      speakers.play(event.kind === 'boost' ? 'boost' : event.pellet.worth > 1 ? 'gulp' : 'nibble');
    }
  }

  private pause(): void {
    const { services } = this;
    if (this.state !== 'playing' || this.bout.result) return;
    const quit = (): void => {
      this.bout.quit();
      this.showResults();
    };
    this.state = 'paused';
    this.saveBest();
    const question = { text: 'End this game?', yes: { label: 'End the game', choose: quit } };
    ask({ ...question, title: 'Paused', no: 'Keep playing' }, services, this.lifetime, () => {
      this.state = 'playing';
      services.keyboard.forgetPresses();
    });
  }

  private saveBest(): void {
    const { longest } = this.bout;
    if (longest <= this.best) return;
    this.services.saveFile.update(({ arena }) => ({
      arena: { ...arena, bestLength: Math.max(arena.bestLength, longest) },
    }));
  }

  private showResults(): void {
    const { bout, launch, services } = this;
    const { director } = services;
    if (!bout.result || this.state === 'results') return;
    this.state = 'results';
    this.saveBest();
    const toMenu = (): void => director.openMenu();
    const choices = [
      { label: 'Play again', choose: () => director.play(launch) },
      { label: 'New seed', choose: () => director.play({ ...launch, seed: freshSeed() }) },
      { label: 'Menu', choose: toMenu },
    ];
    const menu = runMenu(choices, { Escape: toMenu }, services, this.lifetime);
    this.show(resultsPanel(bout, bout.result, this.best, menu));
  }
}
