import '../worker/no-eval.ts';
import { App } from './app.tsx';
import { mount } from './mount.tsx';
import { Library } from './work/library.ts';

mount(<App library={new Library()} />);
