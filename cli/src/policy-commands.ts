import type { Command } from 'commander';
import { listPolicies, restorePolicy, setPolicy, showPolicy, tryPolicyFile } from './commands/policy.ts';
import { withShop } from './run.ts';

export function addPolicyCommands(program: Command) {
  const policy = program.command('policy').description("the owner's rules: who may do what, and what needs approval");
  policy
    .command('show [version]')
    .description('print the policy in force, or an earlier one, as YAML that set reads back')
    .action((version) => withShop((shop) => showPolicy(shop, version)));
  policy
    .command('try <file>')
    .description('check a YAML or JSON file, and list the past calls that it would have decided otherwise')
    .action((file) => withShop((shop) => tryPolicyFile(shop, file)));
  policy
    .command('set <file>')
    .description('check a file and put it in force')
    .action((file) => withShop((shop) => setPolicy(shop, file)));
  policy
    .command('history')
    .description('list the versions')
    .action(() => withShop(listPolicies));
  policy
    .command('restore <version>')
    .description('put an earlier version in force again; 0 is the default')
    .action((version) => withShop((shop) => restorePolicy(shop, version)));
}
