// The Menu's row of heroes, and the words for a deed.
import type { HeroType } from '../engine/definitions';
import { div } from '../platform/display/elements';
import { isRun, type Mode } from '../platform/modes';
import { isUnlocked, shareOfDeed } from '../platform/storage/progress';
import type { Save } from '../platform/storage/save';
import type { Services } from '../play/services';
import { type Choice, optionRow } from './menuList';
import type { MenuPicks } from './menuPicks';
import { heroPortrait } from './portrait';

/** What unlocks a hero, and how near the best run has come. */
export function deedOf(save: Save, hero: HeroType): string {
  const percent = Math.floor(100 * shareOfDeed(save, hero));
  return `${hero.deed?.text ?? ''}${percent > 0 ? ` (best so far: ${percent}%)` : ''}.`;
}

export function heroRow(picks: MenuPicks, { content, looks, saveFile }: Services): Choice {
  const save = saveFile.read();
  const seed = picks.newSeed;
  const mode = (): Mode => picks.mode;
  const hero = (): HeroType => content.heroes.get(picks.hero);
  const isLocked = (): boolean => !picks.lentHero && !isUnlocked(save, hero());
  const name = (): string => {
    if (!isRun(mode())) return 'Not in this mode';
    return `${hero().title}${isLocked() ? ' (locked)' : ''}`;
  };
  const row = optionRow('Hero', name, (side) => picks.stepHero(side));
  const likeness = div('likeness');
  let shown: HeroType | null = null;
  return {
    ...row,
    label: div('wrapper', row.label, likeness),
    refresh() {
      row.refresh?.();
      likeness.classList.toggle('locked', isLocked());
      const wanted = isRun(mode()) ? hero() : null;
      if (wanted === shown) return;
      shown = wanted;
      likeness.replaceChildren(wanted ? heroPortrait(seed, '', looks.heroes.get(wanted.kind).art) : '');
    },
    about() {
      if (!isRun(mode())) return 'Heroes are for the Adventure and Endless.';
      if (mode() === 'daily') return `${hero().text}\nThe Daily's seed picks its hero.`;
      return isLocked() ? `${hero().text}\nTo unlock: ${deedOf(save, hero())}` : hero().text;
    },
  };
}
