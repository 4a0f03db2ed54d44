//! A handheld game, whose levels are 2048 and bricks in turn.
//!
//! [`Handheld::frame`] runs it on a 128×64 display. For another display, call [`Handheld::press`],
//! [`Handheld::think`] and [`Handheld::animate`], and draw its [`Round`]s yourself.

use core::task::Poll;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_5X7};
use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle, text::Text};
use tilefall_core::{Cell, Error, Game, Level, Outcome, Play, Puzzle, Search, Trace};
use tilefall_core::{bricks::Wall, text::write_number, tiles::Board5};
use tilefall_display::{Painter, Palette};

const MOST_MOVES: usize = 5;
const STEPS_AT_A_TIME: u32 = 16;
pub const FRAMES_A_STAGE: u16 = 4;
const THINKING: &str = "Thinking";
const PAINTER: Painter<BinaryColor> =
    Painter::new(Rectangle::new(Point::zero(), Size::new(72, 62)), Palette::MONO);

/// A button of the handheld. The four arrows are in the order of 2048's moves. In bricks, Left and
/// Right choose a column, and Down drops the marble.
#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Left,
    Right,
    Up,
    Down,
    Undo,
    Hint,
    Next,
}

/// The whole state of the game. Odd levels are 2048, and even levels are bricks.
pub struct Handheld {
    /// The level's number.
    pub number: u8,
    pub tiles: Round<Board5>,
    pub bricks: Round<Wall>,
}

impl Handheld {
    /// A handheld that waits for [`Self::start`].
    pub const fn new() -> Self {
        Self { number: 0, tiles: Round::new(), bricks: Round::new() }
    }

    /// The game of the present level.
    pub fn game(&self) -> Game {
        if self.number % 2 == 1 { Game::Tiles } else { Game::Bricks }
    }

    /// Starts level `number`. If `saved` holds a saved game, play resumes from it.
    pub fn start(&mut self, number: u8, saved: &[u8]) -> Result<(), Error> {
        self.number = number;
        let seed = number.into();
        let moves = MOST_MOVES.min(3 + usize::from(number) / 4);
        match self.game() {
            Game::Tiles => self.tiles.start(Level::new(seed, 4, 4, moves)?, saved),
            Game::Bricks => self.bricks.start(Level::new(seed, 6, 5, moves)?, saved),
        }
        Ok(())
    }

    /// Writes the game in play, if there is one, and returns the number of its level.
    pub fn save(&self, bytes: &mut [u8]) -> Result<u8, Error> {
        bytes.fill(0);
        let saved = match self.game() {
            Game::Tiles => self.tiles.play.as_ref().map(|play| play.save(bytes)),
            Game::Bricks => self.bricks.play.as_ref().map(|play| play.save(bytes)),
        };
        saved.transpose().map(|_| self.number)
    }

    pub fn press(&mut self, button: Button) -> Result<(), Error> {
        match (button, self.game()) {
            (Button::Next, _) => self.start(self.number.wrapping_add(1), &[]),
            (_, Game::Tiles) => self.tiles.press(button),
            (_, Game::Bricks) => self.bricks.press(button),
        }
    }

    /// Takes a few steps toward generating the level or finding a hint. Returns `Ready` once there
    /// is no such work left.
    pub fn think(&mut self) -> Result<Poll<()>, Error> {
        match self.game() {
            Game::Tiles => self.tiles.think(),
            Game::Bricks => self.bricks.think(),
        }
    }

    /// Moves the animation of the last move on by one frame.
    pub fn animate(&mut self) {
        self.tiles.animate();
        self.bricks.animate();
    }

    /// Runs one frame: handles the button that was pressed, or calls [`Self::think`] if none was,
    /// and then draws. `screen` must be blank.
    pub fn frame(
        &mut self,
        button: Option<Button>,
        screen: &mut impl DrawTarget<Color = BinaryColor>,
    ) -> Result<(), Error> {
        match button {
            Some(button) => self.press(button)?,
            None => _ = self.think()?,
        }
        self.animate();
        write(screen, 0, "Level", Some(self.number.into()));
        match self.game() {
            Game::Tiles => self.tiles.draw(screen),
            Game::Bricks => self.bricks.draw(screen),
        }
        Ok(())
    }
}

/// One level of one game.
pub struct Round<P: Puzzle> {
    search: Search<P, MOST_MOVES>,
    level: Option<Level<P>>,
    /// The game in play. It is `None` until the level has been generated.
    pub play: Option<Play<P>>,
    /// The last move, and how many frames of its animation have passed.
    pub animation: Option<(Trace<P>, u16)>,
    /// The index of the chosen move: a direction or a column.
    pub cursor: usize,
    pub message: &'static str,
}

