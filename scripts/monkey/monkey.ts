import { seedChance } from '../../e2e/support/chance';
import { SAVE_FORMAT } from '../../src/content/saves';
import { Random } from '../../src/engine/core/random';
import { Actions } from './actions';
import { goHome } from './deadEnd';
import { observe, unlessHung, vitalSigns } from './observe';
import { STARTS } from './starts';

/** The actions that are told when something goes wrong. */
const TRAIL = 25;

/** What it gives to a page that asks for a file. */
const FILES = ['', 'banana', SAVE_FORMAT.stringify({ ...SAVE_FORMAT.fresh, wins: 5 })];

export const BROWSER_CONTEXT = {
  viewport: { width: 512, height: 288 },
  hasTouch: true,
  acceptDownloads: false,
};

/** Goes on outings: in from some start, about at random, and home to the Menu. It throws at the first fault. */
export class Monkey {
  actionCount = 0;
  outings = 0;
  /** ms on each screen. Several can be on show at once. */
  readonly times = new Map<string, number>();
  private last = { screens: [], at: performance.now() };
  private readonly trail: string[] = [];

  private constructor(
    private readonly player,
    private readonly faults: string[],
    private readonly random: Random,
    private readonly actions: Actions,
    private readonly wanted: string[],
  ) {}

  /** `player` is a hosted one, `faults` grows by each page error, and `wanted` names the screens to come to. */
  static async setLoose(player, faults: string[], seed: string, wanted: string[]) {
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
    const actions = new Actions(player, await page.context().newCDPSession(page), random);
    return new Monkey(player, faults, random, actions, wanted);
  }

  get unvisited() {
    return this.wanted.filter((screen) => !this.times.has(screen));
  }

  async goOut(length: number) {
    const { player, random } = this;
    try {
      await STARTS[this.outings++ % STARTS.length](player, random);
      // Setting a game up is no time on the last screen.
      this.last.at = performance.now();
      for (let left = length; left > 0; left--, this.actionCount++) {
        const seen = await this.observe();
        // Loading gets its share of the actions, but must not use them all up on a slow machine.
        const waits = seen.scene === 'Loading' && random.chance(0.5);
        this.trail.push(
          `${seen.place}: ${await unlessHung(waits ? this.actions.playOn() : this.actions.any(seen, this.unvisited))}`,
        );
        this.trail.splice(0, this.trail.length - TRAIL);
      }
      await unlessHung(goHome(player, () => this.observe()));
    } catch (error) {
      const where = `At ${player.frame.url()}, in outing ${this.outings}, after:`;
      const signs = `${await vitalSigns(player)} Last begun: ${this.actions.latest}.`;
      throw new Error([error.message, ...this.faults, signs, where, ...this.trail].join('\n'), {
        cause: error,
      });
    }
  }

  report() {
    const lines = [...this.times]
      .sort()
      .map(([screen, time]) => `${(time / 1000).toFixed(1).padStart(7)} s  ${screen}`);
    return [`${this.actionCount} actions in ${this.outings} outings`, ...lines].join('\n');
  }

  private async observe() {
    const seen = await this.check();
    if (seen.hasFocus) return seen;
    await this.actions.comeBack();
    return this.check();
  }

  /** Notes what is on screen, and throws if the game has broken. */
  private async check() {
    const seen = await observe(this.player);
    const [{ screens, at }, now] = [this.last, performance.now()];
    for (const screen of screens) this.times.set(screen, this.times.get(screen) + now - at);
    for (const screen of seen.screens) this.times.set(screen, this.times.get(screen) ?? 0);
    this.last = { screens: seen.screens, at: now };
    if (seen.crash || this.faults.length > 0) throw new Error(seen.crash ?? 'The page has a fault');
    return seen;
  }
}
