import { safeJson } from '../../formats/write/json.js';
import type { ReportFormat } from '../../options/bench.js';
import { csvReport } from './csv.js';
import { markdownReport } from './markdown.js';
import { REPORT_VERSION, type Report } from './report.js';
import { textReport } from './text.js';

export const REPORT_WRITERS: Readonly<Record<ReportFormat, (report: Report) => string>> = {
  text: textReport,
  json: (report) => `${safeJson({ version: REPORT_VERSION, ...report })}\n`,
  csv: csvReport,
  markdown: markdownReport,
};
