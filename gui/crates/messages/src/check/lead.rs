//! The wording of a *lead*, the checker's clue to the bug in a learner's program: where to look,
//! what usually causes it, and what was measured.

use tilefall_check::{CrashKind, Lead, Mistake, Pattern, Pruning, Report, Share, Topic};
use tilefall_core::Game;

use super::excerpt::{answer, shortened};
use crate::language::Language;
use crate::{Describe, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeadText {
    pub diagnosis: String,
    pub advice: String,
    pub evidence: String,
}

impl LeadText {
    pub(super) fn new(lead: Lead, report: &Report, language: Language) -> Self {
        let game = report.game;
        let diagnosis = match (report.line_of(&lead), lead) {
            (Some((line, code)), _) => {
                say!(language, check_look_at_line, line = *line, code = shortened(code))
            }
            (_, Lead::Mistake { variant, .. }) => {
                say!(language, check_acts_as_if, mistake = variant.describe(language))
            }
            (_, Lead::Pattern { pattern, .. }) => pattern_in_words(pattern, game, language),
            _ => say!(language, check_look_at, topic = lead.topic().describe(language)),
        };
        let mut advice = vec![advice(lead, game, language)];
        let error = report.failure.as_ref().and_then(|failure| failure.site.error.as_deref());
        if let Some(error) = error
            && lead.has_site()
        {
            advice.insert(0, say!(language, check_error, error = shortened(error)));
        }
        if let Lead::Mistake { explained: Share { count, total }, .. } = lead
            && count < total
        {
            advice.push(say!(language, check_others_remain, count = total - count, total = total));
        }
        Self { diagnosis, advice: advice.join(" "), evidence: evidence(lead, language) }
    }
}

fn evidence(lead: Lead, language: Language) -> String {
    match lead {
        Lead::Mistake { explained, fresh, .. } => say!(
            language,
            check_same_answers,
            count = explained.count,
            total = explained.total,
            fresh_count = fresh.count,
            fresh_total = fresh.total,
        ),
        Lead::Pattern { failures, right, .. } => {
            say!(language, check_pattern_counts, failures = failures, right = right)
        }
        Lead::ChangesAlone(Share { count, total }) => {
            say!(language, check_changes_alone, wrong = count, total = total)
        }
        Lead::Crash(_) => say!(language, check_stack_trace),
        Lead::Hang { finished } => say!(language, check_hangs, count = finished),
        Lead::Unread => say!(language, check_unread),
        Lead::Overflow => say!(language, check_overflow),
    }
}

fn advice(lead: Lead, game: Game, language: Language) -> String {
    match lead {
        Lead::Mistake { variant, .. } if lead.topic() == Topic::Search => {
            search_advice(variant.mistake, language)
        }
        Lead::Pattern { pattern: Pattern::Constant(_), .. } => {
            say!(language, check_constant_advice)
        }
        Lead::Unread => say!(language, check_unread_advice),
        Lead::Crash(CrashKind::EndOfInput) => say!(language, check_end_of_input_advice),
        Lead::Crash(CrashKind::Stack) => say!(language, check_stack_advice),
        Lead::Overflow | Lead::Crash(CrashKind::Index) => say!(language, check_index_advice),
        Lead::Crash(CrashKind::Recursion) => say!(language, check_recursion_advice),
        _ => say!(language, check_advice, topic = lead.topic().id(), game = game.to_string()),
    }
}

fn search_advice(mistake: Mistake, language: Language) -> String {
    let kind = match mistake {
        Mistake::Pruned(Pruning::SeenOnce, _) => "seen",
        Mistake::Pruned(Pruning::StopsAtIdleMove, _) | Mistake::StopsAtEmptyColumn => "idle",
        Mistake::Pruned(..) | Mistake::Greedy => "behind",
        Mistake::StuckScoresZero | Mistake::OnlyMergesScored => "stuck",
        Mistake::LastLineOnly(_) => "replaced",
        Mistake::NotRestored(..) => "copy",
        _ => "sequences",
    };
    say!(language, check_search_advice, kind = kind)
}

/// Names the part of a learner's program that is under suspicion, in a few lower-case words.
impl Describe for Topic {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Direction(direction) => {
                say!(language, check_topic_direction, direction = direction.describe(language))
            }
            _ => say!(language, check_topic, topic = self.id()),
        }
    }
}

fn pattern_in_words(pattern: Pattern, game: Game, language: Language) -> String {
    let puzzles = match pattern {
        Pattern::Constant(value) => return say!(language, check_constant, answer = answer(value)),
        Pattern::TooHigh { impossible } => {
            return say!(language, check_too_high, count = impossible);
        }
        Pattern::TooLow { impossible } => return say!(language, check_too_low, count = impossible),
        Pattern::OneCell => say!(language, check_with_one_cell),
        Pattern::ClearedEarly => say!(language, check_with_early_clear),
        Pattern::Needs(direction) => {
            return say!(language, check_need_direction, direction = direction.describe(language));
        }
        Pattern::AnswerFrom(least) => say!(language, check_with_answer, least = least),
        Pattern::WidthFrom(least) => {
            say!(language, check_with_width, least = least, game = game.to_string())
        }
        Pattern::HeightFrom(least) => say!(language, check_with_height, least = least),
        Pattern::WiderThanHigh => say!(language, check_with_wider),
        Pattern::HigherThanWide => say!(language, check_with_higher),
    };
    say!(language, check_failed_only_on, puzzles = puzzles)
}
