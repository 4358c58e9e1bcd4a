// Phaser publishes no types for its single modules. Only arcade.ts imports these.
declare module 'phaser/src/physics/arcade/World.js' {
  const World: new (
    scene: { sys: { scale: { width: number; height: number } } },
    config: object,
  ) => Phaser.Physics.Arcade.World;
  export default World;
}

declare module 'phaser/src/physics/arcade/Body.js' {
  const Body: new (
    world: Phaser.Physics.Arcade.World,
  ) => Phaser.Physics.Arcade.Body & { _dx: number; _dy: number };
  export default Body;
}

declare module 'phaser/src/physics/arcade/tilemap/SeparateTile.js' {
  export default function SeparateTile(
    index: number,
    body: Phaser.Physics.Arcade.Body,
    tile: Record<
      `face${'Left' | 'Right' | 'Top' | 'Bottom'}` | `collide${'Left' | 'Right' | 'Up' | 'Down'}`,
      boolean
    >,
    bounds: { left: number; top: number; right: number; bottom: number },
    layer: null,
    tileBias: number,
    isLayer: boolean,
  ): boolean;
}
