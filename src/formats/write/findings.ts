// The proofreader's findings as sentences.

import type { Finding } from '../../generate/proofread.js';
import type { Size } from '../../puzzle/grid.js';
import { type Message, option, say } from '../../puzzle/message.js';
import { listed, quoted } from '../../puzzle/phrasing.js';
import { crossesEdge, occurrenceAt } from '../../puzzle/place.js';

function placesText(size: Size, { places, length, more }: Finding): string {
  const texts = places.map((place) => {
    const { row, col, direction } = occurrenceAt(size, place, length);
    return `${row},${col} ${direction}${crossesEdge(size, place, length) ? ' (wraps)' : ''}`;
  });
  if (more) texts.push('more');
  return listed(texts);
}

/** It starts with the finding's kind, for scripts. Rows and columns count from 0, as in `solve`. */
export function describeFinding(size: Size, finding: Finding): Message {
  const head = `${finding.kind}: ${quoted(finding.word)}`;
  if (finding.kind === 'missing') return `${head} is not in the grid`;
  const where = `${head} reads at ${placesText(size, finding)}`;
  if (finding.kind === 'nested')
    return `${where}, ${finding.places.length > 1 ? 'being part of' : 'only as part of'} ${quoted(finding.inside ?? '')}`;
  if (finding.inside !== undefined) return `${where}, as the listed word ${quoted(finding.inside)}`;
  if (finding.isMild && !finding.isFault) return `${where}, but is mild or obscure`;
  return finding.needsWrap ? say`${where}; if words may not wrap, add ${option('wrap', false)}` : where;
}
