import { expect, test } from 'vitest';
import { texts } from '../../locales/index.ts';
import { assembleFeatures } from '../../server/src/shop/features.ts';
import { PolicyDocument, refunders, Topic } from '../../server/src/shop/policy/document.ts';
import { supplementOf } from '../../server/src/shop/policy/rules.ts';
import { startShop } from '../support/shop.ts';

const hasWords = (key) =>
  typeof key.split('.').reduce((inner, part) => inner?.[part], texts.en['office-sessions']) === 'string';

/** Every rule that the policy's simple controls can make. */
const controls = [[], refunders].flatMap((roles) => {
  const refunds = { roles, limits: { staff: {}, manager: {} }, approveAbove: {} };
  return supplementOf(PolicyDocument.parse({ refunds, secondPerson: Topic.options })).rules;
});

test('the inspector has words for every shipped flow, state, event, tool and rule', async () => {
  const { flows, tools, policy } = assembleFeatures((await startShop()).shop);
  // A state that calls tools is named after them, and an order's statuses read as they do everywhere.
  const ownStates = ({ name, states }) =>
    Object.keys(states).filter((state) => !states[state].call && !(name === 'order' && texts.en.common.status[state]));
  const keys = [
    ...flows.flatMap((flow) => [
      `flow.${flow.name}`,
      ...ownStates(flow).map((state) => `state.${state}`),
      ...Object.keys(flow.events).map((event) => `event.${event}`),
    ]),
    ...tools.map(({ name }) => `tool.${name}`),
    ...[...policy.rules, ...controls].map(({ id }) => `rule.${id}`),
  ];
  expect(keys.filter((key) => !hasWords(key))).toEqual([]);
});
