import { useState, type ReactNode } from 'react';
import { OWN_FIELDS, ownFinding, type AddablePoint, type OwnField } from '../../../review/own-finding.ts';
import { SINGULARS } from '../../model/wording.ts';
import { useNavigation } from '../../navigation.tsx';
import { Notice, Sheet } from '../../widgets/controls.tsx';
import { useBench } from '../../workbench/bench.ts';

function Input({ field, first }: { field: OwnField; first: boolean }): ReactNode {
  if (field.choices) {
    return (
      <select name={field.name} autoFocus={first}>
        {field.choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  const isPath = field.type === 'path';
  return (
    <input
      name={field.name}
      type={field.type === 'number' ? 'number' : 'text'}
      step={field.type === 'number' ? 'any' : undefined}
      required={!field.optional}
      pattern={isPath ? '/\\S*' : '.*\\S.*'}
      title={isPath ? 'A path starts with / and has no spaces.' : undefined}
      placeholder={field.example}
      autoComplete="off"
      autoFocus={first}
    />
  );
}

export function AddDialog({ point, onClose }: { point: AddablePoint; onClose: () => void }): ReactNode {
  const { catalogue, edit } = useBench();
  const { address, go } = useNavigation();
  const [existing, setExisting] = useState<string>();

  const add = (form: HTMLFormElement): void => {
    const answers = new Map(
      [...new FormData(form)].map(([name, value]) => [name, typeof value === 'string' ? value : '']),
    );
    const entry = ownFinding(point, answers);
    const { id } = entry.finding;
    const twin = catalogue.get(id);
    if (twin) return setExisting(twin.label);
    edit?.([{ type: 'own', id, entry }]);
    go({ view: point, work: address.work, finding: id });
    onClose();
  };

  return (
    <Sheet title={`Add your own ${SINGULARS[point].toLowerCase()}`} onClose={onClose}>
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
            <Input field={field} first={index === 0} />
          </label>
        ))}
        {existing && <Notice tone="problem">{existing} is already in the specification.</Notice>}
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button className="button primary">Add finding</button>
        </div>
      </form>
    </Sheet>
  );
}
