// Every definition, in the order in which seeds draw from them: add a new one at the end of its list.
import { Registry } from '../engine/core/registry';
import { deviceRegistry, type EnemyType, type Trait } from '../engine/definitions';
import type { BossRecipe, QuestRecipe, WorldContent } from '../generation/world/recipes';
import { caverns } from './biomes/caverns/caverns';
import { city } from './biomes/city/city';
import { foundry } from './biomes/foundry/foundry';
import { mountains } from './biomes/mountains/mountains';
import { nature } from './biomes/nature/nature';
import { sky } from './biomes/sky/sky';
import { bellows } from './boons/bellows';
import { blackPowder } from './boons/blackPowder';
import { boomerang } from './boons/boomerang';
import { bubble } from './boons/bubble';
import { coldSnap } from './boons/coldSnap';
import { cometTail } from './boons/cometTail';
import { crescendo } from './boons/crescendo';
import { cuttingDash } from './boons/cuttingDash';
import { doubleJump } from './boons/doubleJump';
import { fireworks } from './boons/fireworks';
import { frostbite } from './boons/frostbite';
import { glide } from './boons/glide';
import { hail } from './boons/hail';
import { harvest } from './boons/harvest';
import { hoard } from './boons/hoard';
import { lifeline } from './boons/lifeline';
import { might } from './boons/might';
import { firecracker, partingGift } from './boons/partingGift';
import { patience } from './boons/patience';
import { payday } from './boons/payday';
import { powderKeg } from './boons/powderKeg';
import { prospector } from './boons/prospector';
import { ransom } from './boons/ransom';
import { riposte } from './boons/riposte';
import { salamander } from './boons/salamander';
import { shatter } from './boons/shatter';
import { groundWave, shockwave } from './boons/shockwave';
import { shootingStar, starShot } from './boons/shootingStar';
import { snowdrift } from './boons/snowdrift';
import { splinter, splinters } from './boons/splinters';
import { stomp } from './boons/stomp';
import { sunblade } from './boons/sunblade';
import { thorns } from './boons/thorns';
import { tinder } from './boons/tinder';
import { vigour } from './boons/vigour';
import { warmPurse } from './boons/warmPurse';
import { whirlwind } from './boons/whirlwind';
import { wildfire } from './boons/wildfire';
import { serpent } from './bosses/serpent/serpent';
import { fireball, groundswell } from './bosses/serpent/shots';
import { CAMPAIGN, CLASSIC_WORLD, LAIR_DOOR, LOOT, SHOP, worldStage } from './campaign';
import { barrel } from './devices/barrel';
import { belt } from './devices/belt';
import { boulder } from './devices/boulder';
import { bounceCap } from './devices/bounceCap';
import { brambles } from './devices/brambles';
import { cableLift } from './devices/cableLift';
import { cannon } from './devices/cannon';
import { cloud } from './devices/cloud';
import { crumblingBlock } from './devices/crumblingBlock';
import { crusher } from './devices/crusher';
import { geyser } from './devices/geyser';
import { gust } from './devices/gust';
import { icicle } from './devices/icicle';
import { lava } from './devices/lava';
import { liveWire } from './devices/liveWire';
import { openAir } from './devices/openAir';
import { ropeSwing } from './devices/ropeSwing';
import { saw } from './devices/saw';
import { spikes } from './devices/spikes';
import { spring } from './devices/spring';
import { steamVent } from './devices/steamVent';
import { updraft } from './devices/updraft';
import { flyer } from './enemies/flyer';
import { green } from './enemies/green';
import { purple } from './enemies/purple';
import { shooter } from './enemies/shooter';
import { yellow } from './enemies/yellow';
import { chase } from './finales/chase';
import { canBeGiant, giantOf, guardian } from './finales/guardian';
import { fallingRock, quakeWave } from './finales/guardianMoves';
import { HANDICAPS } from './handicaps';
import { lamplighter } from './heroes/lamplighter';
import { miser } from './heroes/miser';
import { sapper } from './heroes/sapper';
import { wildcat } from './heroes/wildcat';
import { parcel } from './items/parcel';
import { defenceItem, healthItem, speedItem, strengthItem } from './items/squares';
import { numberLock } from './locks/numberLock';
import { blaster } from './pickups/blaster';
import { bomb, litBomb } from './pickups/bomb';
import { heart } from './pickups/heart';
import { heartstone } from './pickups/heartstone';
import { life } from './pickups/life';
import { potion } from './pickups/potion';
import { purse } from './pickups/purse';
import { beacons } from './quests/beacons';
import { bounty } from './quests/bounty';
import { defeat } from './quests/defeat';
import { deliver } from './quests/deliver';
import { lamplighting } from './quests/lamplighting';
import { signalFire } from './quests/signalFire';
import { visit } from './quests/visit';
import { altar } from './rooms/altar';
import { cage } from './rooms/cage';
import { cursedChest } from './rooms/cursedChest';
import { den } from './rooms/den';
import { gambler } from './rooms/gambler';
import { hiddenShop } from './rooms/hiddenShop';
import { idol } from './rooms/idol';
import { lanternRace } from './rooms/lanternRace';
import { lockedVault } from './rooms/lockedVault';
import { bolt } from './shots/bolt';
import { allSpecies } from './species';
import { blowsUp } from './traits/blowsUp';
import { burrows } from './traits/burrows';
import { charges } from './traits/charges';
import { clings } from './traits/clings';
import { flies } from './traits/flies';
import { hops } from './traits/hops';
import { lobs, shell } from './traits/lobs';
import { lunges } from './traits/lunges';
import { mends } from './traits/mends';
import { posesAsCrate } from './traits/posesAsCrate';
import { shield } from './traits/shield';
import { slams, tremor } from './traits/slams';
import { spikedBack } from './traits/spikedBack';
import { spit, spits } from './traits/spits';
import { splits } from './traits/splits';
import { stealsEmbers } from './traits/stealsEmbers';
import { swoops } from './traits/swoops';
import { walks } from './traits/walks';
import { darkness } from './twists/darkness';
import { highStakes } from './twists/highStakes';
import { hunted } from './twists/hunted';
import { restless } from './twists/restless';
import { swarms } from './twists/swarms';
import { cinder, volatile } from './twists/volatile';
import { blade } from './weapons/blade';
import { arrow, bow } from './weapons/bow';
import { claws } from './weapons/claws';
import { hammer } from './weapons/hammer';
import { arcing, backstabbing, burning, freezing, gusting, piercing } from './weapons/properties';
import { spear } from './weapons/spear';
import { sword } from './weapons/sword';
import { whip } from './weapons/whip';

