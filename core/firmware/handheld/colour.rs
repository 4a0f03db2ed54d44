//! Draws the handheld game on a 240×240 colour display with no frame buffer, sending only changes.

use core::fmt::Write;

use embedded_graphics::mono_font::{MonoTextStyleBuilder, ascii::FONT_10X20};
use embedded_graphics::text::{Baseline, Text};
use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use tilefall_core::{Cell, Game, Puzzle, Trace, bricks::Wall, tiles::Board5};
use tilefall_display::{Painter, Palette, Scene};

use super::game::{FRAMES_A_STAGE, Handheld, Round};

pub const SIDE: u16 = 240;
/// The characters in a line of text.
const COLUMNS: usize = SIDE as usize / 10;
/// The y coordinates of the two lines of text. From the top, the display shows a line of text, the
/// marble, the puzzle, and the other line of text.
const LINE_TOPS: [i32; 2] = [0, 220];
const MARBLE_ROW: Rectangle = Rectangle::new(Point::new(0, 21), Size::new(SIDE as u32, 8));
const PAINTER: Painter<Rgb565> =
    Painter::new(Rectangle::new(Point::new(0, 31), Size::new(SIDE as u32, 188)), Palette::COLOR);

type TextLine = heapless::String<COLUMNS>;

/// A record of what the display shows, so that the next frame can send only what has changed.
#[derive(Default)]
pub struct View {
    /// The number of the level on show, and whether its puzzle had been generated when it was
    /// drawn.
    level: Option<(u8, bool)>,
    lines: [TextLine; 2],
    marble: Option<Rectangle>,
    tiles: Option<Snapshot<Board5>>,
    bricks: Option<Snapshot<Wall>>,
}

/// The puzzle and animation that were last drawn, kept so that the next frame can rebuild their
/// [`Scene`] and send only what differs from it.
struct Snapshot<P: Puzzle> {
    position: P,
    animation: Option<(Trace<P>, u16)>,
}

impl<P: Puzzle> Snapshot<P> {
    fn scene(&self) -> Scene<'_, P> {
        match &self.animation {
            Some((trace, frame)) => Scene::moving(trace, *frame, FRAMES_A_STAGE),
            None => Scene::still(&self.position),
        }
    }
}

impl View {
    /// Brings the display up to date with the game.
    pub fn show<D: DrawTarget<Color = Rgb565>>(
        &mut self,
        handheld: &Handheld,
        display: &mut D,
    ) -> Result<(), D::Error> {
        match handheld.game() {
            Game::Tiles => {
                self.show_margins(handheld.number, &handheld.tiles, display)?;
                show_puzzle(&mut self.tiles, &handheld.tiles, display)
            }
            Game::Bricks => {
                self.show_margins(handheld.number, &handheld.bricks, display)?;
                show_puzzle(&mut self.bricks, &handheld.bricks, display)
            }
        }
    }

    /// Draws the lines of text and the marble that marks the chosen column. Clears the display
    /// first if the level is a new one.
    fn show_margins<P: Puzzle, D: DrawTarget<Color = Rgb565>>(
        &mut self,
        number: u8,
        round: &Round<P>,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let level = Some((number, round.play.is_some()));
        if self.level != level {
            *self = Self { level, ..Self::default() };
            display.clear(Rgb565::BLACK)?;
        }
        let style = MonoTextStyleBuilder::new().font(&FONT_10X20).text_color(Rgb565::WHITE);
        let style = style.background_color(Rgb565::BLACK).build();
        for ((shown, line), top) in self.lines.iter_mut().zip(lines(number, round)).zip(LINE_TOPS) {
            if *shown != line {
                Text::with_baseline(&line, Point::new(0, top), style, Baseline::Top)
                    .draw(display)?;
                *shown = line;
            }
        }
        let marble = marble(round);
        if self.marble != marble {
            display.fill_solid(&MARBLE_ROW, Rgb565::BLACK)?;
            marble.map_or(Ok(()), |marble| display.fill_solid(&marble, Rgb565::WHITE))?;
            self.marble = marble;
        }
        Ok(())
    }
}

fn show_puzzle<P: Puzzle, D: DrawTarget<Color = Rgb565>>(
    shown: &mut Option<Snapshot<P>>,
    round: &Round<P>,
    display: &mut D,
) -> Result<(), D::Error> {
    let Some(play) = &round.play else { return Ok(()) };
    let new = Snapshot { position: play.position().clone(), animation: round.animation.clone() };
    match shown {
        Some(old) => PAINTER.update(&old.scene(), &new.scene(), display)?,
        None => PAINTER.show(&new.scene(), display)?,
    }
    *shown = Some(new);
    Ok(())
}

/// The top and bottom lines of text. Each is padded to the display's width, so that it overwrites
/// the text that was there.
fn lines<P: Puzzle>(number: u8, round: &Round<P>) -> [TextLine; 2] {
    let mut top = TextLine::new();
    let mut bottom = TextLine::new();
    write!(top, "Level {number:<6}").ok();
    if let Some(play) = &round.play {
        match P::GAME {
            Game::Tiles => write!(top, "Make {:<7}", play.target()).ok(),
            Game::Bricks => write!(top, "Bricks {:<5}", play.position().value()).ok(),
        };
        write!(bottom, "Moves {:<6}{:<12}", play.moves_left(), round.message).ok();
    }
    [top, bottom]
}

/// The mark above the column that the next marble takes.
fn marble<P: Puzzle>(round: &Round<P>) -> Option<Rectangle> {
    if P::GAME == Game::Tiles {
        return None;
    }
    let cell = PAINTER.cell_area(round.play.as_ref()?.position(), Cell::new(0, round.cursor))?;
    let centre = Point::new(cell.center().x, MARBLE_ROW.center().y);
    Some(Rectangle::with_center(centre, Size::new_equal(MARBLE_ROW.size.height)))
}
