import type { Box } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import type { Game } from '../../engine/definitions';
import { objectionTo } from '../../engine/simulation/dialogue';
import type { Dialogue } from '../../engine/state';
import { creaturePicture, VILLAGER } from '../../generation/art/creatures/creatures';
import { zoomIn } from '../../objects/zoom';
import { paintPicture } from '../../platform/display/canvasPainter';
import { div, el, refiller, span } from '../../platform/display/elements';
import { legend } from '../legend';
import { type Panel, type PanelServices, pick } from './panel';

/** px down the screen. Speakers above this line have the box below them. */
const HIGH_GROUND = 340;

export function dialogueBox(
  dialogue: Dialogue,
  game: Game,
  { buttons, keyNames }: PanelServices,
  view: Box,
): Panel {
  const { name, calling } = at(game.world.villagers, dialogue.villager);
  const { text, replies = [] } = dialogue.speech;
  const portrait = creaturePicture({ art: VILLAGER, seed: name, elite: false, health: 1, pose: 'idle' });

  // What is still to be typed is there unseen, so that no word jumps to the next line.
  const speech = el('p', { className: 'speech', ariaLabel: text });
  const type = refiller(speech, (typed: number) => [
    text.slice(0, typed),
    span('untyped', text.slice(typed)),
  ]);
  const list = el('ul', { className: 'replies' });
  // Not a click: the tap that hurries the words would end as one, on a reply that has just appeared under it.
  const select = refiller(list, (selected: number) =>
    replies.map(({ text: words, favour }, index) =>
      el(
        'li',
        { ariaCurrent: String(index === selected), onpointerdown: () => pick(buttons, dialogue, index) },
        objectionTo(game, favour) ? el('s', {}, words) : words,
      ),
    ),
  );
  const hints = legend(() => [
    replies.length > 1 && [keyNames.ofDirections('jump', 'down'), 'choose'],
    [
      { keyboard: keyNames.ofAction('use'), pad: keyNames.ofAction('confirm', 'pointing'), touch: 'TAP' }[
        keyNames.device
      ],
      replies.length > 0 ? 'say it' : 'goodbye',
    ],
  ]);
  const answers = div('answers', list, hints);

  const isHigh = (game.state.player.body.y - view.y) * zoomIn(view) < HIGH_GROUND;
  const element = el(
    'section',
    { className: `dialogue ${isHigh ? 'below' : 'above'}`, ariaLabel: `Talking to ${name}` },
    div('portrait', paintPicture(portrait, 4)),
    div('lines', el('h3', {}, name, span('dim', ` the ${calling}`)), speech, answers),
  );
  // A tap anywhere hurries the words, or ends a talk that asks nothing.
  const surface = div('surface', element);
  surface.onpointerdown = () => {
    if (dialogue.typed < text.length || replies.length === 0) buttons.perform('confirm');
  };
  return {
    element: surface,
    update() {
      type(dialogue.typed);
      select(dialogue.selected);
      answers.classList.toggle('untyped', dialogue.typed < text.length);
    },
  };
}
