import { useRef, type ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly takes?: 'files' | 'folder';
  readonly onFiles: (files: readonly File[]) => void;
  readonly children: ReactNode;
}

export function FileButton({ label, takes, onFiles, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button className="button" aria-label={label} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={takes === 'files'}
        {...(takes === 'folder' && { webkitdirectory: '' })}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // Or choosing the same file again would not count as a change.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
