//! The exported files, read back.

use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree;
use skrifa::{FontRef, MetadataProvider};
use tilefall_core::Game;
use tilefall_messages::{Language, caption};
use tilefall_model::{AnyMove, AnyPuzzle};
use tilefall_picture::colours::LIGHT;
use tilefall_picture::{Format, Frame, Style, export, fonts, icon, missing_glyph};

const STYLE: Style = Style { colours: &LIGHT, count_from: 0 };

fn frames(game: Game, rows: &[[u32; 2]], line: &str, language: Language) -> Vec<Frame> {
    let line: Vec<_> = line.split_whitespace().map(|word| AnyMove::parse(word).unwrap()).collect();
    let start = AnyPuzzle::from_rows(game, rows).unwrap();
    Frame::of_line(&start, &line, |made, position| caption(made, position, 1, language))
}

fn board(language: Language) -> Vec<Frame> {
    frames(Game::Tiles, &[[32, 32], [64, 0]], "left up", language)
}

fn svg_texts(frames: &[Frame]) -> Vec<String> {
    let svg = String::from_utf8(export(frames, STYLE, Format::Svg).unwrap()).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(!document.descendants().any(|node| node.has_tag_name("script")));
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().trim().to_owned()).collect()
}

/// How many RGBA pixels are close to a colour.
fn count(pixels: &[u8], colour: u32) -> usize {
    let is_close =
        |pixel: &&[u8]| (0..3).all(|i| pixel[i].abs_diff(colour.to_be_bytes()[i + 1]) < 8);
    pixels.chunks(4).filter(is_close).count()
}

#[test]
fn an_svg_has_each_positions_coordinates_caption_and_tiles() {
    let expected = [
        "0 1 0 1 start: largest tile 64 32 32 64",
        "0 1 0 1 move 1, left: largest tile 64 64 64",
        "0 1 0 1 move 2, up: largest tile 128 128",
    ];
    assert_eq!(svg_texts(&board(Language::English)).join(" "), expected.join(" "));
}

#[test]
fn a_note_stays_text() {
    let mut frames = board(Language::English);
    frames[0].note = "</text><script>&amp;\"\n]]>\u{1b}\u{ffff}<!--".into();
    frames[1].note = "long ".repeat(100_000);
    let texts = svg_texts(&frames);
    assert_eq!(texts[8..10], ["</text><script>&amp;\"", "]]>  <!--"]);
    assert!(texts.len() < 60 && texts.contains(&"…".into()));
}

#[test]
fn a_png_shows_the_tiles_and_draws_hangul() {
    let png = |frames: &[Frame]| {
        Pixmap::decode_png(&export(frames, STYLE, Format::Png).unwrap()).unwrap()
    };
    let mut frames = board(Language::English);
    let has_tile =
        |pixmap: &Pixmap, tile| count(pixmap.data(), LIGHT.piece(Game::Tiles, tile)) > 5000;
    assert!(has_tile(&png(&frames[2..]), 128) && !has_tile(&png(&frames[2..]), 32));
    // Two Korean captions must give different pictures. If the fonts lacked their glyphs, both
    // would look the same.
    let [one, other] = ["블록", "벽돌"].map(|word| {
        frames[2].caption = word.into();
        png(&frames[2..])
    });
    assert!(one != other);
}

fn with_note(note: &str) -> Vec<Frame> {
    vec![Frame { note: note.into(), ..board(Language::Korean).remove(2) }]
}

#[test]
fn a_symbol_or_a_missing_glyph_takes_no_hangul_with_it() {
    let png = |note: String| export(&with_note(&note), STYLE, Format::Png).unwrap();
    let starts = ["※", "★", "①", "ㄱ", "ㆍ", "😀"];
    let pictures = starts.map(|start| png(format!("{start} 먼저 1열에 쏜다")));
    for (index, start) in starts.into_iter().enumerate() {
        assert!(pictures[index] != png(format!("{start} 나중 1열에 쏜다")), "{start}");
        assert!(!pictures[..index].contains(&pictures[index]), "{start}");
        let missing = missing_glyph(&with_note(start), Format::Gif);
        assert_eq!(missing.is_some(), start == "😀");
    }
    assert_eq!(missing_glyph(&with_note("😀"), Format::Svg), None);
}

#[test]
fn wide_letters_wrap_within_the_picture() {
    for letter in ["W", "★", "벽"] {
        let texts = svg_texts(&with_note(&letter.repeat(60)));
        let lines: Vec<_> = texts.iter().filter(|text| text.starts_with(letter)).collect();
        assert_eq!(lines.iter().map(|line| line.chars().count()).sum::<usize>(), 60);
        assert!(lines.iter().all(|line| line.chars().count() <= 24), "{lines:?}");
    }
}

#[test]
fn a_gif_plays_each_wave_and_the_fall() {
    let frames = frames(Game::Bricks, &[[0, 9], [2, 1]], "1", Language::Korean);
    let bytes = export(&frames, STYLE, Format::Gif).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let images: Vec<_> =
        options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
    let opaque = |image: &gif::Frame| {
        image.buffer.chunks(4).filter(|pixel| pixel[3] > 0).collect::<Vec<_>>().concat()
    };
    let blasts: Vec<_> =
        images.iter().map(|image| count(&opaque(image), LIGHT.blast) > 5000).collect();
    assert_eq!(blasts, [false, true, true, false, false, false, false, false, false]);
    assert!(count(&images[0].buffer, LIGHT.piece(Game::Bricks, 9)) > 5000);
}

#[test]
fn the_icon_is_as_large_as_asked() {
    let pixels = icon(48).unwrap();
    assert_eq!(pixels.len(), 48 * 48 * 4);
    assert!(count(&pixels, LIGHT.piece(Game::Tiles, 64)) > 200);
}

#[test]
fn the_fonts_have_a_glyph_for_everything_that_the_program_says() {
    for fonts in [fonts::REGULAR, fonts::BOLD] {
        let maps = fonts.map(|font| FontRef::new(font).unwrap().charmap());
        let text = Language::ALL.map(Language::source).concat();
        let is_missing = |&c: &char| c != '\n' && maps.iter().all(|map| map.map(c).is_none());
        assert_eq!(text.chars().filter(is_missing).collect::<String>(), "");
    }
}
