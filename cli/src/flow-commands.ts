import type { Command } from 'commander';
import * as flows from './commands/flows.ts';
import { withShop } from './run.ts';

export function addFlowCommands(program: Command) {
  const flow = program.command('flow').description("the owner's own flows");
  flow
    .command('check <file>')
    .description("find the faults in a flow's YAML or JSON, each with its line")
    .action((file) => withShop((shop) => flows.checkFlow(shop, file)));
  flow
    .command('add <file>')
    .description('store a flow, or a new version of one, and ask the owners to approve it')
    .action((file) => withShop((shop) => flows.addFlow(shop, file)));
  flow
    .command('approve <name> <hash>')
    .description('approve the version that `add` printed, and switch it on')
    .action((name, hash) => withShop((shop) => flows.approveFlow(shop, name, hash)));
  flow
    .command('list')
    .description('show every flow, and whether it is on')
    .action(() => withShop((shop) => flows.listFlows(shop)));
  flow
    .command('graph <name-or-file>')
    .description('print a flow as a Mermaid flowchart')
    .action((which) => withShop((shop) => flows.graphFlow(shop, which)));
  flow
    .command('tools')
    .description('list the tools that a flow can call, with their arguments and results')
    .action(() => withShop((shop) => flows.listTools(shop)));
  flow
    .command('on <name>')
    .description('switch an approved flow on')
    .action((name) => withShop((shop) => flows.turnFlow(shop, name, true)));
  flow
    .command('off <name>')
    .description('start no more runs, and stop those under way at their next call')
    .action((name) => withShop((shop) => flows.turnFlow(shop, name, false)));
  flow
    .command('remove <name>')
    .description('switch a flow off and delete it; its journals stay')
    .action((name) => withShop((shop) => flows.dropFlow(shop, name)));
  flow
    .command('secret <name>')
    .description("print the secret that signs a flow's webhooks")
    .action((name) => withShop((shop) => flows.printSecret(shop, name)));
}
