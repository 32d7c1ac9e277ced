import type { Db } from '../../database/connect.ts';
import type { Held, People } from '../../runtime/index.ts';
import { operator, Role, rolesWith } from '../access.ts';
import { findCustomer, isStaff } from '../customers/queries.ts';
import { customers } from '../customers/tables.ts';

type Actor = Held['person'];
type Asking = Pick<Held, 'awaits' | 'person'>;
type Permits = (actor: Actor) => boolean;

/** Not a flow, a provider or the command line: somebody who can be asked. */
export const isPerson = ({ role, id }: Actor) => Role.safeParse(role).success && id !== operator.actor.id;

export const isForStaff = ({ awaits, person }: Asking) => awaits === 'approval' || !isPerson(person);

/** People confirm their own calls. Any other answer is another owner's, or that of a manager who may make the call. */
export function mayAnswer(reader: { id: string; role: Role }, asking: Asking, permits: Permits) {
  const { id, role } = reader;
  if (!isForStaff(asking)) return id === asking.person.id;
  return id !== asking.person.id && (role === 'owner' || (rolesWith.refund.includes(role) && permits({ id, role })));
}

async function answerers(db: Db, asking: Asking, permits: Permits) {
  if (!isForStaff(asking)) return [asking.person.id];
  const staff = await db.select({ id: customers.id, role: customers.role }).from(customers).where(isStaff);
  return staff.filter((member) => mayAnswer(member, asking, permits)).map(({ id }) => id);
}

export const people: People = {
  answerers,
  async standing(db, { actor }, permits) {
    if (!isPerson(actor)) return { role: actor.role, waived: actor.id === operator.actor.id };
    const role = (await findCustomer(db, actor.id))?.role ?? 'erased';
    // Anybody else can turn to an owner, so only an owner can be left with nobody to ask.
    const waived =
      role === 'owner' && (await answerers(db, { awaits: 'approval', person: actor }, permits)).length === 0;
    return { role, waived };
  },
};
