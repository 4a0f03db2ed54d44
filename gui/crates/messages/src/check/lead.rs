//! A lead in words: where to look, what was measured, and what is usually behind it.

use tilefall_check::{Clue, Failure, Fault, Feature, Lead, Mistake, Topic};
use tilefall_core::Game;

use super::report::shortened;
use crate::language::Language;
use crate::{Describe, say};

pub fn lead(lead: &Lead, failure: &Failure, language: Language) -> String {
    let (game, site) = (failure.trial.game(), &failure.site);
    let site = matches!(lead.clue, Clue::Crash(_) | Clue::Hang).then_some(site);
    let place = match site.and_then(|site| site.line.as_ref()) {
        Some((line, code)) => {
            say!(language, check_look_at_line, line = *line, code = shortened(code))
        }
        None => say!(language, check_look_at, topic = topic(lead.topic, game, language)),
    };
    let error = site.and_then(|site| site.error.as_deref());
    let error = error.map(|error| say!(language, check_error, error = shortened(error)));
    let rest = [measurement(lead, game, language), advice(lead, game, language)];
    [place].into_iter().chain(error).chain(rest).collect::<Vec<_>>().join(" ")
}

fn measurement(lead: &Lead, game: Game, language: Language) -> String {
    let (wrong, total) = (lead.tally.wrong, lead.tally.total);
    let split = |puzzles: String| match (lead.others.wrong, lead.others.total) {
        (_, 0) => say!(language, check_wrong_on, wrong = wrong, total = total, puzzles = puzzles),
        (other_wrong, others) => say!(
            language,
            check_wrong_on_split,
            wrong = wrong,
            total = total,
            puzzles = puzzles,
            other_wrong = other_wrong,
            others = others,
        ),
    };
    match lead.clue {
        // It may crash only after another case, and then no one puzzle is to blame.
        Clue::Crash(_) if wrong == 0 => say!(language, check_crashed_later),
        Clue::Crash(_) => say!(language, check_crashed_on, wrong = wrong, total = total),
        Clue::Hang => say!(language, check_hangs, count = total),
        Clue::Unread => say!(language, check_unread),
        Clue::Constant => say!(language, check_constant, wrong = wrong, total = total),
        Clue::TooHigh => say!(language, check_too_high, wrong = wrong, total = total),
        Clue::TooLow => say!(language, check_too_low, wrong = wrong, total = total),
        Clue::ChangesAlone => say!(language, check_changes_alone, wrong = wrong, total = total),
        Clue::Feature(feature) => split(puzzles_with(feature, game, language)),
        Clue::Variant(variant) => split(match variant.mistake {
            Mistake::NoSlide(direction) => {
                say!(language, check_need_direction, direction = direction.describe(language))
            }
            Mistake::Moves(0) => say!(language, check_need_merge),
            _ => {
                let mistake = variant.describe(language);
                say!(language, check_changed_by, game = game.to_string(), mistake = mistake)
            }
        }),
    }
}

fn advice(lead: &Lead, game: Game, language: Language) -> String {
    match lead.clue {
        Clue::Variant(_) if lead.exact => say!(language, check_exact, count = lead.tally.total),
        Clue::Constant => say!(language, check_constant_advice),
        Clue::Unread => say!(language, check_unread_advice),
        Clue::Crash(Fault::Index) => say!(language, check_index_advice),
        Clue::Crash(Fault::Recursion) => say!(language, check_recursion_advice),
        _ => say!(language, check_advice, topic = lead.topic.id(), game = game.to_string()),
    }
}

/// A few words, in lower case.
pub fn topic(topic: Topic, game: Game, language: Language) -> String {
    match topic {
        Topic::Direction(direction) => {
            let (game, direction) = (game.to_string(), direction.describe(language));
            say!(language, check_topic_direction, game = game, direction = direction)
        }
        _ => say!(language, check_topic, topic = topic.id(), game = game.to_string()),
    }
}

fn puzzles_with(feature: Feature, game: Game, language: Language) -> String {
    match feature {
        Feature::OneCell => say!(language, check_with_one_cell),
        Feature::WidthFrom(least) => {
            say!(language, check_with_width, least = least, game = game.to_string())
        }
        Feature::HeightFrom(least) => say!(language, check_with_height, least = least),
        Feature::WiderThanHigh => say!(language, check_with_wider),
        Feature::HigherThanWide => say!(language, check_with_higher),
        Feature::AnswerFrom(least) => say!(language, check_with_answer, least = least),
        Feature::SeveralMarbles => say!(language, check_with_marbles),
        Feature::EmptyColumn => say!(language, check_with_empty_column),
        Feature::FullColumn => say!(language, check_with_full_column),
        Feature::ClearedEarly => say!(language, check_with_early_clear),
    }
}
