import { readFileSync } from 'node:fs';
import { fitsModal, toModal, toReader, type Reply } from '../../../platform/discord/reply.js';
import type { Request } from '../../../platform/discord/request.js';
import { packagePath } from '../../../platform/package-root.js';
import { inEngine } from '../engine.js';
import { houseRulesOf, type LabParts } from '../parts.js';
import { mayShow } from '../showing.js';
import { editor, programView } from './views.js';

/** Opens the member's latest program, or else a first one. */
export function openEditor(request: Request, { programs }: LabParts): Reply {
  const latest = programs.latest(request)?.code;
  const code =
    latest !== undefined && fitsModal(latest)
      ? latest
      : readFileSync(packagePath('data', 'java', 'first-program.java'), 'utf8').trim();
  return toModal((t) => editor(t, code));
}

/** Runs the code, and returns the step that keeps it and shows the result. */
export async function prepareRun(
  request: Request & { readonly isOnPrivateMessage?: boolean },
  lab: LabParts,
  code: string,
): Promise<() => Reply> {
  const { programs } = lab;
  const program = programs.withNewSeed(code);
  const result = await inEngine('run', { ...program, ...houseRulesOf(request, lab) });
  const audience = mayShow(request, lab) ? 'staff' : 'author';
  return () => {
    const stored = programs.keep(request, program);
    return toReader(request, (t) => programView(t, stored, result, audience));
  };
}
