// Every definition's look. The type checker names any that is missing.
import {
  type BossLook,
  type EnemyLook,
  type FinaleLook,
  lookTable,
  type QuestLook,
  withEffects,
} from '../objects/looks';
import { cavernsLook } from './biomes/caverns/caverns.look';
import { cityLook } from './biomes/city/city.look';
import { foundryLook } from './biomes/foundry/foundry.look';
import { mountainsLook } from './biomes/mountains/mountains.look';
import { natureLook } from './biomes/nature/nature.look';
import { skyLook } from './biomes/sky/sky.look';
import { bellowsLook } from './boons/bellows.look';
import { blackPowderLook } from './boons/blackPowder.look';
import { boomerangLook } from './boons/boomerang.look';
import { bubbleLook } from './boons/bubble.look';
import { coldSnapLook } from './boons/coldSnap.look';
import { cometTailLook } from './boons/cometTail.look';
import { crescendoLook } from './boons/crescendo.look';
import { cuttingDashLook } from './boons/cuttingDash.look';
import { doubleJumpLook } from './boons/doubleJump.look';
import { fireworksLook } from './boons/fireworks.look';
import { frostbiteLook } from './boons/frostbite.look';
import { glideLook } from './boons/glide.look';
import { hailLook } from './boons/hail.look';
import { harvestLook } from './boons/harvest.look';
import { hoardLook } from './boons/hoard.look';
import { lifelineLook } from './boons/lifeline.look';
import { mightLook } from './boons/might.look';
import { firecrackerLook, partingGiftLook } from './boons/partingGift.look';
import { patienceLook } from './boons/patience.look';
import { paydayLook } from './boons/payday.look';
import { powderKegLook } from './boons/powderKeg.look';
import { prospectorLook } from './boons/prospector.look';
import { ransomLook } from './boons/ransom.look';
import { riposteLook } from './boons/riposte.look';
import { salamanderLook } from './boons/salamander.look';
import { shatterLook } from './boons/shatter.look';
import { groundWaveLook, shockwaveLook } from './boons/shockwave.look';
import { shootingStarLook, starShotLook } from './boons/shootingStar.look';
import { snowdriftLook } from './boons/snowdrift.look';
import { splinterLook, splintersLook } from './boons/splinters.look';
import { stompLook } from './boons/stomp.look';
import { sunbladeLook } from './boons/sunblade.look';
import { thornsLook } from './boons/thorns.look';
import { tinderLook } from './boons/tinder.look';
import { vigourLook } from './boons/vigour.look';
import { warmPurseLook } from './boons/warmPurse.look';
import { whirlwindLook } from './boons/whirlwind.look';
import { wildfireLook } from './boons/wildfire.look';
import { serpentLook } from './bosses/serpent/serpent.look';
import { fireballLook, groundswellLook } from './bosses/serpent/shots.look';
import { CONTENT, type Kinds } from './content';
import { barrelLook } from './devices/barrel.look';
import { beltLook } from './devices/belt.look';
import { boulderLook } from './devices/boulder.look';
import { bounceCapLook } from './devices/bounceCap.look';
import { bramblesLook } from './devices/brambles.look';
import { cableLiftLook } from './devices/cableLift.look';
import { cannonLook } from './devices/cannon.look';
import { cloudLook } from './devices/cloud.look';
import { crumblingBlockLook } from './devices/crumblingBlock.look';
import { crusherLook } from './devices/crusher.look';
import { geyserLook } from './devices/geyser.look';
import { gustLook } from './devices/gust.look';
import { icicleLook } from './devices/icicle.look';
import { lavaLook } from './devices/lava.look';
import { liveWireLook } from './devices/liveWire.look';
import { ropeSwingLook } from './devices/ropeSwing.look';
import { sawLook } from './devices/saw.look';
import { spikesLook } from './devices/spikes.look';
import { springLook } from './devices/spring.look';
import { steamVentLook } from './devices/steamVent.look';
import { updraftLook } from './devices/updraft.look';
import { flyerLook } from './enemies/flyer.look';
import { greenLook } from './enemies/green.look';
import { purpleLook } from './enemies/purple.look';
import { shooterLook } from './enemies/shooter.look';
import { yellowLook } from './enemies/yellow.look';
import { chaseLook } from './finales/chase.look';
import { giantLook } from './finales/giant.look';
import { canBeGiant, giantKind } from './finales/guardian';
import { guardianLook, quakeWaveLook, rockLook } from './finales/guardian.look';
import { lamplighterLook } from './heroes/lamplighter.look';
import { miserLook } from './heroes/miser.look';
import { sapperLook } from './heroes/sapper.look';
import { wildcatLook } from './heroes/wildcat.look';
import { parcelLook } from './items/parcel.look';
import { defenceItemLook, healthItemLook, speedItemLook, strengthItemLook } from './items/squares.look';
import { numberLockLook } from './locks/numberLock.look';
import { blasterLook } from './pickups/blaster.look';
import { bombLook } from './pickups/bomb.look';
import { heartLook } from './pickups/heart.look';
import { heartstoneLook } from './pickups/heartstone.look';
import { lifeLook } from './pickups/life.look';
import { potionLook } from './pickups/potion.look';
import { purseLook } from './pickups/purse.look';
import {
  beaconsLook,
  bountyLook,
  defeatLook,
  deliverLook,
  lamplightingLook,
  signalFireLook,
  visitLook,
} from './quests/quests.look';
import { altarLook } from './rooms/altar.look';
import { cageLook } from './rooms/cage.look';
import { cursedChestLook } from './rooms/cursedChest.look';
import { denLook } from './rooms/den.look';
import { gamblerLook } from './rooms/gambler.look';
import { hiddenShopLook } from './rooms/hiddenShop.look';
import { idolLook } from './rooms/idol.look';
import { lanternRaceLook } from './rooms/lanternRace.look';
import { lockedVaultLook } from './rooms/lockedVault.look';
import { boltLook } from './shots/bolt.look';
import { speciesLook } from './species.look';
import { blowsUpLook } from './traits/blowsUp.look';
import { burrowsLook } from './traits/burrows.look';
import { chargesLook } from './traits/charges.look';
import { clingsLook } from './traits/clings.look';
import { fliesLook } from './traits/flies.look';
import { hopsLook } from './traits/hops.look';
import { lobsLook, shellLook } from './traits/lobs.look';
import { lungesLook } from './traits/lunges.look';
import { mendsLook } from './traits/mends.look';
import { posesAsCrateLook } from './traits/posesAsCrate.look';
import { shieldLook } from './traits/shield.look';
import { slamsLook, tremorLook } from './traits/slams.look';
import { spikedBackLook } from './traits/spikedBack.look';
import { spitLook, spitsLook } from './traits/spits.look';
import { splitsLook } from './traits/splits.look';
import { stealsEmbersLook } from './traits/stealsEmbers.look';
import { swoopsLook } from './traits/swoops.look';
import type { TraitLook } from './traits/trait.look';
import { walksLook } from './traits/walks.look';
import { darknessLook } from './twists/darkness.look';
import { highStakesLook } from './twists/highStakes.look';
import { huntedLook } from './twists/hunted.look';
import { restlessLook } from './twists/restless.look';
import { swarmsLook } from './twists/swarms.look';
import { cinderLook, volatileLook } from './twists/volatile.look';
import { bladeLook } from './weapons/blade.look';
import { arrowLook, bowLook } from './weapons/bow.look';
import { clawsLook } from './weapons/claws.look';
import { hammerLook } from './weapons/hammer.look';
import {
  arcingLook,
  backstabbingLook,
  burningLook,
  freezingLook,
  gustingLook,
  piercingLook,
} from './weapons/properties.look';
import { spearLook } from './weapons/spear.look';
import { swordLook } from './weapons/sword.look';
import { whipLook } from './weapons/whip.look';

