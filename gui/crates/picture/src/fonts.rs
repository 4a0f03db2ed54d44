//! The embedded fonts, so that text looks the same on a machine with none of its own.

/// The regular fonts for Latin and for Hangul, in the order in which to look for a glyph.
pub static REGULAR: [&[u8]; 2] = [
    include_bytes!("../assets/fonts/Inter-Regular.otf"),
    include_bytes!("../assets/fonts/NotoSansKR-Regular.otf"),
];

/// The bold fonts for Latin and for Hangul, in the same order as [`REGULAR`].
pub static BOLD: [&[u8]; 2] = [
    include_bytes!("../assets/fonts/Inter-SemiBold.otf"),
    include_bytes!("../assets/fonts/NotoSansKR-Bold.otf"),
];
