// Every definition's look. The type checker names any that is missing.
import {
  lookTable,
  withEffects,
  type BossLook,
  type EnemyLook,
  type FinaleLook,
  type QuestLook,
} from '../objects/looks';
import { cavernsLook } from './biomes/caverns/caverns.look';
import { cityLook } from './biomes/city/city.look';
import { foundryLook } from './biomes/foundry/foundry.look';
import { mountainsLook } from './biomes/mountains/mountains.look';
import { natureLook } from './biomes/nature/nature.look';
import { skyLook } from './biomes/sky/sky.look';
import { boomerangLook } from './boons/boomerang.look';
import { bubbleLook } from './boons/bubble.look';
import { cuttingDashLook } from './boons/cuttingDash.look';
import { doubleJumpLook } from './boons/doubleJump.look';
import { glideLook } from './boons/glide.look';
import { harvestLook } from './boons/harvest.look';
import { mightLook } from './boons/might.look';
import { powderKegLook } from './boons/powderKeg.look';
import { riposteLook } from './boons/riposte.look';
import { groundWaveLook, shockwaveLook } from './boons/shockwave.look';
import { stompLook } from './boons/stomp.look';
import { sunbladeLook } from './boons/sunblade.look';
import { thornsLook } from './boons/thorns.look';
import { vigourLook } from './boons/vigour.look';
import { whirlwindLook } from './boons/whirlwind.look';
import { serpentLook } from './bosses/serpent/serpent.look';
import { fireballLook, groundswellLook } from './bosses/serpent/shots.look';
import { CONTENT, type Kinds } from './content';
import { barrelLook } from './devices/barrel.look';
import { beltLook } from './devices/belt.look';
import { boulderLook } from './devices/boulder.look';
import { bounceCapLook } from './devices/bounceCap.look';
import { bramblesLook } from './devices/brambles.look';
import { cannonLook } from './devices/cannon.look';
import { cloudLook } from './devices/cloud.look';
import { crumblingBlockLook } from './devices/crumblingBlock.look';
import { crusherLook } from './devices/crusher.look';
import { geyserLook } from './devices/geyser.look';
import { gustLook } from './devices/gust.look';
import { icicleLook } from './devices/icicle.look';
import { cableLiftLook } from './devices/cableLift.look';
import { liveWireLook } from './devices/liveWire.look';
import { sawLook } from './devices/saw.look';
import { spikesLook } from './devices/spikes.look';
import { springLook } from './devices/spring.look';
import { steamVentLook } from './devices/steamVent.look';
import { ropeSwingLook } from './devices/ropeSwing.look';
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
import { parcelLook } from './items/parcel.look';
import { defenceItemLook, healthItemLook, speedItemLook, strengthItemLook } from './items/squares.look';
import { numberLockLook } from './locks/numberLock.look';
import { blasterLook } from './pickups/blaster.look';
import { bombLook } from './pickups/bomb.look';
import { heartLook } from './pickups/heart.look';
import { lifeLook } from './pickups/life.look';
import { potionLook } from './pickups/potion.look';
import { beaconsLook, defeatLook, deliverLook, visitLook } from './quests/quests.look';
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
  } satisfies Each<'boon'>),
  quests: lookTable<QuestLook>('quest', {
    defeat: defeatLook,
    visit: visitLook,
    deliver: deliverLook,
    beacons: beaconsLook,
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
  lock: numberLockLook,
});

type Each<Sort extends keyof Kinds> = Record<Kinds[Sort], object>;
