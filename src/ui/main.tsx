import '../worker/no-eval.ts';
import { Analyser } from './analysis/analyser.ts';
import { AnalyserContext } from './analysis/use-analysis.ts';
import { App } from './app.tsx';
import { Library } from './library/library.ts';
import { mount } from './mount.tsx';

const library = new Library();

mount(
  <AnalyserContext value={new Analyser(library)}>
    <App library={library} />
  </AnalyserContext>,
);
