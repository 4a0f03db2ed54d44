//! A line's bytes as text, with look-alike characters made plain.
//!
//! Digits and punctuation are the same bytes in every encoding that reaches us, so none has to be
//! known. The few other things that mean something are listed in each spelling.

/// As Windows-1252 and CP949 spell them.
const LEGACY: &[(&[u8], &str)] = &[
    (b"\xa0", " "),
    (b"\xd7", "×"),
    (b"\x93", "\""),
    (b"\x94", "\""),
    (b"\xa1\xa1", " "),
    (b"\xa1\xbf", "×"),
    (b"\xa1\xe6", "→"),
    (b"\xa2\xa1", "⇒"),
    (b"\xa3\xac", ","),
    (b"\xa3\xba", ":"),
    (b"\xb4\xe4", "답"),
    (b"\xc0\xba", "은"),
    (b"\xc1\xa4", "정"),
    (b"\xb0\xe1\xb0\xfa", "결과"),
    (b"\xb1\xe2\xb4\xeb", "기대"),
    (b"\xb1\xe2\xb4\xf1\xb0\xaa", "기댓값"),
    (b"\xba\xb9\xbb\xe7", "복사"),
    (b"\xbf\xb9\xbb\xf3", "예상"),
    (b"\xbf\xb9\xbd\xc3", "예시"),
    (b"\xbf\xb9\xc1\xa6", "예제"),
    (b"\xbf\xc3\xb9\xd9\xb8\xa5", "올바른"),
    (b"\xc3\xe2\xb7\xc2", "출력"),
];

/// Any other byte that is not UTF-8 becomes U+FFFD, which counts as a letter.
pub fn plain_text(mut bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    while let Some(chunk) = bytes.utf8_chunks().next() {
        text.extend(chunk.valid().chars().filter_map(plain));
        bytes = &bytes[chunk.valid().len()..];
        let (length, spelled) = match (LEGACY.iter().find(|word| bytes.starts_with(word.0)), bytes)
        {
            (_, []) => break,
            (Some((word, spelled)), _) => (word.len(), *spelled),
            (None, &[0xa3, digit @ 0xb0..=0xb9, ..]) => {
                (2, &"0123456789"[usize::from(digit & 15)..][..1])
            }
            (None, [_, 0xa1..=0xfe, ..]) => (2, "\u{fffd}"),
            (None, _) => (1, "\u{fffd}"),
        };
        text += spelled;
        bytes = &bytes[length..];
    }
    text
}

fn plain(c: char) -> Option<char> {
    Some(match c {
        '\t' | ' '..='~' => c,
        // Characters of no width, among them the byte order mark and those that set direction.
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' => return None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}' => return None,
        '\u{fe00}'..='\u{fe0f}' => return None,
        // Old editors end a file with Ctrl-Z. Blogs keep a space with the other two.
        '\u{1a}' | '\u{3164}' | '\u{2800}' => ' ',
        '\u{2018}'..='\u{201f}' => '"',
        '\u{2212}' | '\u{2013}' => '-',
        '\u{3001}' => ',',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}
