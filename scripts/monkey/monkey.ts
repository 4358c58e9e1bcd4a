import { seedChance } from '../../e2e/support/chance';
import { SAVE_FORMAT } from '../../src/content/saves';
import { Random } from '../../src/engine/core/random';
import { Antics } from './antics';
import { ENTRANCES } from './entrances';
import { look, unlessHung, vitalSigns } from './sight';
import { goHome } from './wayHome';

/** A run that has not been to all of these has not done its job. */
const SCREENS = [
  'Intro',
  'Menu',
  'Settings',
  'Records',
  'Loading',
  'Level',
  'Paused',
  'Stats',
  'Puzzle',
  'Arena',
];

/** The actions that are told when something goes wrong. */
const TRAIL = 25;

/** What it gives to a page that asks for a file. */
const FILES = ['', 'banana', SAVE_FORMAT.stringify({ ...SAVE_FORMAT.fresh, wins: 5 })];

export const BROWSER_CONTEXT = {
  viewport: { width: 512, height: 288 },
  hasTouch: true,
  acceptDownloads: false,
};

/** Goes on outings: in by some entrance, about at random, and home to the Menu. It throws at the first fault. */
export class Monkey {
  actions = 0;
  outings = 0;
  /** ms in each place. */
  readonly times = new Map<string, number>();
  private last = { place: 'Loading', at: performance.now() };
  private readonly trail: string[] = [];

  private constructor(
    private readonly player,
    private readonly faults: string[],
    private readonly random: Random,
    private readonly antics: Antics,
  ) {}

  /** `player` is a hosted one, and `faults` grows by each page error. */
  static async setLoose(player, faults: string[], seed: string) {
    const { page } = player;
    const random = new Random(seed);
    await seedChance(page, random.int(0, 1e9));
    page.on('filechooser', (chooser) => {
      const file = {
        name: 'save.json',
        mimeType: 'application/json',
        buffer: Buffer.from(random.pick(FILES)),
      };
      // The monkey may have left the page by now.
      chooser.setFiles(file).catch(() => undefined);
    });
    const antics = new Antics(player, await page.context().newCDPSession(page), random);
    return new Monkey(player, faults, random, antics);
  }

  get unvisited() {
    const visited = [...this.times.keys()].flatMap((place) => place.split(' / '));
    return SCREENS.filter((screen) => !visited.includes(screen));
  }

  async goOut(actions: number) {
    const { player, random } = this;
    try {
      await ENTRANCES[this.outings++ % ENTRANCES.length](player, random);
      for (let left = actions; left > 0; left--, this.actions++) {
        const sight = await this.look();
        // Loading gets its share of the antics, but must not use them all up on a slow machine.
        const waits = sight.scene === 'Loading' && random.chance(0.5);
        this.trail.push(
          `${sight.place}: ${await unlessHung(waits ? this.antics.playOn() : this.antics.any(sight, this.unvisited))}`,
        );
        this.trail.splice(0, this.trail.length - TRAIL);
      }
      await unlessHung(goHome(player, () => this.look()));
    } catch (error) {
      const where = `At ${player.frame.url()}, in outing ${this.outings}, after:`;
      const signs = `${await vitalSigns(player)} Last begun: ${this.antics.latest}.`;
      throw new Error([error.message, ...this.faults, signs, where, ...this.trail].join('\n'), {
        cause: error,
      });
    }
  }

  report() {
    const lines = [...this.times]
      .sort()
      .map(([place, time]) => `${(time / 1000).toFixed(1).padStart(7)} s  ${place}`);
    return [`${this.actions} actions in ${this.outings} outings`, ...lines].join('\n');
  }

  private async look() {
    const sight = await look(this.player);
    const [{ place, at }, now] = [this.last, performance.now()];
    this.times.set(place, (this.times.get(place) ?? 0) + now - at);
    this.last = { place: sight.place, at: now };
    if (sight.crash || this.faults.length > 0) throw new Error(sight.crash ?? 'The page has a fault');
    if (sight.hasFocus) return sight;
    await this.antics.comeBack();
    return look(this.player);
  }
}
