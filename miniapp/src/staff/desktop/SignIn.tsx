import { useMutation } from '@tanstack/react-query';
import { LogIn, LogOut } from 'lucide-react';
import { api, describe, isRefusal, openApi, read } from '../../api/client.ts';
import { desktopToken } from '../../api/desktop.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { Placeholder } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';

/** Waits for a press, so that not even a link scanner which runs scripts uses the link up. */
export function SignIn({ link, onDone }: { link: string; onDone: () => void }) {
  const { t } = useOfficeTexts();
  const { mutate, isPending, error } = useMutation({
    meta: { inlineError: true },
    mutationFn: async () => desktopToken.set((await read(openApi.auth.desktop.$post({ json: { token: link } }))).token),
    onSuccess: onDone,
  });
  return (
    <Page>
      <Placeholder
        icon={LogIn}
        title={t('office-home:title')}
        text={error ? describe(error) : t('office-home:signInText')}
      >
        {!isRefusal(error) && (
          <Button busy={isPending} onClick={() => mutate()}>
            {t('office-home:signIn')}
          </Button>
        )}
      </Placeholder>
    </Page>
  );
}

export function SignedOut() {
  const { t } = useOfficeTexts();
  return (
    <Page>
      <Placeholder icon={LogOut} title={t('office-home:signedOut')} text={t('office-home:signedOutText')} />
    </Page>
  );
}

/** The reload drops all that the page has read. The dead token stays, so that the page says how to sign in again. */
export const useSignOut = () =>
  useMutation({ mutationFn: () => api.auth.$delete(), onSuccess: () => location.reload() });
