import { useMutation, useQuery } from '@tanstack/react-query';
import { longestMessage } from '@tillroll/shared';
import { Eye } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';
import { useIdempotency } from '../../api/idempotency.ts';
import { useShop } from '../../api/session.ts';
import { languageName } from '../../i18n.ts';
import { goBack } from '../../router.ts';
import { MainButton } from '../../ui/chrome.ts';
import { Field } from '../../ui/fields.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { toast } from '../../ui/Toast.tsx';
import { leaveIfHeld } from '../policy/held.ts';
import { useOfficeTexts } from '../texts.ts';
import '../../support/support.css';

interface Text {
  language: string;
  text: string;
}

export function NewBroadcastPage() {
  const { t, language: reader } = useOfficeTexts();
  const { languages } = useShop();
  const [drafts, setDrafts] = useState<Record<string, string>>({});
  const [checking, setChecking] = useState(false);
  const preview = useMutation({
    mutationFn: (text: Text) => api.staff.broadcasts.$post({ header: {}, json: { texts: [text], preview: true } }),
    onSuccess: () => toast(t('office-messages:broadcast.previewSent')),
  });
  // The writer's own language comes first, which makes its text the fallback.
  const all = [...new Set([reader, ...languages])].map((language) => ({ language, text: drafts[language] ?? '' }));
  const written = all.filter(({ text }) => text.trim());
  return (
    <Page title={t('office-messages:broadcast.new')}>
      {all.map(({ language, text }, index) => (
        <Section key={language} footer={index === 0 && t('office-messages:broadcast.fallback')}>
          <div className="broadcast-text">
            <Field
              multiline
              label={languageName(language, reader)}
              lang={language}
              value={text}
              maxLength={longestMessage}
              onChange={(typed) => setDrafts({ ...drafts, [language]: typed })}
            />
          </div>
          {text.trim() && (
            <ButtonCell
              tone="accent"
              icon={Eye}
              title={t('office-messages:broadcast.preview')}
              disabled={preview.isPending}
              onClick={() => preview.mutate({ language, text })}
            />
          )}
        </Section>
      ))}
      <MainButton
        text={t('office-messages:broadcast.check')}
        disabled={written.length === 0}
        onClick={() => setChecking(true)}
      />
      {checking && <PreviewSheet texts={written} onClose={() => setChecking(false)} />}
    </Page>
  );
}

/** Each text as it will look, with how many people get it. */
function PreviewSheet({ texts, onClose }: { texts: Text[]; onClose: () => void }) {
  const { t, language: reader } = useOfficeTexts();
  const once = useIdempotency();
  const audience = useQuery({
    queryKey: ['broadcast', 'audience'],
    queryFn: () => read(api.staff.audience.$get()),
    staleTime: 0,
  });
  const send = useMutation({
    meta: { inlineError: true },
    mutationFn: () => once((header) => api.staff.broadcasts.$post({ header, json: { texts } })),
    onSuccess: () => refresh('broadcast').then(goBack),
    onError: leaveIfHeld,
  });
  const textFor = (language: string) => texts.find((text) => text.language === language) ?? texts[0];
  const countOf = (text?: Text) =>
    (audience.data?.items ?? [])
      .filter(({ language }) => !text || textFor(language) === text)
      .reduce((sum, { recipients }) => sum + recipients, 0);
  const error = send.error ?? audience.error;
  return (
    <Sheet
      title={t('office-messages:broadcast.check')}
      onClose={onClose}
      action={{
        text: t('office-messages:broadcast.send', { total: countOf() }),
        disabled: countOf() === 0,
        busy: send.isPending || audience.isLoading,
        onClick: send.mutate,
      }}
      error={error}
    >
      <div className="thread">
        {texts.map((one) => (
          <div key={one.language} className="bubble">
            <p dir="auto" lang={one.language}>
              {one.text.trim()}
            </p>
            <small>
              {languageName(one.language, reader)} ·{' '}
              {t('office-messages:broadcast.recipients', { total: countOf(one) })}
            </small>
          </div>
        ))}
      </div>
    </Sheet>
  );
}
