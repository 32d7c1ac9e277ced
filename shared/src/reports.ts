export const reportKinds = ['sales', 'ledger', 'close', 'stock', 'documents'] as const;
export type ReportKind = (typeof reportKinds)[number];

export const reportFormats = ['pdf', 'xlsx', 'csv', 'zip'] as const;
export type ReportFormat = (typeof reportFormats)[number];

export const reportIntervals = ['day', 'week', 'month'] as const;

/** The first is the usual one. */
export const formatsOf = (kind: ReportKind): [ReportFormat, ...ReportFormat[]] =>
  kind === 'documents' ? ['zip'] : ['pdf', 'xlsx', 'csv'];