const ENEMIES = [purple, green, yellow, flyer, shooter];
const GAITS = [walks, hops, flies, clings, burrows];
const ATTACKS = [lunges, charges, spits, lobs, slams, swoops, blowsUp];
const QUIRKS = [shield, spikedBack, splits, stealsEmbers, mends, posesAsCrate];
const DEVICES = [spikes, spring, crumblingBlock, brambles, openAir, lava];
const MACHINES = [
  cableLift,
  liveWire,
  steamVent,
  bounceCap,
  ropeSwing,
  gust,
  icicle,
  geyser,
  boulder,
  belt,
  crusher,
  saw,
  updraft,
  cloud,
  cannon,
];
const EXPLOSIVES = [litBomb, barrel, shell, cinder, firecracker];
const WEAPONS = [sword, blade, spear, hammer, claws, whip, bow];
const PROPERTIES = [burning, freezing, arcing, gusting, piercing, backstabbing];
const SHOTS = [
  bolt,
  groundWave,
  spit,
  tremor,
  arrow,
  quakeWave,
  fallingRock,
  fireball,
  groundswell,
  starShot,
  splinter,
];
const ITEMS = [strengthItem, defenceItem, healthItem, speedItem, parcel];
const PICKUPS = [blaster, bomb, potion, heart, life, purse, heartstone];
const QUESTS = [defeat, visit, deliver, beacons, bounty, signalFire, lamplighting];
const HEROES = [lamplighter, sapper, wildcat, miser];
const TWISTS = [darkness, swarms, volatile, highStakes, restless, hunted];
const ROOMS = [lockedVault, cage, cursedChest, idol, altar, lanternRace, den, gambler, hiddenShop];
const FINALES = [guardian, chase];
const BOSSES = [serpent];
const BIOMES = [city, nature, mountains, caverns, foundry, sky];
const BOONS = [
  doubleJump,
  cuttingDash,
  shockwave,
  boomerang,
  glide,
  riposte,
  harvest,
  thorns,
  sunblade,
  whirlwind,
  powderKeg,
  bubble,
  stomp,
  might,
  vigour,
  crescendo,
  shootingStar,
  lifeline,
  tinder,
  cometTail,
  wildfire,
  bellows,
  salamander,
  coldSnap,
  snowdrift,
  hail,
  shatter,
  splinters,
  frostbite,
  partingGift,
  blackPowder,
  fireworks,
  hoard,
  ransom,
  payday,
  prospector,
  warmPurse,
  patience,
];

