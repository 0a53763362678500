import { later } from './later.ts';
import * as art from './laterArt.ts';

Object.assign(later, art);
