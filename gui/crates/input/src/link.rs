//! A puzzle's text in a URL's fragment: `#p1=` and then the text, as zlib in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// The address for a link that is made where there is no web page to point to. Only tilefall itself
/// opens such a link.
pub const NO_PAGE: &str = "tilefall:";
/// The most bytes of Base64 in a link.
const MAX_FRAGMENT: usize = 32 << 10;
/// The most bytes that a link may unpack to.
const MAX_TEXT: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLink {
    Damaged,
    OtherVersion,
    TooLarge,
}

/// Makes a link to `address` that holds `text`. It fails if [`read`] would refuse that link.
pub fn write(address: &str, text: &str) -> Result<String, BadLink> {
    let fragment =
        format!("p1={}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9)));
    read(&fragment).map(|_| format!("{address}#{fragment}"))
}

/// The part after the `#`, if the text is one link and nothing else.
pub fn fragment(text: &str) -> Option<&str> {
    let (address, fragment) = text.trim().split_once('#')?;
    let is_address = address == NO_PAGE || address.contains("://");
    (is_address && !address.contains(char::is_whitespace)).then_some(fragment)
}

/// Unpacks the text that a link's fragment holds.
pub fn read(fragment: &str) -> Result<Vec<u8>, BadLink> {
    let parts = fragment.strip_prefix('p').and_then(|rest| rest.split_once('='));
    match parts.and_then(|(version, data)| Some((version.parse::<u32>().ok()?, data))) {
        None => Err(BadLink::Damaged),
        Some((1, data)) if data.len() > MAX_FRAGMENT => Err(BadLink::TooLarge),
        Some((1, data)) => {
            let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| BadLink::Damaged)?;
            decompress_to_vec_zlib_with_limit(&packed, MAX_TEXT).map_err(|error| {
                match error.status {
                    TINFLStatus::HasMoreOutput => BadLink::TooLarge,
                    _ => BadLink::Damaged,
                }
            })
        }
        Some(_) => Err(BadLink::OtherVersion),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_is_cut_short_or_would_unpack_to_too_much_is_refused() {
        let link = write(NO_PAGE, "2\n2 2\n0 4\n").unwrap();
        let whole = fragment(&link).unwrap();
        assert_eq!(read(whole).unwrap(), b"2\n2 2\n0 4\n");
        for end in 0..whole.len() {
            assert_eq!(read(&whole[..end]), Err(BadLink::Damaged), "{end}");
        }
        assert_eq!(write(NO_PAGE, &"0".repeat(MAX_TEXT + 1)), Err(BadLink::TooLarge));
    }
}
