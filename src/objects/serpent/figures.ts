import * as body from '../../generation/art/serpent/body';
import { gemPicture, headPicture } from '../../content/bosses/serpent/pictures.look';
import * as warnings from '../../generation/art/serpent/warnings';
import { named } from '../figures';

export const serpentFigures = {
  head: named('serpent head', headPicture),
  gem: named('serpent gem', gemPicture),
  outline: named('serpent outline', body.outlinePicture),
  segment: named('serpent segment', body.segmentPicture),
  belly: named('serpent belly', body.bellyPicture),
  spine: named('serpent spine', body.spinePicture),
  tail: named('serpent tail', body.tailPicture),
  flame: named('serpent flame', body.flamePicture),
  lane: named('serpent lane', warnings.lanePicture),
  dome: named('serpent dome', warnings.domePicture),
  mound: named('serpent mound', warnings.moundPicture),
  shock: named('serpent shock', warnings.shockPicture),
  stone: named('serpent stone', warnings.stonePicture),
};
