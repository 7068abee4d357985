import type { ReactNode } from 'react';
import type { CodeChoices } from '../../worker/protocol.ts';

const SIDES = [
  ['appCode', 'App code', 'main.js src/**'],
  ['libraryCode', 'Library code', 'vendor-*.js'],
] as const;

/** The page's `--app-code` and `--library-code`. */
export function CodeChoice({ onChange }: { onChange: (globs: CodeChoices) => void }): ReactNode {
  return (
    <details className="code-choice">
      <summary>Say which files are the app’s and which are libraries</summary>
      <div className="small-print">
        {SIDES.map(([side, label, example]) => (
          <label key={side}>
            {label}
            <input
              placeholder={example}
              size={22}
              spellCheck={false}
              onChange={(event) => onChange({ [side]: event.target.value.split(/\s+/).filter(Boolean) })}
            />
          </label>
        ))}
        <p>Globs, with spaces between them. They overrule the guess.</p>
      </div>
    </details>
  );
}
