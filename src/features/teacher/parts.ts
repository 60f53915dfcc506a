import type { Classroom } from '../../classroom/classroom.js';
import type { FeatureContext } from '../../classroom/feature.js';
import { Awards } from './awards.js';
import { Enrolment } from './class-list/enrolment.js';
import { OfferStore } from './class-list/store.js';
import { ClassSettings } from './class-settings.js';
import { Credits } from './credit/credits.js';
import { Excuses } from './credit/excuses.js';
import { Links } from './credit/links.js';
import { Registers } from './credit/registers.js';
import { CreditStore } from './credit/store/credit-store.js';
import { SeasonStore } from './credit/store/season-store.js';
import { WeekStore } from './credit/store/week-store.js';
import { Privacy } from './privacy.js';
import { Profiles } from './profiles.js';
import { Reports } from './reports.js';
import { Seasons } from './seasons/seasons.js';
import { TeamChanges } from './teams/team-changes.js';

/** The use cases that span the games. */
export interface TeacherParts {
  readonly classroom: Classroom;
  readonly awards: Awards;
  readonly settings: ClassSettings;
  readonly teamChanges: TeamChanges;
  readonly seasons: Seasons;
  readonly reports: Reports;
  readonly credits: Credits;
  readonly links: Links;
  readonly excuses: Excuses;
  readonly registers: Registers;
  readonly enrolment: Enrolment;
  readonly profiles: Profiles;
  readonly privacy: Privacy;
}

export function openTeacher({ db, classroom, privacyUrl }: FeatureContext): TeacherParts {
  const store = new CreditStore(db);
  const weeks = new WeekStore(db);
  const links = new Links(classroom, store);
  const registers = new Registers(classroom, links, store, new SeasonStore(db), weeks);
  const enrolment = new Enrolment(classroom, store, new OfferStore(db));
  return {
    classroom,
    awards: new Awards(classroom),
    settings: new ClassSettings(classroom),
    teamChanges: new TeamChanges(classroom),
    seasons: new Seasons(classroom, registers),
    reports: new Reports(classroom, registers, links),
    credits: new Credits(classroom, store, weeks),
    links,
    excuses: new Excuses(classroom, weeks),
    registers,
    enrolment,
    profiles: new Profiles(classroom),
    privacy: new Privacy(classroom, privacyUrl),
  };
}
