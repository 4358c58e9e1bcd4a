import type { Side } from '../engine/core/geometry';
import { dailyLaunch, freshSeed, type Launch } from '../platform/links/launch';
import { heroIn, launchIn } from '../platform/links/link';
import { isRun, type Mode, MODES, plainModeOf } from '../platform/modes';
import { Refusal } from '../platform/refusal';
import { dailySeed, linkIn, readSeed } from '../platform/seeds';
import { beside } from './menuList';

/** What the player has chosen in the Menu. The rows show the game that Play would start, so the two cannot differ. */
export class MenuPicks {
  handicap = 0;
  typed = '';
  /** The seed on offer while none is typed. */
  newSeed = freshSeed();
  /** What was typed, while the Daily stands in its place. */
  private setAside = '';

  /** `heroes` are all the kinds, unlocked or not. */
  constructor(
    private pickedMode: Mode,
    private pickedHero: string,
    private readonly heroes: readonly string[],
  ) {}

  get mode(): Mode {
    return this.attempt()?.mode ?? this.pickedMode;
  }

  get hero(): string {
    return this.lentHero ?? this.pickedHero;
  }

  /** A link's hero, or a Daily's, who need not be unlocked. */
  get lentHero(): string | undefined {
    return this.attempt()?.hero;
  }

  /** Throws a `Refusal` of what is typed. */
  launch(): Launch {
    const asked = this.asked();
    return isRun(asked.mode) ? { ...asked, hero: this.hero } : asked;
  }

  stepMode(side: Side): void {
    const next = beside(MODES, this.mode, side);
    this.takeLinkApart();
    this.pickedMode = next;
    if (next === 'daily') [this.setAside, this.typed] = [this.typed, ''];
    else [this.setAside, this.typed] = ['', this.typed || this.setAside];
  }

  stepHero(side: Side): void {
    if (!hasChoices(this.mode)) return;
    const next = beside(this.heroes, this.hero, side);
    this.takeLinkApart();
    this.pickedHero = next;
  }

  /** Only a link's seed stays in the field, or the link would overrule the row that is being changed. */
  private takeLinkApart(): void {
    const asked = this.attempt();
    if (!asked) return;
    this.pickedMode = asked.mode;
    if (linkIn(this.typed)) this.typed = asked.mode === 'daily' ? '' : asked.seed;
  }

  /** What was typed is wanted more than today's date, and a link's mode and hero more than the rows'. */
  private asked(): Launch {
    const { pickedMode, typed, heroes } = this;
    const isTyped = typed.trim() !== '';
    if (pickedMode === 'daily' && !isTyped) return dailyLaunch(dailySeed(new Date()), heroes);
    const [seed, link] = isTyped ? [readSeed(typed), linkIn(typed)] : [this.newSeed, null];
    const linked = link?.has('mode') && launchIn(link, new Date(), heroes);
    // A link that names no hero means the first.
    if (linked) return isRun(linked.mode) ? { ...linked, hero: linked.hero ?? heroes[0] } : linked;
    const mode = plainModeOf(pickedMode);
    if (!isRun(mode)) return { mode, seed };
    // With a date typed, this is that day's Daily again.
    const daily = pickedMode === 'daily' ? dailyLaunch(seed, heroes).hero : undefined;
    return { mode, seed, hero: (link && heroIn(link, heroes)) ?? daily };
  }

  /** Text that is refused changes no row. Play says what is wrong with it. */
  private attempt(): Launch | undefined {
    try {
      return this.asked();
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }
}

/** Whether the player picks the hero and the handicap. The Daily is the same for everyone. */
export function hasChoices(mode: Mode): boolean {
  return isRun(mode) && mode !== 'daily';
}
