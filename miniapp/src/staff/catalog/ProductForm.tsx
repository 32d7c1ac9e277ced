import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api, isRefusal, read } from '../../api/client.ts';
import { useIdempotency } from '../../api/idempotency.ts';
import { useShop } from '../../api/session.ts';
import { goBack } from '../../router.ts';
import { confirm } from '../../telegram.ts';
import { Button } from '../../ui/Button.tsx';
import { BackButton, MainButton } from '../../ui/chrome.ts';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Notice } from '../../ui/states.tsx';
import { toast } from '../../ui/Toast.tsx';
import { useUploading } from '../../ui/Upload.tsx';
import { leaveIfHeld } from '../policy/held.ts';
import { Basics, Kind, TaxAndVisibility } from './Basics.tsx';
import { draftOf, newDraft, productOf } from './draft.ts';
import { Extras } from './Extras.tsx';
import { hasFault, productFaults } from './faults.ts';
import type { Form } from './form.ts';
import { Keys } from './Keys.tsx';
import { Photos } from './Photos.tsx';
import { type Editor, productApi } from './queries.ts';
import { Translations } from './Translations.tsx';
import { useCatalogTexts } from './texts.ts';
import { Variants } from './Variants.tsx';

interface Props {
  stored?: Editor & { id: number };
  /** Starts the form again from what the server has. */
  onReopen: (id: number) => void;
}

const reveal = (box: HTMLElement | null) => box?.scrollIntoView({ block: 'center' });

export function ProductForm({ stored, onReopen }: Props) {
  const { t } = useCatalogTexts();
  const shopCurrency = useShop().currency;
  const currency = shopCurrency ?? 'XTR';
  const once = useIdempotency();
  const uploading = useUploading();
  // The revision is that of the form's start, whatever has been read since.
  const [start] = useState(() => ({
    draft: stored ? draftOf(stored.product, currency) : newDraft(),
    revision: stored?.revision,
  }));
  const [draft, setDraft] = useState(start.draft);
  const [tried, setTried] = useState(false);
  const param = { id: String(stored?.id) };
  const physical = draft.variants[0]?.kind === 'physical';
  const unpriced = physical && !shopCurrency;

  const save = useMutation({
    mutationFn(json: Editor['product']) {
      if (stored) return read(productApi.$put({ param, json: { ...json, revision: start.revision } }));
      return once((header) => read(api.staff.products.$post({ header, json })));
    },
    onSuccess({ id }) {
      void refresh('catalog');
      toast(t('saved'));
      // A new pool is empty, and its keys are what comes next.
      if (draft.variants.some((variant) => variant.kind === 'key' && !variant.id)) onReopen(id);
      else goBack();
    },
    onError: leaveIfHeld,
  });
  const remove = useMutation({
    mutationFn: () => productApi.$delete({ param }),
    onSuccess: () => refresh('catalog', 'stock').then(goBack),
    onError: leaveIfHeld,
  });
  const outdated = isRefusal(save.error) && save.error.code === 'edited_meanwhile';

  function submit() {
    setTried(true);
    if (hasFault(productFaults(draft, currency))) toast(t('form.faults'), 'error');
    else save.mutate(productOf(draft, currency));
  }

  const agrees = (about: 'discard' | 'remove') =>
    confirm(t(`form.${about}Question`), { yes: t(`form.${about}`), no: t('keep') });
  const form: Form = {
    ...{ draft, currency, tried },
    change: (fields) =>
      setDraft((latest) => ({ ...latest, ...(typeof fields === 'function' ? fields(latest) : fields) })),
    pictureOf: (source) => (source && stored?.pictures[source]) || /^picture:(\w+)$/.exec(source ?? '')?.[1],
  };
  return (
    <>
      {stored && outdated && (
        <div className="outdated" ref={reveal}>
          <Notice tone="warning">{t('form.outdated')}</Notice>
          <Button quiet onClick={() => onReopen(stored.id)}>
            {t('form.reload')}
          </Button>
        </div>
      )}
      {!stored && <Kind form={form} />}
      {unpriced && <Notice tone="warning">{t('form.noCurrency')}</Notice>}
      <Basics form={form} />
      <Photos form={form} />
      <Variants form={form} />
      <Keys form={form} pools={stored?.pools ?? []} />
      {physical && <Extras form={form} />}
      <Translations form={form} />
      <TaxAndVisibility form={form} />
      {stored && (
        <Section>
          <ButtonCell
            tone="danger"
            icon={Trash2}
            title={t('form.removeProduct')}
            disabled={remove.isPending}
            onClick={async () => (await agrees('remove')) && remove.mutate()}
          />
        </Section>
      )}
      {draft !== start.draft && <BackButton onClick={async () => (await agrees('discard')) && goBack()} />}
      <MainButton text={t('save')} disabled={unpriced} busy={save.isPending || uploading} onClick={submit} />
    </>
  );
}
