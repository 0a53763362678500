// What the looks are made of, beyond the palette.
import type { Ramp } from '../palette.ts';

export const DOUGH: Ramp = ['#5c300a', '#c4832f', '#efbb68', '#fbdc9c', '#fff6dc'];
export const CHOCOLATE: Ramp = ['#230e05', '#46200e', '#6d381b', '#9c5d34', '#dba97e'];
export const CREAM: Ramp = ['#5c4529', '#d3bc92', '#f8edd2', '#fffaec', '#ffffff'];
export const ICING: Ramp = ['#6b1236', '#e2588b', '#ff92b6', '#ffc4d8', '#fff2f6'];
export const OAK: Ramp = ['#331706', '#74401a', '#ad6a2e', '#d99a55', '#f6d7a4'];
export const MAHOGANY: Ramp = ['#2e0d08', '#6a2415', '#a04424', '#cf7040', '#f7c398'];
export const STEEL: Ramp = ['#1b2436', '#66768f', '#a9b8cd', '#dbe5f2', '#ffffff'];
export const IRON: Ramp = ['#0d0e17', '#24273a', '#414660', '#727a9b', '#c6cce3'];
export const SILVER: Ramp = ['#232c44', '#93a2bd', '#dde6f5', '#f6f9ff', '#ffffff'];
export const TAR: Ramp = ['#100f1c', '#33344d', '#565a7a', '#9298b8', '#d9ddf0'];
export const GUNMETAL: Ramp = ['#0f2027', '#2f505c', '#527c89', '#87aeb8', '#dcf1f4'];
export const COPPER: Ramp = ['#34140a', '#9a4a24', '#d9834a', '#f6b984', '#ffeedb'];
export const BRICK: Ramp = ['#3f120a', '#96341e', '#cf5c38', '#ee9166', '#ffdcc2'];
export const CHINA: Ramp = ['#1c2659', '#9fb0da', '#e6edfb', '#fafcff', '#ffffff'];
export const ENAMEL: Ramp = ['#101a4a', '#22378c', '#3a5bc7', '#7694ea', '#dbe5ff'];
export const LEAF: Ramp = ['#06301f', '#147d45', '#2fb85f', '#7fe587', '#d3fbc4'];
export const OOZE: Ramp = ['#274400', '#6fb300', '#b4ee1c', '#e0ff70', '#fbffe0'];
export const ICE: Ramp = ['#1c4f80', '#58a9de', '#a2dcf8', '#d8f4ff', '#ffffff'];
export const HONEY: Ramp = ['#6b3300', '#dc8400', '#ffb41a', '#ffd863', '#fff7d4'];
export const SOAP: Ramp = ['#3d3f94', '#8494ea', '#b9ccff', '#e2ecff', '#ffffff'];
export const CORAL: Ramp = ['#66201d', '#e8967a', '#ffdcc4', '#fff0e2', '#fffaf4'];
export const SATIN: Ramp = ['#570828', '#d62a6e', '#ff629a', '#ffa6c4', '#ffe4ee'];
export const SOIL: Ramp = ['#140a05', '#26150b', '#402614', '#664224', '#e8c98c'];
