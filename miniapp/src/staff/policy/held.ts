import { isHeld } from '../../api/client.ts';
import { goBack } from '../../router.ts';

/** A form whose request waits for approval is done with. Sending it again would only ask twice. */
export function leaveIfHeld(error: Error) {
  if (isHeld(error)) goBack();
}
