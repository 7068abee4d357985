import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover, Text } from 'react-aria-components';

export interface ExportChoice {
  readonly title: string;
  readonly hint: string;
  readonly save: () => void;
}

export function ExportMenu({
  label,
  primary,
  choices,
}: {
  label: string;
  primary?: boolean;
  choices: readonly ExportChoice[];
}): ReactNode {
  return (
    <MenuTrigger>
      <Button className={primary ? 'button primary' : 'button'} aria-label={label}>
        <Download /> <span className="wide-only">{label}</span>
      </Button>
      <Popover className="menu" placement="bottom end" offset={6}>
        <Menu>
          {choices.map(({ title, hint, save }) => (
            <MenuItem key={title} textValue={title} onAction={save}>
              <Text slot="label">{title}</Text>
              <Text slot="description">{hint}</Text>
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
