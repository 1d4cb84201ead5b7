export { allocate, freeFrom } from './memory';
export { buildIndex, findAll, findFirst, startSearch } from './search';
