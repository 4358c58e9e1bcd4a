// Every definition's look. The type checker names any that is missing.
import { lookTable, withEffects, type BossLook, type EnemyLook, type QuestLook } from '../objects/looks';
import { cavernsLook } from './biomes/caverns/caverns.look';
import { cityLook } from './biomes/city/city.look';
import { mountainsLook } from './biomes/mountains/mountains.look';
import { natureLook } from './biomes/nature/nature.look';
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
import type { Kinds } from './content';
import { crumblingBlockLook } from './devices/crumblingBlock.look';
import { spikesLook } from './devices/spikes.look';
import { springLook } from './devices/spring.look';
import { flyerLook } from './enemies/flyer.look';
import { greenLook } from './enemies/green.look';
import { purpleLook } from './enemies/purple.look';
import { shooterLook, spitLook } from './enemies/shooter.look';
import { yellowLook } from './enemies/yellow.look';
import { defenceItemLook, healthItemLook, speedItemLook, strengthItemLook } from './items/squares.look';
import { numberLockLook } from './locks/numberLock.look';
import { blasterLook } from './pickups/blaster.look';
import { bombLook } from './pickups/bomb.look';
import { heartLook } from './pickups/heart.look';
import { lifeLook } from './pickups/life.look';
import { potionLook } from './pickups/potion.look';
import { defeatLook, deliverLook, visitLook } from './quests/quests.look';
import { boltLook } from './shots/bolt.look';
import { swordLook } from './weapons/sword.look';

export const LOOKS = withEffects({
  enemies: lookTable<EnemyLook>('enemy', {
    purple: purpleLook,
    green: greenLook,
    yellow: yellowLook,
    flyer: flyerLook,
    shooter: shooterLook,
  } satisfies Each<'enemy'>),
  devices: lookTable('device', {
    spikes: spikesLook,
    spring: springLook,
    crumblingBlock: crumblingBlockLook,
  } satisfies Each<'device'>),
  weapons: lookTable('weapon', { sword: swordLook } satisfies Each<'weapon'>),
  shots: lookTable('shot', { bolt: boltLook, wave: groundWaveLook, spit: spitLook } satisfies Each<'shot'>),
  items: lookTable('item', {
    strength: strengthItemLook,
    defence: defenceItemLook,
    health: healthItemLook,
    speed: speedItemLook,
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
  } satisfies Each<'quest'>),
  bosses: lookTable<BossLook>('boss', { serpent: serpentLook } satisfies Each<'boss'>),
  biomes: lookTable('biome', {
    city: cityLook,
    nature: natureLook,
    mountains: mountainsLook,
    caverns: cavernsLook,
  } satisfies Each<'biome'>),
  lock: numberLockLook,
});

type Each<Sort extends keyof Kinds> = Record<Kinds[Sort], object>;
