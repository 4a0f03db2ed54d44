//! Detects the encoding of a file, and decodes it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

const NO_BREAK_SPACE: u8 = 0xa0;

/// The text of a file in any common encoding.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // A puzzle has too few letters for the detector to tell its language, so it gets a hint. Any
    // letters outside ASCII are most likely Korean. No-break spaces alone suggest Windows-1252.
    let has_letters = bytes.iter().any(|&byte| !byte.is_ascii() && byte != NO_BREAK_SPACE);
    let country = if has_letters { b"kr" } else { b"fr" };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(country), Utf8Detection::Allow).decode(bytes).0
}
