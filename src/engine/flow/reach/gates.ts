// Whether the code that a screen has reached so far lets a branch run.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Condition, Setting } from './conditions.ts';
import { allowsName, allowsParameter } from './current-route.ts';
import type { Graph } from './graph.ts';
import type { Region } from './region.ts';
import { verdictsAt } from './settings.ts';
import type { Walk } from './walk.ts';

/** A setting, with what has been learnt of the uses of its owner. */
interface SettingGate {
  readonly kind: 'gate';
  readonly setting: Setting;
  readonly owner: Region;
  /** The regions whose use of the owner can meet it, some only if a gate of their own is open. */
  readonly openers: { readonly user: Region; readonly through: Gate | undefined }[];
  /** How many of the owner's users have been read. */
  read: number;
  /** The last question that came here. */
  asked: number;
}

export type Gate = SettingGate | Exclude<Condition, Setting>;

export class Gates {
  private readonly bySetting = new Map<string, SettingGate>();
  private questions = 0;

  constructor(
    private readonly ev: Evaluator,
    private readonly graph: Graph,
  ) {}

  gateFor(condition: Condition): Gate {
    return condition.kind === 'setting' ? this.settingGate(condition) : condition;
  }

  letRun({ gates = [] }: Region, walk: Walk): boolean {
    return gates.every((clause) => clause.some((gate) => this.isOpen(gate, walk, ++this.questions)));
  }

  private isOpen(gate: Gate, walk: Walk, question: number): boolean {
    switch (gate.kind) {
      case 'route':
        return allowsName(walk.place, gate.name, gate.holds);
      case 'parameter':
        return allowsParameter(walk.place, gate.name, gate.isThere);
      case 'after':
        return gate.sites.some((site) => this.graph.hasReached(walk.id, site));
      default:
        return this.isMet(gate, walk, question);
    }
  }

  /** Where it is not known who uses the owner, any setting is possible. */
  private isMet(gate: SettingGate, walk: Walk, question: number): boolean {
    const { owner, openers } = gate;
    if (gate.asked === question) return false;
    gate.asked = question;
    if (!gate.setting.of.isAttribute && (owner.walk !== walk.id || owner.entered === walk.id)) return true;
    for (let at = 0; at < openers.length || this.readOn(gate); at++) {
      const { user, through } = openers[at]!;
      if (user.walk === walk.id && (!through || this.isOpen(through, walk, question))) return true;
    }
    return false;
  }

  /** Reads the owner's uses up to the next one that can meet the setting. */
  private readOn(gate: SettingGate): boolean {
    const { owner, openers, setting } = gate;
    const known = openers.length;
    for (; openers.length === known && gate.read < owner.users.length; gate.read++) {
      const user = owner.users[gate.read]!;
      for (const verdict of verdictsAt(this.ev, user.root, owner.usedAt[gate.read]!, setting)) {
        if (verdict) openers.push({ user, through: verdict === true ? undefined : this.gateFor(verdict) });
      }
    }
    return openers.length > known;
  }

  private settingGate(setting: Setting): SettingGate {
    const { of, holds, test } = setting;
    const id = `${of.owner} ${of.position} ${of.key} ${of.fallback} ${of.isAttribute} ${holds} ${test}`;
    let gate = this.bySetting.get(id);
    if (!gate) {
      gate = { kind: 'gate', setting, owner: this.graph.regionAt(of.owner), openers: [], read: 0, asked: 0 };
      this.bySetting.set(id, gate);
    }
    return gate;
  }
}