const TRAITS = lookTable<TraitLook>('trait', {
  walks: walksLook,
  hops: hopsLook,
  flies: fliesLook,
  clings: clingsLook,
  burrows: burrowsLook,
  lunges: lungesLook,
  charges: chargesLook,
  spits: spitsLook,
  lobs: lobsLook,
  slams: slamsLook,
  swoops: swoopsLook,
  blowsUp: blowsUpLook,
  shield: shieldLook,
  spikedBack: spikedBackLook,
  splits: splitsLook,
  stealsEmbers: stealsEmbersLook,
  mends: mendsLook,
  posesAsCrate: posesAsCrateLook,
} satisfies Each<'trait'>);

const SPECIES = Object.fromEntries(
  CONTENT.species.all.flatMap((species) => {
    const { kind, traits = [] } = species;
    const looks = traits.map((trait) => TRAITS.get(trait));
    const entries: [string, EnemyLook][] = [[kind, speciesLook(looks)]];
    if (canBeGiant(species)) entries.push([giantKind(kind), giantLook(kind, looks)]);
    return entries;
  }),
);

export const LOOKS = withEffects({
  traits: TRAITS,
  explosives: lookTable('explosive', {
    bomb: bombLook,
    barrel: barrelLook,
    shell: shellLook,
    cinder: cinderLook,
    firecracker: firecrackerLook,
  } satisfies Each<'explosive'>),
  properties: lookTable('property', {
    burning: burningLook,
    freezing: freezingLook,
    arcing: arcingLook,
    gusting: gustingLook,
    piercing: piercingLook,
    backstabbing: backstabbingLook,
  } satisfies Each<'property'>),
  enemies: lookTable<EnemyLook>('enemy', {
    purple: purpleLook,
    green: greenLook,
    yellow: yellowLook,
    flyer: flyerLook,
    shooter: shooterLook,
    ...SPECIES,
  } satisfies Each<'enemy'>),
  devices: lookTable('device', {
    spikes: spikesLook,
    lava: lavaLook,
    spring: springLook,
    crumblingBlock: crumblingBlockLook,
    brambles: bramblesLook,
    openAir: {},
  } satisfies Each<'device'>),
  machines: lookTable('machine', {
    cableLift: cableLiftLook,
    liveWire: liveWireLook,
    steamVent: steamVentLook,
    bounceCap: bounceCapLook,
    ropeSwing: ropeSwingLook,
    gust: gustLook,
    icicle: icicleLook,
    geyser: geyserLook,
    boulder: boulderLook,
    belt: beltLook,
    crusher: crusherLook,
    saw: sawLook,
    updraft: updraftLook,
    cloud: cloudLook,
    cannon: cannonLook,
  } satisfies Each<'machine'>),
  finales: lookTable<FinaleLook>('finale', {
    guardian: guardianLook,
    chase: chaseLook,
  } satisfies Each<'finale'>),
  weapons: lookTable('weapon', {
    sword: swordLook,
    blade: bladeLook,
    spear: spearLook,
    hammer: hammerLook,
    claws: clawsLook,
    whip: whipLook,
    bow: bowLook,
  } satisfies Each<'weapon'>),
  shots: lookTable('shot', {
    bolt: boltLook,
    wave: groundWaveLook,
    spit: spitLook,
    tremor: tremorLook,
    arrow: arrowLook,
    quakeWave: quakeWaveLook,
    fallingRock: rockLook,
    fireball: fireballLook,
    groundswell: groundswellLook,
    starShot: starShotLook,
    splinter: splinterLook,
  } satisfies Each<'shot'>),
  items: lookTable('item', {
    strength: strengthItemLook,
    defence: defenceItemLook,
    health: healthItemLook,
    speed: speedItemLook,
    parcel: parcelLook,
  } satisfies Each<'item'>),
  pickups: lookTable('pickup', {
    blaster: blasterLook,
    bomb: bombLook,
    potion: potionLook,
    heart: heartLook,
    life: lifeLook,
    purse: purseLook,
    heartstone: heartstoneLook,
  } satisfies Each<'pickup'>),
  boons: lookTable('boon', {
    doubleJump: doubleJumpLook,
    cuttingDash: cuttingDashLook,
    shockwave: shockwaveLook,
    boomerang: boomerangLook,
    glide: glideLook,
    riposte: riposteLook,
    harvest: harvestLook,
    thorns: thornsLook,
    sunblade: sunbladeLook,
    whirlwind: whirlwindLook,
    powderKeg: powderKegLook,
    bubble: bubbleLook,
    stomp: stompLook,
    might: mightLook,
    vigour: vigourLook,
    crescendo: crescendoLook,
    shootingStar: shootingStarLook,
    lifeline: lifelineLook,
    tinder: tinderLook,
    cometTail: cometTailLook,
    wildfire: wildfireLook,
    bellows: bellowsLook,
    salamander: salamanderLook,
    coldSnap: coldSnapLook,
    snowdrift: snowdriftLook,
    hail: hailLook,
    shatter: shatterLook,
    splinters: splintersLook,
    frostbite: frostbiteLook,
    partingGift: partingGiftLook,
    blackPowder: blackPowderLook,
    fireworks: fireworksLook,
    hoard: hoardLook,
    ransom: ransomLook,
    payday: paydayLook,
    prospector: prospectorLook,
    warmPurse: warmPurseLook,
    patience: patienceLook,
  } satisfies Each<'boon'>),
  quests: lookTable<QuestLook>('quest', {
    defeat: defeatLook,
    visit: visitLook,
    deliver: deliverLook,
    beacons: beaconsLook,
    bounty: bountyLook,
    signalFire: signalFireLook,
    lamplighting: lamplightingLook,
  } satisfies Each<'quest'>),
  bosses: lookTable<BossLook>('boss', { serpent: serpentLook } satisfies Each<'boss'>),
  biomes: lookTable('biome', {
    city: cityLook,
    nature: natureLook,
    mountains: mountainsLook,
    caverns: cavernsLook,
    foundry: foundryLook,
    sky: skyLook,
  } satisfies Each<'biome'>),
  heroes: lookTable('hero', {
    lamplighter: lamplighterLook,
    sapper: sapperLook,
    wildcat: wildcatLook,
    miser: miserLook,
  } satisfies Each<'hero'>),
  twists: lookTable('twist', {
    darkness: darknessLook,
    swarms: swarmsLook,
    volatile: volatileLook,
    highStakes: highStakesLook,
    restless: restlessLook,
    hunted: huntedLook,
  } satisfies Each<'twist'>),
  rooms: lookTable('room', {
    lockedVault: lockedVaultLook,
    cage: cageLook,
    cursedChest: cursedChestLook,
    idol: idolLook,
    altar: altarLook,
    lanternRace: lanternRaceLook,
    den: denLook,
    gambler: gamblerLook,
    hiddenShop: hiddenShopLook,
  } satisfies Each<'room'>),
  lock: numberLockLook,
});

type Each<Sort extends keyof Kinds> = Record<Kinds[Sort], object>;
