import { useState, type ReactNode } from 'react';
import { changeOwn } from '../../../review/edit-review.ts';
import { answersOf, objectionTo } from '../../../review/own-answers.ts';
import { OWN_FIELDS, ownFinding, type AddablePoint, type OwnField } from '../../../review/own-finding.ts';
import type { Entry } from '../../../catalogue/catalogue.ts';
import { SINGULARS } from '../../../catalogue/wording.ts';
import { useNavigation } from '../../navigation.tsx';
import { Notice, Sheet } from '../../widgets/controls.tsx';
import { statusOf, useBench } from '../../workbench/bench.ts';

function Input({ field, first, answer }: { field: OwnField; first: boolean; answer: string | undefined }): ReactNode {
  const { catalogue, remarks } = useBench();
  const shared = { name: field.name, autoFocus: first, defaultValue: answer };
  if (field.type === 'entity') {
    return (
      <select {...shared}>
        <option value="">None</option>
        {catalogue
          .of('entities')
          .filter((entry) => statusOf(entry, remarks) !== 'rejected')
          .map(({ id, label }) => (
            <option key={id} value={id}>
              {remarks.get(id)?.name ?? label}
            </option>
          ))}
      </select>
    );
  }
  if (field.choices) {
    return (
      <select {...shared}>
        {field.choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  const isPath = field.type === 'path';
  return (
    <input
      {...shared}
      type={field.type === 'number' ? 'number' : 'text'}
      step={field.type === 'number' ? 'any' : undefined}
      required={!field.optional}
      pattern={isPath ? '/\\S*' : '.*\\S.*'}
      title={isPath ? 'A path starts with / and has no spaces.' : undefined}
      placeholder={field.example}
      autoComplete="off"
    />
  );
}

interface Props {
  readonly point: AddablePoint;
  /** An own finding to edit, or a rejected one to start from. */
  readonly from?: Entry;
  readonly onClose: () => void;
}

export function AddDialog({ point, from, onClose }: Props): ReactNode {
  const { catalogue, review, remarks, edit } = useBench();
  const { address, go } = useNavigation();
  const [problem, setProblem] = useState<string>();
  const edited = from && statusOf(from, remarks) === 'added' ? from : undefined;
  const first = from ? answersOf(from) : {};

  const add = (form: HTMLFormElement): void => {
    const answers = new Map(
      [...new FormData(form)].map(([name, value]) => [name, typeof value === 'string' ? value : '']),
    );
    const objection = objectionTo(point, answers);
    if (objection) {
      form.querySelector<HTMLElement>(`[name=${objection.field}]`)?.focus();
      return setProblem(objection.message);
    }
    const entry = ownFinding(point, answers);
    const { id } = entry.finding;
    const twin = catalogue.get(id);
    const status = twin && twin !== edited && statusOf(twin, remarks);
    if (twin && status && status !== 'rejected') {
      const remedy = status === 'added' ? 'Open it to edit it.' : 'Reject it first to put yours in its place.';
      return setProblem(`${twin.label} is already in the specification. ${remedy}`);
    }
    edit?.(edited ? changeOwn(review, edited.id, entry) : [{ type: 'own', id, entry }]);
    go({ view: point, work: address.work, finding: id });
    onClose();
  };

  return (
    <Sheet title={`${edited ? 'Edit' : 'Add'} your own ${SINGULARS[point].toLowerCase()}`} onClose={onClose}>
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          add(event.currentTarget);
        }}
      >
        <p className="quiet">It has no evidence, so it is marked as yours here and in every export.</p>
        {OWN_FIELDS[point].map((field, index) => (
          <label key={field.name}>
            <span>
              {field.label} {field.optional && <span className="quiet">optional</span>}
            </span>
            <Input field={field} first={index === 0} answer={first[field.name]} />
          </label>
        ))}
        {problem && <Notice tone="problem">{problem}</Notice>}
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button className="button primary">{edited ? 'Save finding' : 'Add finding'}</button>
        </div>
      </form>
    </Sheet>
  );
}
