import { useIsMutating, useMutation } from '@tanstack/react-query';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import { describe } from '../api/client.ts';
import { CellBody } from './list.tsx';
import './upload.css';

const mutationKey = ['upload'];

export const useUploading = () => useIsMutating({ mutationKey }) > 0;

interface Props {
  icon: LucideIcon;
  title: string;
  error?: string;
  accept?: string;
  multiple?: boolean;
  upload: (file: File) => Promise<void>;
}

/** A cell that opens the device's file picker, and sends what is picked one file at a time. */
export function Upload({ icon, title, error, upload, ...input }: Props) {
  const send = useMutation({
    mutationKey,
    meta: { inlineError: true },
    async mutationFn(files: File[]) {
      for (const file of files) await upload(file);
    },
  });
  const problem = send.error ? describe(send.error) : error;
  return (
    <label className="cell upload" data-tone="accent">
      <CellBody
        icon={icon}
        title={title}
        subtitle={problem && <span role="alert">{problem}</span>}
        after={send.isPending && <LoaderCircle className="spinning" size={20} />}
      />
      <input
        {...input}
        type="file"
        disabled={send.isPending}
        onChange={({ target }) => {
          send.mutate([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </label>
  );
}
