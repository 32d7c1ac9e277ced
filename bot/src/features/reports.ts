import {
  formatsOf,
  namedPeriods,
  type PeriodName,
  periodNames,
  type ReportFormat,
  type ReportKind,
  reportIntervals,
  reportKinds,
} from '@tillroll/shared';
import { InputFile } from 'grammy';
import type { InferResponseType } from 'hono/client';
import { nothingIf, read } from '../chat/api.ts';
import { button, inRowsOf } from '../chat/buttons.ts';
import { can } from '../chat/requests.ts';
import { remove, send, sendFile, show } from '../chat/screen.ts';
import type { Feature, Talk } from '../chat/talk.ts';
import { bold, dotted, paragraphs } from '../chat/text.ts';

type Report = InferResponseType<Talk['api']['staff']['reports']['$post']>;

/** Telegram takes no larger file from a bot. */
const largestUpload = 50_000_000;

const titleOf = ({ t }: Talk, kind: ReportKind) => bold(t(`reports:kind.${kind}`));
const headingOf = (talk: Talk, { kind, period }: Report) => dotted(titleOf(talk, kind), period);

/** A report that has been cancelled, or has expired, is nothing. */
const findReport = ({ api }: Talk, id: string) =>
  read(api.staff.reports[':id'].$get({ param: { id } })).catch(nothingIf('not_found', 'denied'));

async function showKinds(talk: Talk) {
  const { t } = talk;
  if (!(await can(talk, 'orders'))) return send(talk, { text: t('errors:denied') });
  const kinds = (await can(talk, 'books')) ? reportKinds : (['close'] as const);
  return show(talk, {
    text: paragraphs(bold(t('reports:title')), t('reports.which')),
    buttons: inRowsOf(
      2,
      kinds.map((kind) => button(t(`reports:kind.${kind}`), 'reportDays', kind)),
    ),
  });
}

async function showDays(talk: Talk, kind: ReportKind) {
  const { t } = talk;
  const names = periodNames.slice(0, kind === 'stock' ? 1 : kind === 'close' ? 2 : undefined);
  const [only, other] = formatsOf(kind);
  return show(talk, {
    text: paragraphs(titleOf(talk, kind), t('reports.when')),
    buttons: [
      ...inRowsOf(
        2,
        names.map((name) => button(t(`reports:period.${name}`), 'report', kind, name, other ? '' : only)),
      ),
      [(await can(talk, 'books')) && button(`⏰ ${t('reports:schedule')}`, 'reportSchedules', kind)],
      [button(t('reports.back'), 'reports')],
    ],
  });
}

function showProgress(talk: Talk, report: Report) {
  const { t } = talk;
  const { id, status, progress, problem } = report;
  if (status !== 'making')
    return show(talk, { text: paragraphs(headingOf(talk, report), problem?.title ?? t('reports.done')) });
  return show(talk, {
    text: paragraphs(headingOf(talk, report), t('reports:making', { progress }), t('reports.comes')),
    buttons: [
      [button(t('reports.refresh'), 'reportJob', id, 'show'), button(t('reports:cancel'), 'reportJob', id, 'cancel')],
    ],
  });
}

async function start(talk: Talk, kind: ReportKind, name: PeriodName, format: ReportFormat) {
  const { api, cause } = talk;
  const { today } = await read(api.staff.reports.$get());
  const json = { kind, format, ...namedPeriods(today)[name], toChat: true };
  // An update may be applied twice, and then asks for the same report.
  const report = await read(api.staff.reports.$post({ json, header: { 'idempotency-key': cause } }));
  await talk.chat.cards.move(talk.contact, `report ${report.id}`, await showProgress(talk, report));
}

async function showSchedules(talk: Talk, kind: ReportKind) {
  const { t } = talk;
  const { items } = await read(talk.api.staff['report-schedules'].$get());
  const [usual] = formatsOf(kind);
  const buttons = reportIntervals.map((every) => {
    const on = items.some((item) => item.kind === kind && item.every === every);
    return [button(`${on ? '✅' : '⬜'} ${t(`reports:every.${every}`)}`, 'reportEvery', kind, every, on ? '' : usual)];
  });
  return show(talk, {
    text: paragraphs(titleOf(talk, kind), t('reports:scheduleText')),
    buttons: [...buttons, [button(t('reports.back'), 'reportDays', kind)]],
  });
}

export const reports = {
  commands: { reports: showKinds },
  taps: {
    reports: showKinds,
    reportDays: showDays,
    report(talk, kind, name, format) {
      if (format) return start(talk, kind, name, format);
      const { t } = talk;
      return show(talk, {
        text: paragraphs(dotted(titleOf(talk, kind), t(`reports:period.${name}`)), t('reports.format')),
        buttons: [
          formatsOf(kind).map((one) => button(one.toUpperCase(), 'report', kind, name, one)),
          [button(t('reports.back'), 'reportDays', kind)],
        ],
      });
    },
    async reportJob(talk, id, action) {
      const report = await findReport(talk, id);
      if (report && (action === 'show' || report.status !== 'making')) return showProgress(talk, report);
      if (report) await talk.api.staff.reports[':id'].$delete({ param: { id } });
      return show(talk, { text: talk.t('reports.cancelled') });
    },
    reportSchedules: showSchedules,
    async reportEvery(talk, kind, every, format) {
      await talk.api.staff['report-schedules'].$put({ json: { kind, every, format: format || null } });
      await showSchedules(talk, kind);
    },
  },
  notices: {
    async report(talk, { report: id }) {
      const report = await findReport(talk, id);
      if (!report) return;
      const heading = headingOf(talk, report);
      const obstacle = report.problem?.title ?? ((report.size ?? 0) > largestUpload && talk.t('reports.tooLarge'));
      if (obstacle) await send(talk, { text: paragraphs(heading, obstacle) });
      else
        await sendFile(
          talk,
          'document',
          new InputFile(await talk.download(`/api/staff/reports/${id}/file`), report.fileName),
          heading,
        );
      const progress = await talk.chat.cards.find(talk.contact, `report ${id}`);
      if (progress) await remove(talk, progress);
    },
  },
} satisfies Feature;
