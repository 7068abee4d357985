// The places where the code treats a name as a role or a permission.
import { nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import {
  ACCESS_STEM,
  BINDING,
  CHAT_ROLES,
  CHECKER,
  DIRECTIVE,
  HIGH_ROLE,
  LOOSE_HOLDER,
  PERMISSION_HOLDER,
  ROLE_FLAG,
  ROLE_HOLDER,
  USER_HOLDER,
} from '../../lexicon/roles.ts';
import { Kind } from '../../syntax/kinds.ts';
import { assignedTo } from '../../syntax/shapes.ts';
import { appTexts, matchingInApp, namedInApp } from '../../flow/app-code.ts';
import { statementOf } from '../views/homes.ts';
import { withoutRef } from '../../flow/subtrees.ts';
import { bindingMentions, checkerMentions, directiveMentions, namelessCheckerMentions } from './checkers.ts';
import { withFamilies } from './families.ts';
import { holderMentions } from './holders.ts';
import { isName, type Mention, mentionOf, namesAt } from './names.ts';

/** Chat messages have a `role` too, and `user` is one of them. */
function withoutChat(ev: Evaluator, mentions: readonly Mention[]): Mention[] {
  const isChat = (name: string): boolean => CHAT_ROLES.has(name.toLowerCase());
  const chats = new Set(mentions.filter(({ name }) => isChat(name)).map(({ site }) => statementOf(ev, site)));
  const staffed = new Set(mentions.filter(({ name }) => HIGH_ROLE.test(name)).map(({ site }) => statementOf(ev, site)));
  const hasChat = ev.tree.named('assistant', Kind.String).length > 0;
  return mentions.filter(({ name, site }) => {
    const statement = statementOf(ev, site);
    return staffed.has(statement) || !(chats.has(statement) || (hasChat && name === 'user'));
  });
}

/** `user.isAdmin`. Where the app has a role of that meaning, the flag is a test of it. */
function flagMentions(ev: Evaluator, known: readonly Mention[]): Mention[] {
  const { tree } = ev;
  return appTexts(ev, Kind.Member)
    .filter((text) => text.length < 20 && ROLE_FLAG.test(text))
    .flatMap((text) => {
      const word = ROLE_FLAG.exec(text)![1]!.replace('_', '').toLowerCase();
      const reads = namedInApp(ev, [text], Kind.Member).filter(
        (read) => !assignedTo(tree, read) && tree.kind(read - 1) !== Kind.Member,
      );
      const ofUser = reads.filter((read) => USER_HOLDER.test(nameOf(ev, withoutRef(tree, read + 1))));
      const same = known.find(({ name }) => name.toLowerCase().replace(/^(?:\w+:|role_)|_|istrator$/g, '') === word);
      // A store's getter has a minified owner, but is worked out from the user.
      const isFromUser = (): boolean =>
        tree
          .named(text, Kind.Property)
          .some((entry) => /user|role/i.test(tree.source(definitionOf(ev, entry + 1)).slice(0, 200)));
      const sites = text.startsWith('is') && (ofUser.length || same || isFromUser()) ? reads : ofUser;
      return sites.map((site): Mention => ({
        name: same?.name ?? word,
        kind: same?.kind ?? 'role',
        written: same?.written ?? site,
        site,
      }));
    });
}

function mentionsThrough(ev: Evaluator, word: string): Mention[] {
  const strings = namedInApp(ev, [word], Kind.String);
  const directives = (): Mention[] => strings.flatMap((string) => directiveMentions(ev, string));
  if (CHECKER.test(word) && !LOOSE_HOLDER.test(word)) return [...checkerMentions(ev, word), ...directives()];
  const holds =
    /^[a-z]/.test(word) && [ROLE_HOLDER, PERMISSION_HOLDER, LOOSE_HOLDER].some((pattern) => pattern.test(word));
  return [
    ...(holds ? holderMentions(ev, word) : []),
    ...(word === 'can' ? checkerMentions(ev, word) : []),
    ...(DIRECTIVE.test(word) ? directives() : []),
    ...(BINDING.test(word) ? strings.flatMap((string) => bindingMentions(ev, string)) : []),
  ];
}

/** Ember's `equal("role.name","Editor")` names a member by its path. */
function pathMentions(ev: Evaluator): Mention[] {
  const { tree } = ev;
  return matchingInApp(ev, /(?:^|\.)role(?:\.(?:name|slug))?$/, 40, Kind.String)
    .filter((path) => nameOf(ev, tree.parent(path) + 1) === 'equal')
    .flatMap((path) => namesAt(ev, tree.next(path)).map((named) => mentionOf(named, 'role')));
}

export function findMentions(ev: Evaluator): Mention[] {
  const words = appTexts(ev).filter((text) => text.length < 32 && ACCESS_STEM.test(text));
  const worded = words.flatMap((word) => mentionsThrough(ev, word)).filter(({ name }) => isName(name));
  const named = withFamilies(ev, [...withoutChat(ev, worded), ...namelessCheckerMentions(ev), ...pathMentions(ev)]);
  return [...named, ...flagMentions(ev, named)];
}
