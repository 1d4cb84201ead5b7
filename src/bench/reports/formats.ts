import { safeJson } from '../../formats/write/json.js';
import { csvReport } from './csv.js';
import { markdownReport } from './markdown.js';
import { REPORT_VERSION, type Report } from './report.js';
import { textReport } from './text.js';

export const REPORT_FORMATS = {
  text: textReport,
  json: (report: Report): string => `${safeJson({ version: REPORT_VERSION, ...report })}\n`,
  csv: csvReport,
  markdown: markdownReport,
};
