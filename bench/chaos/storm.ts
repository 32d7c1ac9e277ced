import { setTimeout as pause } from 'node:timers/promises';
import { createBanks, meddle } from './banks.ts';
import { buy } from './buyer.ts';
import type { Client } from './client.ts';
import { createDice } from './dice.ts';
import { startFaults } from './faults.ts';
import { pressButtons, serve } from './staff.ts';
import type { Stage } from './stage.ts';

/** Takes all the orders while everything that can go wrong does. */
export async function storm(stage: Stage, say: (progress: string) => void) {
  const { plan, diary, servers, cluster } = stage;
  const diceOf = (actor: string) => createDice(plan.seed, actor);
  const faults = startFaults(stage, diceOf('faults'));
  let begun = 0;
  let open = true;

  async function trade(buyer: Client, index: number) {
    const dice = diceOf(`order ${index}`);
    faults.stir(index, buyer);
    const order = await buy(stage, buyer, dice);
    if (!order?.paid) return;
    await Promise.all([serve(stage, dice, order), pause(dice.between(0, 200)).then(() => meddle(stage, dice, order))]);
  }

  async function till(number: number) {
    const regulars: Client[] = [];
    for (let index = number, turn = 0; open && index < plan.orders; index += plan.tills, turn++) {
      if (++begun % (plan.orders / 10) === 0) say(`Order ${begun} of ${plan.orders}`);
      const seat = turn % plan.customersPerTill;
      const buyer = regulars[seat] ?? (await stage.newcomer(index));
      regulars[seat] = buyer;
      await trade(buyer, index).catch(diary.mishapOf(`Order ${index} of the run`));
    }
  }

  /** Spreads blows over the orders, so that each lands on a shop that is busy. */
  async function strike(name: string, times: number, blow: (index: number) => Promise<void>) {
    const dice = diceOf(name);
    for (let index = 0; index < times; index++) {
      const due = plan.tills + ((plan.orders - plan.tills) * (index + dice.between(0, 80) / 100)) / times;
      while (open && begun <= due) await pause(20);
      await pause(dice.between(0, 200));
      if (open) await blow(index);
    }
  }

  async function killServer(index: number) {
    const server = servers[index % servers.length];
    await server?.ready();
    server?.kill();
    diary.count('Machines', 'kill -9');
  }

  async function restartDatabase(index: number) {
    const mode = index % 2 ? 'fast' : 'immediate';
    await cluster.restart(mode);
    diary.count('Machines', `${mode} PostgreSQL restart`);
  }

  async function backOffice() {
    const dice = diceOf('back office');
    const banks = createBanks(stage, dice);
    for (; open; await pause(1000)) {
      banks({ stormy: true });
      await pressButtons(stage, dice).catch(diary.mishapOf('Staff'));
    }
  }

  const front = Promise.all([
    ...Array.from({ length: plan.tills }, (_, number) => till(number)),
    strike('kills', plan.kills, killServer),
    strike('restarts', plan.databaseRestarts, restartDatabase),
  ]).finally(() => {
    open = false;
  });
  await Promise.all([front, backOffice()]);
  faults.stop();
}
