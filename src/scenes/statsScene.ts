import type { HeroType } from '../engine/definitions';
import { div } from '../platform/display/elements';
import { dailyLaunch, freshSeed, type Launch } from '../platform/links/launch';
import { isRun, plainModeOf } from '../platform/modes';
import { isUnlocked, lastHeroOf } from '../platform/storage/progress';
import { ScreenScene } from '../play/screenScene';
import type { Services } from '../play/services';
import type { Session } from '../play/session';
import { legend, menuHints } from '../ui/legend';
import { beside, type Choice, optionRow, type Shortcuts } from '../ui/menuList';
import { resultsMenu } from '../ui/results';
import { unlockCard } from '../ui/runResults';
import { statsPanel } from '../ui/statsPanel';

export class StatsScene extends ScreenScene {
  constructor(services: Services) {
    super('Stats', services);
  }

  create({ game, launch, trail, autosave }: Session): void {
    if (!launch) return;
    const { services } = this;
    const { director, content } = services;
    const { mode, seed, watch } = launch;
    const { handicap, hero } = game.state.run;
    const unlocked = content.heroes.all.filter(({ kind }) => autosave?.firsts.heroes.includes(kind));
    const next = { mode: plainModeOf(mode), seed: freshSeed(), watch, handicap };
    const again =
      mode === 'daily'
        ? dailyLaunch(seed, content.heroes.kinds)
        : { mode, seed, handicap, ...(isRun(mode) && { hero }) };
    // A continued game's trail lacks its beginning.
    const ghost = launch.resume ? undefined : trail.bestWith(launch.ghost);
    const choices = [
      isRun(mode)
        ? this.nextRun(next, unlocked[0] ?? content.heroes.get(hero), mode === 'daily')
        : { label: 'New seed', choose: () => director.play(next) },
      { label: watch ? 'Race it yourself' : 'Retry', choose: () => director.play({ ...again, ghost }) },
    ];
    const onward = (shortcuts: Shortcuts): HTMLElement[] => {
      const menu = resultsMenu(choices, services, this.lifetime, shortcuts);
      if (!isRun(mode)) return [menu];
      const hints = legend(() => menuHints(services.keyNames, false));
      return [div('onward', menu, autosave && unlockCard(seed, unlocked, services)), hints];
    };
    services.display.spreadOverlay(this.lifetime);
    this.show(statsPanel(game, launch, autosave, onward, services));
  }

  /** Enter starts it, and left and right change its hero. A link's hero stays on offer, but the Daily's was only lent. */
  private nextRun(launch: Launch, offered: HeroType, isLent: boolean): Choice {
    const { content, director, saveFile } = this.services;
    const save = saveFile.read();
    const heroes = content.heroes.all.filter((it) => isUnlocked(save, it) || (it === offered && !isLent));
    let hero = heroes.includes(offered) ? offered : lastHeroOf(content, save);
    const choose = (): void => {
      if (!launch.watch && isUnlocked(save, hero)) saveFile.update(() => ({ hero: hero.kind }));
      director.play({ ...launch, hero: hero.kind });
    };
    if (heroes.length === 1) return { label: 'New seed', choose };
    return {
      ...optionRow(
        'New seed',
        () => hero.title,
        (side) => (hero = beside(heroes, hero, side)),
      ),
      isOption: false,
      choose,
    };
  }
}
