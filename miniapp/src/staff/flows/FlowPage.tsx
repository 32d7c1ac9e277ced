import { useMutation, useQuery } from '@tanstack/react-query';
import { Check, Copy, Trash2, TriangleAlert, X } from 'lucide-react';
import { refresh } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';
import { goBack } from '../../router.ts';
import { confirm } from '../../telegram.ts';
import { copy } from '../../ui/copy.ts';
import { ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { Grants } from './Grants.tsx';
import { type Flow, useFlows } from './queries.ts';

const flowApi = api.staff.flows[':name'];

function Secret({ name }: { name: string }) {
  const { t } = useOfficeTexts();
  // Fetched ahead, because a browser lets a page copy only during the tap.
  const { data } = useQuery({
    queryKey: ['flows', name],
    queryFn: () => read(flowApi.secret.$get({ param: { name } })),
  });
  return (
    <ButtonCell
      tone="accent"
      icon={Copy}
      title={t('office-flows:copySecret')}
      onClick={() => data && copy(data.secret)}
    />
  );
}

function Details({ flow }: { flow: Flow }) {
  const { t, time } = useOfficeTexts();
  const { name, running, approved, pending, problem } = flow;
  const param = { name };
  const change = useMutation({
    mutationFn: (request: () => Promise<unknown>) => request(),
    onSettled: () => refresh('flows'),
  });
  const review = (hash: string, approve: boolean) =>
    change.mutate(() =>
      flowApi.review.$post({ param, json: { hash, approve } }).then(() => approve || approved || goBack()),
    );

  async function remove() {
    const answers = { yes: t('office-flows:remove'), no: t('office-flows:keep') };
    if (await confirm(t('office-flows:sure', { name }), answers))
      change.mutate(() => flowApi.$delete({ param }).then(goBack));
  }

  return (
    <>
      {pending && (
        <>
          <Grants title={t('office-flows:asks')} version={pending} />
          <Section>
            <ButtonCell
              tone="accent"
              icon={Check}
              title={t('office-flows:approve')}
              disabled={change.isPending}
              onClick={() => review(pending.hash, true)}
            />
            <ButtonCell
              tone="danger"
              icon={X}
              title={t('office-flows:reject')}
              disabled={change.isPending}
              onClick={() => review(pending.hash, false)}
            />
          </Section>
        </>
      )}
      {approved && (
        <>
          <Section footer={t('office-flows:offText')}>
            <Switch
              title={t('office-flows:running')}
              checked={running}
              onChange={(on) => change.mutate(() => flowApi.$patch({ param, json: { running: on } }))}
            />
            {problem && (
              <Cell
                icon={TriangleAlert}
                title={problem.title}
                subtitle={t('office-flows:problem', { state: problem.state, time: time(problem.at) })}
              />
            )}
          </Section>
          <Grants title={t('office-flows:may')} version={approved} />
        </>
      )}
      <Section>
        {[approved, pending].some((version) => version?.webhooks.length) && <Secret name={name} />}
        <ButtonCell tone="danger" icon={Trash2} title={t('office-flows:remove')} onClick={remove} />
      </Section>
    </>
  );
}

export function FlowPage({ name }: { name: string }) {
  const { t } = useOfficeTexts();
  const query = useFlows();
  const flow = query.data?.items.find((one) => one.name === name);
  return (
    <Page title={name}>
      {!query.data && <Waiting query={query} />}
      {query.data &&
        (flow ? (
          <Details flow={flow} />
        ) : (
          <Section>
            <Cell title={t('office-flows:gone')} />
          </Section>
        ))}
    </Page>
  );
}
