import { useMemo, type ReactNode } from 'react';
import type { Entry } from '../../catalogue/catalogue.ts';
import { useNavigation } from '../navigation.tsx';
import { Figure } from '../widgets/figure.tsx';
import { Canvas } from './canvas.tsx';
import { CHARACTER_WIDTH, layOut, shorten, type Arrow } from './layout.ts';

/** More arrows than this cannot be followed, so only one screen's are drawn. */
const MOST_ARROWS = 30;
const BOX_HEIGHT = 26;

type Screens = readonly Entry<'routes'>[];

function arrowsAmong(screens: Screens): Arrow[] {
  const shown = new Set(screens.map(({ id }) => id));
  return screens.flatMap(({ id, finding }) =>
    (finding.leadsTo ?? []).filter((to) => shown.has(to)).map((to) => ({ from: id, to, lines: [] })),
  );
}

export function NavigationMap({ screens }: { screens: Screens }): ReactNode {
  const { address, hrefOf } = useNavigation();
  const all = useMemo(() => arrowsAmong(screens), [screens]);
  const isLinked = all.some(({ from, to }) => from === address.finding || to === address.finding);
  const focus = all.length <= MOST_ARROWS ? undefined : isLinked ? address.finding : all[0]?.from;
  const { boxes, drawing } = useMemo(() => {
    const arrows = all.filter(({ from, to }) => !focus || from === focus || to === focus);
    const linked = new Set(arrows.flatMap(({ from, to }) => [from, to]));
    const made = screens
      .filter(({ id }) => linked.has(id))
      .map(({ id, label }) => ({ id, name: shorten(label, 44) }))
      .map((box) => ({ ...box, width: box.name.length * CHARACTER_WIDTH + 20, height: BOX_HEIGHT }));
    return { boxes: made, drawing: layOut(made, arrows) };
  }, [all, screens, focus]);
  if (all.length === 0) return null;
  return (
    <Figure
      title="Navigation map"
      caption={focus ? 'Select a screen to see its links.' : 'Where links and controls lead.'}
      steady={Boolean(focus)}
    >
      <Canvas drawing={drawing} label="Links between screens">
        {boxes.map(({ id, name, width, height }) => {
          const { x = 0, y = 0 } = drawing.boxes.get(id) ?? {};
          return (
            <a key={id} href={hrefOf({ view: 'screen', screen: id })} aria-label={`Screen ${name}`}>
              <g
                className={id === (focus ?? address.finding) ? 'entity selected' : 'entity'}
                transform={`translate(${x},${y})`}
              >
                <rect width={width} height={height} rx={5} />
                <text className="name" x={10} y={17.5}>
                  {name}
                </text>
              </g>
            </a>
          );
        })}
      </Canvas>
    </Figure>
  );
}
