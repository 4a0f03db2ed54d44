//! Korean particles, whose form depends on the last sound of the word before them.

use fluent_bundle::{FluentArgs, FluentValue};

/// The two forms of each particle: after a consonant, and after a vowel.
const FORMS: [(&str, &str); 7] = [
    ("은", "는"),
    ("이", "가"),
    ("을", "를"),
    ("과", "와"),
    ("으로", "로"),
    ("이라", "라"),
    ("이면", "면"),
];

#[derive(Clone, Copy, PartialEq)]
enum Sound {
    Vowel,
    /// The consonant ㄹ, which takes 로 as a vowel does, and not 으로.
    Rieul,
    OtherConsonant,
}

/// Fluent's `PARTICLE` function, which appends a particle in the form that suits the word:
/// `{ PARTICLE($tile, "을") }` gives `2를` or `8을`. The second argument is the form that follows a
/// consonant.
pub fn fluent_function<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let text = match arguments {
        [FluentValue::String(word), FluentValue::String(form)] => attach(word, form),
        [FluentValue::Number(number), FluentValue::String(form)] => {
            attach(&number.as_string(), form)
        }
        _ => None,
    };
    text.map_or(FluentValue::Error, Into::into)
}

fn attach(word: &str, particle: &str) -> Option<String> {
    let (closed, open) = FORMS.into_iter().find(|&(closed, _)| closed == particle)?;
    Some(match last_sound(word) {
        Some(Sound::Vowel) => format!("{word}{open}"),
        Some(Sound::Rieul) if open == "로" => format!("{word}{open}"),
        Some(_) => format!("{word}{closed}"),
        None => format!("{word}{closed}({open})"),
    })
}

/// The last sound of a Korean word, or of a number read in Korean. `None` for a foreign word, whose
/// sound cannot be told from its spelling.
fn last_sound(word: &str) -> Option<Sound> {
    Some(match word.chars().rfind(|c| c.is_alphanumeric())? {
        '2' | '4' | '5' | '9' => Sound::Vowel,
        '1' | '7' | '8' => Sound::Rieul,
        // A number that ends in 0 is read with 영, 십, 백, 천, 만 or 억 last.
        '0' | '3' | '6' => Sound::OtherConsonant,
        // Syllables come in groups of 28, one for each final consonant.
        syllable @ '가'..='힣' => match (syllable as u32 - '가' as u32) % 28 {
            0 => Sound::Vowel,
            8 => Sound::Rieul,
            _ => Sound::OtherConsonant,
        },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_particle_follows_the_sound_of_a_number_or_a_word() {
        for (word, particle, expected) in [
            ("2", "을", "2를"),
            ("8", "을", "8을"),
            ("8", "으로", "8로"),
            ("16", "으로", "16으로"),
            ("20", "이", "20이"),
            ("`1024`", "은", "`1024`는"),
            ("위", "으로", "위로"),
            ("왼쪽", "으로", "왼쪽으로"),
            ("구슬", "과", "구슬과"),
            ("a.txt", "을", "a.txt을(를)"),
        ] {
            assert_eq!(super::attach(word, particle).unwrap(), expected);
        }
    }
}
