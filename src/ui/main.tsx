import '../worker/no-eval.ts';
import { App } from './app.tsx';
import { Library } from './library/library.ts';
import { mount } from './mount.tsx';

mount(<App library={new Library()} />);
