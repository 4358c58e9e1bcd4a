import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { createGame } from '../../src/engine/simulation/newGame';
import { isDone, questsOf } from '../../src/engine/simulation/quests';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { questLines } from '../../src/ui/hud/questList';
import { Play } from '../support/level';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';
import { playUntil } from './staging';

test.each(['beacons', 'defeat', 'deliver'])(
  'a world has one goal, and meeting "%s" is what opens its finale',
  (goal) => {
    const seed = range(100)
      .map(sampleSeed)
      .find((it) => itineraryOf(CONTENT, it, 0).goal.kind === goal);
    const play = new Play(createGame(CONTENT, sharedWorld(seed, 'adventure'), 'adventure'));
    const { game, state } = play;
    const isOpen = () => state.gatesOpen[game.world.finale.gate];
    playUntil(play, 'perfect', () => isOpen() || questsOf(game).every(isDone), seconds(240));

    expect(questsOf(game).map((quest) => [quest.kind, isDone(quest)])).toEqual([[goal, true]]);
    expect([isOpen(), state.finale.hasBegun, questLines(game)[0].text]).toEqual([
      true,
      false,
      'Go through the last gate',
    ]);
    playUntil(play, 'perfect', () => state.finale.hasBegun, seconds(60));
    expect(play.eventsOf('finale')).toHaveLength(1);
  },
);
