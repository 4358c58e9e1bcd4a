// What villagers say that is of no use at all. A game deals these out, so none is heard twice.

export interface Calling {
  name: string;
  patter: string;
}

export const CALLINGS: readonly Calling[] = [
  {
    name: 'baker',
    patter: 'Up since [three|four], and the bread still [rose before I did|looks fresher than me].',
  },
  {
    name: 'mason',
    patter: 'I build the ledges. People ask how they stay up. I ask them [not to|to keep their voices down].',
  },
  {
    name: 'mapmaker',
    patter:
      'I finished my map last night. This morning [it was all different again|somebody had moved the hills].',
  },
  { name: 'beekeeper', patter: 'I keep [nine|twelve|forty] bees. Well, I keep in touch with them.' },
  {
    name: 'cobbler',
    patter: 'All that jumping, on those soles? You will [put my children through school|make me rich].',
  },
  {
    name: 'poet',
    patter: 'I have spent [a year|all spring] on a rhyme for "purple". Do not tell me. I am close.',
  },
  {
    name: 'shepherd',
    patter: 'I tried to count my sheep this morning. Next thing I knew, it was [noon|supper time].',
  },
  {
    name: 'postie',
    patter:
      'Every letter says "the ledge on the left". [Do you know how many ledges there are?|I do my best.]',
  },
  {
    name: 'gardener',
    patter: 'I planted a bedspring once, for a joke. Now they come up [everywhere|every year].',
  },
  { name: 'stargazer', patter: 'The stars say that you will go far. Mostly [to the right|rightwards].' },
  { name: 'cook', patter: "Today's soup is yesterday's soup, [with more experience|a little wiser]." },
  {
    name: 'cooper',
    patter:
      'I make the crates. [A week|Three days] each, all by hand. I do hope that people open them gently.',
  },
  { name: 'knitter', patter: 'This began as a sock. I think it is a [bridge|tent] now.' },
  {
    name: 'angler',
    patter: 'No water for miles, so I have never had one get away. [Few|Not many] can say that.',
  },
  { name: 'clockmaker', patter: 'None of my clocks agree, so I am never [late|wrong] by all of them.' },
  { name: 'potter', patter: 'Every pot that goes wrong is a vase. I have [sixty|a great many] vases.' },
  {
    name: 'chandler',
    patter: 'I make candles. Then somebody hung up all those lanterns, [for nothing|just to spite me].',
  },
  {
    name: 'old hero',
    patter: 'I had three lives once, like you. I am [taking this one slowly|saving the last for best].',
  },
];

/** Two villagers take turns at each. */
export const CHATS: readonly (readonly string[])[] = [
  [
    'Is that the hero?',
    'I thought they would be taller.',
    'They can hear you.',
    '[Lovely|Splendid] height, that!',
  ],
  ['Ever wonder what is off to the left?', 'My [aunt|uncle] went once.', 'And?', 'Wall.'],
  ['You still have my ladder.', 'Nobody here uses ladders.', 'Because you have it!'],
  [
    'A green one took my [lunch|hat].',
    'Did you chase it?',
    'Until it got tired.',
    'And then?',
    'We [shared|took turns].',
  ],
  ['Who leaves spikes lying about?', 'They keep the pits tidy.', 'I suppose they do.'],
  ['Was that hill there yesterday?', 'Were we?', 'Oh, do not start.'],
  ['I could be a hero.', 'You are scared of [geese|moths].', 'They know what they did.'],
  ['They say the serpent is a mile long.', 'Last week it was half.', 'Well, it eats.'],
  ['Why do they always run?', 'Late for something.', 'For what?', '[Destiny|Glory]. Or [lunch|tea].'],
];

export const GREETING = '[Hello there|Well met|Good day|Oh, a visitor|Mind how you go]!';
export const ASKING = '[Heard anything?|Any news?|Got a tip for me?|What should I know?]';
export const LEAVING = '[I must run.|Must dash.|Goodbye!|See you about.]';
export const THANKING = '[Thanks!|Good to know.|Much obliged.|I owe you one.]';
