import { zipSync } from 'fflate';

const TYPE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
/** A cell's `style` is an index into these. */
const NUMBER_FORMATS = ['General', '0%', 'h:mm AM/PM', '&quot;$&quot;0.00'];

function cellXml(value, address) {
  if (typeof value === 'string') return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const { number, style = 0, formula } = typeof value === 'number' ? { number: value } : value;
  return `<c r="${address}" s="${style}">${formula ? `<f>${formula}</f>` : `<v>${number}</v>`}</c>`;
}

/** The least that makes an .xlsx file, from rows of cells by sheet name. `hidden` names sheets, and rows from 1. */
export function workbook(sheets, hidden = []) {
  const names = Object.keys(sheets);
  const each = (line) => names.map((name, at) => line(name, at + 1)).join('');
  const row = (cells, y) =>
    `<row r="${y + 1}"${hidden.includes(y + 1) ? ' hidden="1"' : ''}>${[...cells].map((value, x) => cellXml(value, String.fromCharCode(65 + x) + (y + 1))).join('')}</row>`;
  const link = (id, type, target) => `<Relationship Id="${id}" Type="${TYPE}/${type}" Target="${target}"/>`;
  const tab = (name, n) =>
    `<sheet name="${name}" sheetId="${n}" r:id="r${n}"${hidden.includes(name) ? ' state="hidden"' : ''}/>`;
  const formats = NUMBER_FORMATS.map((code, at) => `<numFmt numFmtId="${170 + at}" formatCode="${code}"/>`).join('');
  const styles = NUMBER_FORMATS.map((_, at) => `<xf numFmtId="${170 + at}" applyNumberFormat="1"/>`).join('');
  const parts = {
    '_rels/.rels': `<Relationships>${link('r0', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook xmlns:r="${TYPE}"><sheets>${each(tab)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('r0', 'styles', 'styles.xml')}${each((_, n) => link(`r${n}`, 'worksheet', `worksheets/s${n}.xml`))}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${formats}</numFmts><cellXfs>${styles}</cellXfs></styleSheet>`,
  };
  for (const [at, name] of names.entries())
    parts[`xl/worksheets/s${at + 1}.xml`] =
      `<worksheet><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)])));
}