/** The kinds of each sort. They make the type checker ask for a look for each. */
export interface Kinds {
  enemy: (typeof ENEMIES)[number]['kind'];
  trait: (typeof GAITS | typeof ATTACKS | typeof QUIRKS)[number]['kind'];
  explosive: (typeof EXPLOSIVES)[number]['kind'];
  property: (typeof PROPERTIES)[number]['kind'];
  device: (typeof DEVICES)[number]['kind'];
  machine: (typeof MACHINES)[number]['kind'];
  finale: (typeof FINALES)[number]['kind'];
  weapon: (typeof WEAPONS)[number]['kind'];
  shot: (typeof SHOTS)[number]['kind'];
  item: (typeof ITEMS)[number]['kind'];
  pickup: (typeof PICKUPS)[number]['kind'];
  quest: (typeof QUESTS)[number]['kind'];
  boss: (typeof BOSSES)[number]['kind'];
  biome: (typeof BIOMES)[number]['kind'];
  boon: (typeof BOONS)[number]['kind'];
  hero: (typeof HEROES)[number]['kind'];
  twist: (typeof TWISTS)[number]['kind'];
  room: (typeof ROOMS)[number]['kind'];
}

const SPECIES = allSpecies(GAITS, ATTACKS, QUIRKS);

export const CONTENT: WorldContent = {
  enemies: new Registry<EnemyType>('enemy', [
    ...ENEMIES,
    ...SPECIES,
    ...SPECIES.filter(canBeGiant).map((species) => giantOf(species)),
  ]),
  species: new Registry('species', SPECIES),
  traits: new Registry<Trait>('trait', [...GAITS, ...ATTACKS, ...QUIRKS]),
  explosives: new Registry('explosive', EXPLOSIVES),
  properties: new Registry('property', PROPERTIES),
  plainWeapon: { base: sword.kind, property: null, name: 'Sword' },
  heroes: new Registry('hero', HEROES),
  twists: new Registry('twist', TWISTS),
  rooms: new Registry('room', ROOMS),
  devices: deviceRegistry(DEVICES),
  machines: new Registry('machine', MACHINES),
  finales: new Registry('finale', FINALES),
  weapons: new Registry('weapon', WEAPONS),
  shots: new Registry('shot', SHOTS),
  items: new Registry('item', ITEMS),
  pickups: new Registry('pickup', PICKUPS),
  quests: new Registry<QuestRecipe>('quest', QUESTS),
  bosses: new Registry<BossRecipe>('boss', BOSSES),
  biomes: new Registry('biome', BIOMES),
  boons: new Registry('boon', BOONS),
  lock: numberLock,
  handicaps: HANDICAPS,
  campaign: CAMPAIGN,
  lairDoor: LAIR_DOOR,
  worldStage,
  shop: SHOP,
  classic: CLASSIC_WORLD,
  loot: LOOT,
  fittings: { barrel, parcel },
};