impl<P: Puzzle> Round<P> {
    const fn new() -> Self {
        Self {
            search: Search::new(),
            level: None,
            play: None,
            animation: None,
            cursor: 0,
            message: "",
        }
    }

    fn start(&mut self, level: Level<P>, saved: &[u8]) {
        self.level = Some(level);
        self.play = Play::load(saved).ok();
        self.animation = None;
        self.cursor = 0;
        self.message = "";
    }

    // `press` and `think` are not inlined, so that the peak stack is the larger of their frames and
    // not the sum.
    #[inline(never)]
    fn press(&mut self, button: Button) -> Result<(), Error> {
        let Some(play) = &mut self.play else { return Ok(()) };
        self.animation = None;
        let last = play.position().width() - 1;
        match (button, P::GAME) {
            (Button::Undo, _) => _ = play.undo(),
            (Button::Hint | Button::Next, _) | (Button::Up, Game::Bricks) => {}
            (Button::Left, Game::Bricks) => self.cursor = self.cursor.saturating_sub(1),
            (Button::Right, Game::Bricks) => self.cursor = last.min(self.cursor + 1),
            (_, game) => {
                let index = if game == Game::Tiles { button as usize } else { self.cursor };
                let mv = play.position().moves().nth(index).unwrap_or_default();
                if play.can_play(mv) {
                    self.animation = Some((Trace::new(play.position(), mv)?, 0));
                    play.play(mv)?;
                }
            }
        }
        self.message = match play.outcome() {
            Outcome::Playing if button == Button::Hint => THINKING,
            Outcome::Playing => "",
            Outcome::Solved => "Solved!",
            Outcome::Stuck => "Stuck",
        };
        Ok(())
    }

    /// Takes a few steps toward generating the level's puzzle, or else toward finding a hint. A
    /// hint is only wanted once the puzzle exists, so the two can share one search.
    #[inline(never)]
    fn think(&mut self) -> Result<Poll<()>, Error> {
        let search = &mut self.search;
        match (&mut self.play, &mut self.level) {
            (None, Some(level)) => {
                Ok(level.run(search, STEPS_AT_A_TIME)?.map(|play| self.play = Some(play)))
            }
            (Some(play), _) if self.message == THINKING => {
                let Poll::Ready(hint) = play.hint(search, STEPS_AT_A_TIME)? else {
                    return Ok(Poll::Pending);
                };
                let index = play.position().moves().position(|mv| Some(mv) == hint);
                self.cursor = index.unwrap_or(self.cursor);
                self.message = match (index, P::GAME) {
                    (None, _) => "Undo!",
                    (Some(_), Game::Bricks) => "Try here",
                    (Some(index), _) => ["Try left", "Try right", "Try up", "Try down"][index % 4],
                };
                Ok(Poll::Ready(()))
            }
            _ => Ok(Poll::Ready(())),
        }
    }

    fn animate(&mut self) {
        if let Some((_, frame)) = &mut self.animation {
            *frame = frame.saturating_add(1);
        }
    }

    fn draw(&self, screen: &mut impl DrawTarget<Color = BinaryColor>) {
        let Some(play) = &self.play else { return };
        if let Some((trace, frame)) = &self.animation {
            PAINTER.draw_move(trace, *frame, FRAMES_A_STAGE, screen).ok();
        } else {
            PAINTER.draw(play.position(), screen).ok();
        }
        if P::GAME == Game::Tiles {
            write(screen, 1, "Make", Some(play.target()));
        } else if let Some(cell) = PAINTER.cell_area(play.position(), Cell::new(0, self.cursor)) {
            let marble = Rectangle::new(Point::new(cell.top_left.x + 4, 62), Size::new(3, 2));
            screen.fill_solid(&marble, BinaryColor::On).ok();
            write(screen, 1, "Bricks", Some(play.position().value()));
        }
        write(screen, 2, "Moves", Some(play.moves_left() as u32));
        write(screen, 4, self.message, None);
    }
}

/// Writes a line of text beside the puzzle. It uses `write_number` and not `core::fmt`, which takes
/// much flash.
fn write(
    screen: &mut impl DrawTarget<Color = BinaryColor>,
    row: i32,
    words: &str,
    number: Option<u32>,
) {
    let mut line = heapless::String::<16>::try_from(words).unwrap_or_default();
    line.push(' ').ok();
    number.into_iter().for_each(|number| write_number(number, |digit| _ = line.push(digit.into())));
    let style = MonoTextStyle::new(&FONT_5X7, BinaryColor::On);
    Text::new(&line, Point::new(78, 8 + 11 * row), style).draw(screen).ok();
}
