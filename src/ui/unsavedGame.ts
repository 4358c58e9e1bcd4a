// What the player is told, and asked, when the game on screen is not being saved.
import { el } from '../platform/display/elements';
import type { SaveSlot, SlotTrouble } from '../platform/storage/saveSlot';
import type { Services } from '../play/services';
import { ask, offer } from './dialog';
import type { Choice } from './menuList';

/** A game on screen, with its place in the save. */
export interface KeptGame<Entry extends { id: string }> {
  slot: SaveSlot<Entry>;
  /** Tries to save it as it stands. */
  save(): void;
  /** Leaves it for one that is saved. */
  open(entry: Entry): void;
}

/** A line that stays for as long as the game is not being saved. `wayOut` says how to get to `savingRow`. */
export function unsavedBanner<Entry extends { id: string }>(
  { slot }: KeptGame<Entry>,
  wayOut: string,
  { saveFile }: Services,
  lifetime: AbortSignal,
): HTMLElement {
  const banner = el('p', { className: 'unsaved', ariaLive: 'polite' });
  const update = (): void => {
    const { trouble, list } = slot;
    banner.hidden = !trouble;
    if (trouble)
      banner.textContent = `This ${list.noun} is not being saved: ${reasonOf(slot, trouble)}.${trouble === 'off' ? '' : ` ${wayOut}`}`;
  };
  saveFile.addEventListener('change', update, { signal: lifetime });
  update();
  return banner;
}

function reasonOf<Entry extends { id: string }>(
  { saved, list }: SaveSlot<Entry>,
  trouble: SlotTrouble,
): string {
  if (trouble === 'off') return 'saving is off';
  if (trouble === 'full') return `${list.capacity} others are kept`;
  return saved
    ? 'it has gone on elsewhere, in another tab or by an import'
    : 'another tab has ended or dropped it';
}

/** A row for a menu, if the player can do something about it. `onDone` is called once they have. */
export function savingRow<Entry extends { id: string }>(
  game: KeptGame<Entry>,
  services: Services,
  lifetime: AbortSignal,
  onDone: () => void,
): Choice | false {
  const { slot } = game;
  const isOpen = (): boolean => slot.trouble === 'full' || slot.trouble === 'overtaken';
  const retry = (): void => {
    game.save();
    services.saveFile.announceChange();
    if (slot.trouble === 'full') askForRoom(slot, retry, [], services, lifetime);
    else if (isOpen()) askWhichToKeep(game, retry, services, lifetime);
    else onDone();
  };
  return isOpen() && { label: `Save this ${slot.list.noun}`, choose: retry };
}

/** Asks which game to drop, and then whether that was meant. */
export function askForRoom<Entry extends { id: string }>(
  slot: SaveSlot<Entry>,
  onRoom: () => void,
  others: Choice[],
  services: Services,
  lifetime: AbortSignal,
): void {
  const { list } = slot;
  const dropping = (entry: Entry): Choice => ({
    label: `Drop ${list.describe(entry)}`,
    choose() {
      const choose = (): void => {
        slot.drop(entry);
        onRoom();
      };
      const text = `Drop ${list.describe(entry)} for good?`;
      ask({ title: 'Make room', text, no: 'Keep it', yes: { label: 'Drop it', choose } }, services, lifetime);
    },
  });
  const text = `${list.capacity} ${list.noun}s are kept at a time. Which one is to go?`;
  offer(
    { title: 'Make room', text, no: 'None of them', answers: [...others, ...slot.others.map(dropping)] },
    services,
    lifetime,
  );
}

function askWhichToKeep<Entry extends { id: string }>(
  game: KeptGame<Entry>,
  retry: () => void,
  services: Services,
  lifetime: AbortSignal,
): void {
  const { slot } = game;
  const { saved, list } = slot;
  const after = (step: () => void) => (): void => {
    step();
    retry();
  };
  const answers = saved
    ? [
        { label: 'Keep both', choose: after(() => slot.fork()) },
        { label: 'Go on with that one, and lose this', choose: () => game.open(slot.saved ?? saved) },
        { label: 'Keep this one, and lose that', choose: after(() => slot.takeOver()) },
      ]
    : [{ label: 'Save it again', choose: after(() => slot.fork()) }];
  const text = saved
    ? `This ${list.noun} has gone on elsewhere, and is saved as ${list.describe(saved)}.`
    : `Another tab has ended or dropped this ${list.noun}.`;
  offer({ title: 'Not being saved', text, no: 'Decide later', answers }, services, lifetime);
}
