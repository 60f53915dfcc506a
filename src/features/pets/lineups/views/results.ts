import type { AgendaItem } from '../../../../classroom/hooks.js';
import { nextButton } from '../../../../classroom/views/agenda.js';
import { paidText } from '../../../../classroom/views/points.js';
import { button, buttonRow } from '../../../../platform/discord/components.js';
import type { Message } from '../../../../platform/discord/reply.js';
import { itemAt } from '../../../../platform/lists.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { memberMention } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { REWARDED_DUELS } from '../../rewards.js';
import { otherSide, type Side } from '../../rules/battle.js';
import { briefLine, markedIfLent, shortName } from '../../views/parts.js';
import { fightsPicture } from '../../views/scenes.js';
import { lineupId } from '../actions.js';
import type { ResultReport } from '../records.js';
import { fightsWon, winnerOf } from '../rules.js';

/** A member's name, and under it their three pets in the order of the fights. */
function sideText(t: Translator, { names, petNames, result }: ResultReport, side: Side): string {
  const pets = result.bouts.map(({ fighters, winner }, index) => {
    const fighter = fighters[side];
    const line = briefLine({ ...fighter, name: shortName(itemAt(petNames, index)[side]) });
    const decided = winner === side ? 'won' : 'lost';
    return t(`lineup-fighter-${winner === null ? 'draw' : decided}`, {
      pet: markedIfLent(line, fighter.petId === null),
    });
  });
  return lines(t('lineup-side', { name: names[side] }), ...pets);
}

/** The loser reads it too, and both sides may have a pet of one name, so it says whose it is. */
function prizeText(t: Translator, { names, result, petNames }: ResultReport): string {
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
    sideText(t, report, 0),
    sideText(t, report, 1),
    // A prize has a heading to set it apart.
    !report.result.prize && '',
    prizeText(t, report),
  );
  const { file, link } = fightsPicture(t, fights);
  const color = winner === null ? COLORS.pets : COLORS.victory;
  return { embeds: [{ color, title, description, image: link }], files: [file] };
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
    rows: buttonRow(nextButton(t, next), rematch),
  };
}

export function resultAnnouncement(t: Translator, report: ResultReport): Message {
  const [challengerId] = report.userIds;
  return {
    ...resultView(t, report),
    content: t('lineup-answered', {
      challenger: memberMention(challengerId),
      rival: report.names[1],
    }),
    ping: challengerId,
  };
}
