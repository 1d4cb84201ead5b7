// The options of `maker`.

import { file, withDefault } from './kinds.js';

export const MAKER_OPTIONS = { out: withDefault(file('The HTML file to write'), 'maker.html') };
