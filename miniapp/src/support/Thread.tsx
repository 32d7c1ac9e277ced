import { useMutation } from '@tanstack/react-query';
import { longestMessage } from '@tillroll/shared';
import type { InferResponseType } from 'hono/client';
import { useEffect, useRef, useState } from 'react';
import { refresh } from '../api/cache.ts';
import { type api, describe } from '../api/client.ts';
import { useIdempotency } from '../api/idempotency.ts';
import { useTexts } from '../i18n.ts';
import { Button } from '../ui/Button.tsx';
import { Field } from '../ui/fields.tsx';
import { Section } from '../ui/list.tsx';
import './support.css';

type Messages = InferResponseType<typeof api.me.support.$get, 200>['messages'];

/** A conversation as bubbles, with the reader's own side on the right and the newest in view. */
export function Thread({ messages, forStaff = false }: { messages: Messages; forStaff?: boolean }) {
  const { t, time } = useTexts();
  const log = useRef<HTMLDivElement>(null);
  const count = messages.length;
  useEffect(() => {
    if (count > 0) log.current?.lastElementChild?.scrollIntoView({ block: 'center' });
  }, [count]);
  return (
    <div ref={log} className="thread" role="log" aria-label={t('app:support.title')}>
      {messages.map(({ id, fromStaff, text, order, createdAt }) => (
        <div key={id} className={fromStaff === forStaff ? 'bubble own' : 'bubble'}>
          <p dir="auto">{text ?? <i>{t('app:support.erased')}</i>}</p>
          <small>
            {[
              t(fromStaff ? 'app:support.shop' : forStaff ? 'app:support.customer' : 'app:support.you'),
              order && t('order', { number: order.number }),
              time(createdAt),
            ]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </div>
      ))}
    </div>
  );
}

interface ComposerProps {
  label: string;
  footer: string;
  post: (text: string, header: { 'idempotency-key': string }) => Promise<unknown>;
}

export function Composer({ label, footer, post }: ComposerProps) {
  const { t } = useTexts();
  const once = useIdempotency();
  const [text, setText] = useState('');
  const send = useMutation({
    meta: { inlineError: true },
    mutationFn: () => once((header) => post(text, header)),
    onSuccess() {
      setText('');
      return refresh('support');
    },
  });
  return (
    <Section footer={footer}>
      <div className="composer">
        <Field
          multiline
          label={label}
          value={text}
          maxLength={longestMessage}
          readOnly={send.isPending}
          onChange={setText}
          error={send.error ? describe(send.error) : undefined}
        />
        <Button disabled={!text.trim()} busy={send.isPending} onClick={() => send.mutate()}>
          {t('app:support.send')}
        </Button>
      </div>
    </Section>
  );
}
