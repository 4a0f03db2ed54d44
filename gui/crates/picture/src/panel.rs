//! A frame as SVG: its caption, the board with its coordinates, the next move and the note.

use svg::node::element::{Circle, Group, Path, Rectangle, Text};
use svg::{Document, Node};
use tilefall_core::tiles::Direction;
use tilefall_core::{Cell, Game};
use tilefall_model::AnyMove;

use crate::colours::ink_on;
use crate::frame::{Frame, Style};
use crate::note;
use crate::pieces::{self, Piece};

/// Room on each side of the cells, for the coordinates and the mark of the next move.
const MARGIN: f32 = 48.0;
const CAPTION_HEIGHT: f32 = 34.0;
/// The least width of a frame, which leaves room for the longest caption.
const MIN_WIDTH: f32 = 340.0;
const NOTE_SIZE: f32 = 14.0;
const NOTE_LEADING: f32 = 20.0;
/// The width of a digit, as a share of the font's size. Letters are mostly narrower.
const DIGIT_WIDTH: f32 = 0.64;
/// Room around the cached image of one cell, for the outer half of the ring that marks a brick
/// about to break.
const STAMP_MARGIN: f32 = 2.0;

/// What is drawn in one cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Look {
    /// An empty cell.
    Hollow,
    Piece {
        value: u32,
        is_breaking: bool,
    },
    /// The mark on a brick that the next move breaks.
    Ring,
}

impl From<&Piece> for Look {
    fn from(&Piece { value, is_breaking, .. }: &Piece) -> Self {
        Self::Piece { value, is_breaking }
    }
}

/// The layout that all the frames of a picture share.
pub struct Panels {
    style: Style,
    game: Game,
    columns: usize,
    rows: usize,
    /// The distance from one cell to the next.
    pitch: f32,
    width: f32,
    height: f32,
}

impl Panels {
    /// Works out a layout that fits every frame. `None` if there are no frames.
    pub fn new(frames: &[Frame], style: Style) -> Option<Self> {
        let first = &frames.first()?.puzzle;
        let game = first.game();
        let columns = first.width();
        let rows = first.height();
        let pieces = frames.iter().flat_map(|frame| pieces::at_rest(&frame.puzzle));
        let digits = pieces.map(|piece| piece.value.ilog10() + 1).max().unwrap_or(1);
        let legible = (digits as f32 * 8.0 + 8.0).max(28.0);
        let pitch = (320.0 / columns.max(rows) as f32).floor().min(72.0).max(legible);
        let width = (columns as f32 * pitch + 2.0 * MARGIN).max(MIN_WIDTH);
        let note_lines = frames.iter().map(|frame| wrapped(&frame.note, width).len()).max()?;
        let board = rows as f32 * pitch + 2.0 * MARGIN;
        let height = CAPTION_HEIGHT + board + note_lines as f32 * NOTE_LEADING;
        Some(Self { style, game, columns, rows, pitch, width, height })
    }

    /// One SVG document with all the frames, laid out in rows.
    pub fn sheet(&self, frames: &[Frame]) -> String {
        let (across, down) = grid(frames.len());
        let mut sheet = self.desk((across as f32 * self.width, down as f32 * self.height));
        for (index, frame) in frames.iter().enumerate() {
            let x = (index % across) as f32 * self.width;
            let y = (index / across) as f32 * self.height;
            sheet.append(self.panel(frame).set("transform", format!("translate({x} {y})")));
        }
        sheet.to_string()
    }

    /// The width and height of one frame.
    pub fn size(&self) -> (f32, f32) {
        (self.width, self.height)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        pieces::cells(self.columns, self.rows)
    }

    /// The SVG for what lies under the cells of every frame: the backdrop and the coordinates.
    pub fn background(&self) -> String {
        self.desk(self.size()).add(self.tray()).to_string()
    }

    /// The SVG for one frame's caption, move mark and note.
    pub fn foreground(&self, frame: &Frame) -> String {
        document(self.size()).add(self.caption(frame)).add(self.mark_and_note(frame)).to_string()
    }

    /// One cell as an SVG document of its own, to be rendered once and copied wherever it is
    /// needed.
    pub fn stamp(&self, look: Look) -> String {
        let side = self.pitch + 2.0 * STAMP_MARGIN;
        let mut cell = Group::new();
        self.draw_cell(&mut cell, look, (side / 2.0, side / 2.0));
        document((side, side)).add(cell).to_string()
    }

    /// Where the top left corner of a [`Self::stamp`] belongs in a frame.
    pub fn stamp_corner(&self, row: f32, column: f32) -> (f32, f32) {
        let (x, y) = self.centre(row - 0.5, column - 0.5);
        (x - STAMP_MARGIN, y - STAMP_MARGIN)
    }

    /// A document of this size that is filled with the backdrop's colour.
    fn desk(&self, size: (f32, f32)) -> Document {
        document(size).add(rectangle((0.0, 0.0), size).set("fill", hex(self.style.colours.desk)))
    }

    fn panel(&self, frame: &Frame) -> Group {
        let centre = |cell: Cell| self.centre(cell.row as f32, cell.column as f32);
        let mut panel = self.tray().add(self.caption(frame));
        for cell in self.cells() {
            self.draw_cell(&mut panel, Look::Hollow, centre(cell));
        }
        for piece in &pieces::at_rest(&frame.puzzle) {
            self.draw_cell(&mut panel, piece.into(), self.centre(piece.row, piece.column));
        }
        for cell in pieces::cells_to_break(frame) {
            self.draw_cell(&mut panel, Look::Ring, centre(cell));
        }
        panel.add(self.mark_and_note(frame))
    }

