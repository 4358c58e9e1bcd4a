import { stream } from '../../engine/core/random';
import { BLOCK, VIEW } from '../../engine/core/units';
import { bar, fade } from './brush';
import { css } from './colour';
import type { Lighting, Look } from './look';
import { STRIP_WIDTH, type Layer, type Pen } from './picture';
import { paintGloom } from './scenery/lights';
import type { Depth, Scene } from './scenery/scene';

/** How far above a plane's foot its fog begins. */
const FOG_HEIGHT = 80;

/** A tile's background, far to near. Each layer ends where the fog of the next has closed over it. */
export function sceneryOf(look: Look): Layer[] {
  const art = look.biome;
  const bottomBehind = (nearer?: Depth): number => Math.ceil((nearer?.foot ?? VIEW.height) / BLOCK) * BLOCK;

  const sky: Layer = {
    parallax: 0,
    bounds: { x: 0, y: 0, width: VIEW.width, height: bottomBehind(art.planes[0]) },
    paint: (pen) => art.sky(sceneOf(pen, look, 'sky')),
  };
  const strips = art.planes.map((plane, index): Layer => {
    const height = bottomBehind(art.planes[index + 1]) - plane.top;
    return {
      parallax: plane.parallax,
      bounds: { x: 0, y: plane.top, width: STRIP_WIDTH, height },
      *paint(pen) {
        const scene = sceneOf(pen, look, index);
        yield* plane.paint(scene, plane);
        paintFog(scene, plane);
        if (plane === art.planes.at(-1) && !look.palette.mood.isDaylight) paintGloom(pen, VIEW.height, -1);
      },
    };
  });
  return [sky, ...strips];
}

/** The same sky with nothing in it. */
export function plainScenery({ palette }: Lighting): Layer[] {
  return [
    {
      parallax: 0,
      bounds: { x: 0, y: 0, ...VIEW },
      *paint(pen) {
        const stops = [palette.sky(0), palette.sky(0.3), palette.sky(0.5), palette.fog(0.7)];
        bar(
          pen,
          0,
          0,
          VIEW.width,
          VIEW.height,
          fade(
            pen,
            0,
            VIEW.height,
            stops.map((stop) => css(stop)),
          ),
        );
        yield;
      },
    },
  ];
}

function sceneOf(pen: Pen, { seed, index, palette, sun }: Look, layer: string | number): Scene {
  const theme = stream(seed, 'art', 'theme', index).next();
  return { pen, palette, sun, theme, random: stream(seed, 'art', 'scenery', index, layer) };
}

function paintFog({ pen, palette }: Scene, { nearness, foot }: Depth): void {
  const fog = palette.fog(nearness);
  const thickening = fade(
    pen,
    foot - FOG_HEIGHT,
    foot,
    [0, 0.2, 0.65, 1].map((alpha) => css(fog, alpha)),
  );
  bar(pen, 0, foot - FOG_HEIGHT, STRIP_WIDTH, FOG_HEIGHT + 2, thickening);
  bar(pen, 0, foot, STRIP_WIDTH, VIEW.height, css(fog));
}
