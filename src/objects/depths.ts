/** What is drawn over what. Scenery takes a range of depths below all of these. */
export const Depth = {
  Plain: -100,
  Scenery: -50,
  Weather: -1,
  /** A room's back wall, and whatever else the rock hides. */
  Wall: -0.75,
  Terrain: 0,
  Prop: 2,
  Shadow: 3,
  Villager: 3.5,
  Item: 4,
  /** Over all that may stand still in front of it, and under whoever fights. */
  Tag: 4.5,
  Enemy: 5,
  /** Darkness hides all that lies below it, and never the player or a shot. */
  Gloom: 5.5,
  /** Under shots and sparks, which it does not fade for. */
  Foreground: 6,
  Effect: 7,
  /** No spark or blast hides the player. */
  Player: 8,
  Held: 8.5,
  Label: 9,
  Marker: 10,
  Blackout: 11,
} as const;
