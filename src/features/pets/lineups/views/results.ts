import type { AgendaItem } from '../../../../classroom/hooks.js';
import { nextButton } from '../../../../classroom/views/agenda.js';
import { paidText } from '../../../../classroom/views/points.js';
import { button, buttonRow, joined } from '../../../../platform/discord/components.js';
import type { Message } from '../../../../platform/discord/reply.js';
import { itemAt } from '../../../../platform/lists.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { memberMention, phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { REWARDED_DUELS } from '../../rewards.js';
import { otherSide, type Side } from '../../rules/battle.js';
import { petLine, withElement } from '../../views/parts.js';
import { fightsPicture } from '../../views/scenes.js';
import { lineupId } from '../actions.js';
import type { ResultReport } from '../records.js';
import { fightsWon, winnerOf } from '../rules.js';
import type { Fight, LineupFighter } from '../store.js';
import { duelListButton } from './challenges.js';

function fighterText(t: Translator, fighter: LineupFighter, name: string, didWin: boolean): string {
  const { petId, element, hp, maxHp } = fighter;
  const line = withElement(petLine({ ...fighter, name }), element);
  const pet = petId === null ? phrase('lineup-lent', { pet: line }) : line;
  return t(didWin ? 'lineup-fighter-won' : 'lineup-fighter', { pet, hp, maxHp });
}

function fightText(
  t: Translator,
  { names, petNames }: ResultReport,
  fight: Fight,
  index: number,
): string {
  const { fighters, rounds, winner } = fight;
  const number = index + 1;
  const heading =
    winner === null
      ? t(fighters[0].hp === 0 ? 'lineup-fight-both-faint' : 'lineup-fight-too-long', {
          number,
          rounds,
        })
      : t('lineup-fight-won', { number, rounds, name: names[winner] });
  const sideText = (side: Side): string =>
    fighterText(t, fighters[side], itemAt(petNames, index)[side], winner === side);
  return lines(heading, sideText(0), sideText(1));
}

function prizeText(t: Translator, { result, names, petNames }: ResultReport): string {
  const { bouts: fights, prize } = result;
  const winner = winnerOf(fights);
  if (winner === null) return t('lineup-draw-earns-nothing');
  if (!prize) return t('pets-duel-not-rewarded', { count: REWARDED_DUELS.perDay });
  const name = itemAt(petNames, prize.bout)[winner];
  return lines(
    t('lineup-prize', { name: names[winner] }),
    t('pets-gains-xp', { name, xp: prize.xp }),
    t.show(paidText(prize.paid)),
  );
}

function resultView(t: Translator, report: ResultReport): Message {
  const {
    names,
    result: { bouts: fights },
  } = report;
  const winner = winnerOf(fights);
  const [won, lost] = [fightsWon(fights, winner ?? 0), fightsWon(fights, otherSide(winner ?? 0))];
  const title =
    winner === null
      ? t('lineup-result-draw', { won, lost })
      : t('lineup-result-won', { name: names[winner], won, lost });
  const description = lines(
    t('lineup-sides', { challenger: names[0], rival: names[1] }),
    ...fights.flatMap((fight, index) => ['', fightText(t, report, fight, index)]),
  );
  const { file, link } = fightsPicture(t, fights);
  const color = winner === null ? COLORS.pets : COLORS.victory;
  return {
    // The fights fill a phone's screen, so the winner comes after them.
    embeds: [
      { color, description, image: link },
      { color, title, description: prizeText(t, report) },
    ],
    files: [file],
  };
}

export function ownResultView(
  t: Translator,
  report: ResultReport,
  readerId: string,
  next: AgendaItem | undefined,
): Message {
  const rival = report.userIds[report.userIds[0] === readerId ? 1 : 0];
  const rematch = button(
    t.plain('lineup-button-rematch'),
    lineupId('lineup.begin', { rival }, readerId),
  );
  return {
    ...resultView(t, report),
    rows: buttonRow(nextButton(t, next), rematch, duelListButton(t)),
  };
}

export function resultAnnouncement(
  t: Translator,
  report: ResultReport,
  evolution: Message | undefined,
): Message {
  const [challengerId] = report.userIds;
  return {
    ...joined(resultView(t, report), evolution),
    content: t('lineup-answered', {
      challenger: memberMention(challengerId),
      rival: report.names[1],
    }),
    ping: challengerId,
  };
}