    fn draw_cell(&self, panel: &mut Group, look: Look, (x, y): (f32, f32)) {
        let colours = self.style.colours;
        let side = self.pitch - 2.0 * self.gap();
        let square = rectangle((x - side / 2.0, y - side / 2.0), (side, side));
        let square = square.set("rx", (side * 0.11).round());
        match look {
            Look::Hollow => panel.append(square.set("fill", hex(colours.hollow))),
            Look::Ring => {
                let ring = square.set("fill", "none").set("stroke", hex(colours.blast));
                panel.append(ring.set("stroke-width", 2.5));
            }
            Look::Piece { value, is_breaking } => {
                let fill =
                    if is_breaking { colours.blast } else { colours.piece(self.game, value) };
                let number = value.to_string();
                let widest = 0.78 * self.pitch / (number.len() as f32 * DIGIT_WIDTH);
                let size = (0.4 * self.pitch).max(14.0).min(widest).round();
                panel.append(square.set("fill", hex(fill)));
                panel.append(text(&number, (x, y), size, ink_on(fill)).set("font-weight", 600));
            }
        }
    }

    fn caption(&self, frame: &Frame) -> Text {
        let place = (self.width / 2.0, 22.0);
        text(&frame.caption, place, 15.0, self.style.colours.ink).set("font-weight", 600)
    }

    fn mark_and_note(&self, frame: &Frame) -> Group {
        let colours = self.style.colours;
        let mut panel = Group::new();
        if let Some(mv) = frame.next {
            panel.append(self.move_mark(mv));
        }
        let below = self.centre(self.rows as f32 - 0.5, 0.0).1 + MARGIN - 6.0;
        for (index, line) in wrapped(&frame.note, self.width).iter().enumerate() {
            let place = (self.width / 2.0, below + index as f32 * NOTE_LEADING);
            panel.append(text(line, place, NOTE_SIZE, colours.ink));
        }
        panel
    }

    /// The rounded rectangle behind the cells, with the numbers of the rows and columns.
    fn tray(&self) -> Group {
        let Style { colours, count_from } = self.style;
        let (left, top) = self.centre(-0.5, -0.5);
        let rim = self.gap();
        let size = [self.columns, self.rows].map(|cells| cells as f32 * self.pitch + 2.0 * rim);
        let tray = rectangle((left - rim, top - rim), size.into()).set("rx", 3.0 * rim);
        let mut board = Group::new().add(tray.set("fill", hex(colours.tray)));
        let label =
            |index: usize, at| text(&(index + count_from).to_string(), at, 11.0, colours.faint);
        for column in 0..self.columns {
            board.append(label(column, (self.centre(0.0, column as f32).0, top - 14.0)));
        }
        for row in 0..self.rows {
            board.append(label(row, (left - 15.0, self.centre(row as f32, 0.0).1)));
        }
        board
    }

    /// A marble above its column, or an arrow at the side that the tiles go to.
    fn move_mark(&self, mv: AnyMove) -> Group {
        let beyond = 34.0 / self.pitch + 0.5;
        let bottom = self.rows as f32 - 1.0;
        let right = self.columns as f32 - 1.0;
        let (row, column, degrees) = match mv {
            AnyMove::Drop(column) => (-beyond, column.index() as f32, 0),
            AnyMove::Slide(Direction::Up) => (-beyond, right / 2.0, 0),
            AnyMove::Slide(Direction::Right) => (bottom / 2.0, right + beyond - 0.2, 90),
            AnyMove::Slide(Direction::Down) => (bottom + beyond - 0.2, right / 2.0, 180),
            AnyMove::Slide(Direction::Left) => (bottom / 2.0, -beyond, 270),
        };
        let (x, y) = self.centre(row, column);
        let mark = Group::new()
            .set("transform", format!("translate({x} {y}) rotate({degrees})"))
            .set("fill", hex(self.style.colours.accent));
        match mv {
            AnyMove::Drop(_) => mark.add(Circle::new().set("r", 8)),
            AnyMove::Slide(_) => mark.add(Path::new().set("d", "M0 -8L12 7H-12Z")),
        }
    }

    fn centre(&self, row: f32, column: f32) -> (f32, f32) {
        let left = ((self.width - self.columns as f32 * self.pitch) / 2.0).round();
        (left + (column + 0.5) * self.pitch, CAPTION_HEIGHT + MARGIN + (row + 0.5) * self.pitch)
    }

    /// Half of the space between two cells.
    fn gap(&self) -> f32 {
        (self.pitch * 0.04).round()
    }
}

/// How many frames go across a sheet, and how many down.
pub fn grid(frames: usize) -> (usize, usize) {
    let across = if frames <= 3 { frames } else { (frames - 1).isqrt() + 1 };
    (across, frames.div_ceil(across))
}

fn document((width, height): (f32, f32)) -> Document {
    Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "Inter, 'Noto Sans CJK KR', sans-serif")
        .set("text-anchor", "middle")
}

fn wrapped(text: &str, width: f32) -> Vec<String> {
    note::wrapped(text, (width - 32.0) / NOTE_SIZE)
}

fn hex(colour: u32) -> String {
    format!("#{colour:06x}")
}

fn rectangle((x, y): (f32, f32), (width, height): (f32, f32)) -> Rectangle {
    Rectangle::new().set("x", x).set("y", y).set("width", width).set("height", height)
}

/// Text centred on a point. The `svg` crate escapes markup, but XML cannot hold control characters.
fn text(words: &str, (x, y): (f32, f32), size: f32, colour: u32) -> Text {
    let words =
        words.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    let baseline = y + (size * 0.36).round();
    Text::new(words).set("x", x).set("y", baseline).set("font-size", size).set("fill", hex(colour))
}
