import { readThemes } from '../../src/lists/read.js';
import { joined } from '../../src/lists/theme.js';

/** All the words of a text file's themes. */
export const readList = (source, options = {}) => joined(readThemes(source, 'list.txt', options));
