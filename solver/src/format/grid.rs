//! Reads one grid. Spaces and line breaks may go anywhere that cannot shift a cell to another row.

use super::Symbols;
use super::scanner::{Scanner, is_blank, is_line_break};
use crate::{Cell, Maze};

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Floor,
    Wall,
    Start,
    Door,
}

/// The number after those of the tiles, for a byte that is none.
const STRAY: usize = 4;

/// What each byte stands for. The other letter case counts too, unless it is a symbol of its own.
pub(super) struct Legend {
    symbols: Symbols,
    tiles: [Option<Tile>; 256],
}

impl Legend {
    pub(super) fn new(symbols: Symbols) -> Self {
        let mut tiles = [None; 256];
        for spell in [char::to_ascii_lowercase, char::to_ascii_uppercase, char::clone] {
            for (symbol, tile) in
                symbols.all().iter().zip([Tile::Start, Tile::Door, Tile::Wall, Tile::Floor])
            {
                tiles[spell(symbol) as usize] = Some(tile);
            }
        }
        Self { symbols, tiles }
    }

    fn tile(&self, byte: u8) -> Option<Tile> {
        self.tiles[usize::from(byte)]
    }
}

/// Reads a grid that is strictly written, several times faster than [`GridReader`] does. For any
/// other text it gives nothing and leaves the scanner where it was.
pub(super) fn read_strict(
    scanner: &mut Scanner<'_>,
    legend: &Legend,
    rows: usize,
    cols: usize,
) -> Option<Maze> {
    let (text, after) = scanner.rest().as_bytes().split_at_checked(rows * (cols + 1))?;
    let mut regular = matches!(after.first(), None | Some(b'\n'));
    let mut walls = Vec::with_capacity(rows * cols);
    // For each kind of byte, how many there are and where the last one is.
    let (mut counts, mut places) = ([0; 5], [Cell::new(0, 0); 5]);
    for (row, line) in text.chunks_exact(cols + 1).enumerate() {
        regular &= line[0] == b'\n';
        walls.extend(line[1..].iter().enumerate().map(|(col, &byte)| {
            let kind = legend.tile(byte).map_or(STRAY, |tile| tile as usize);
            if kind > Tile::Wall as usize {
                counts[kind] += 1;
                places[kind] = Cell::new(row, col);
            }
            kind == Tile::Wall as usize
        }));
    }
    let [start, door] = [Tile::Start, Tile::Door].map(|tile| tile as usize);
    if !regular || (counts[start], counts[door], counts[STRAY]) != (1, 1, 0) {
        return None;
    }
    scanner.advance_lines(text.len(), rows);
    Maze::new(rows, cols, walls, places[start], places[door]).ok()
}

/// A cause, with the line that it is about.
pub(super) type Broken = (usize, String);

pub(super) struct GridReader<'a, 'text> {
    scanner: &'a mut Scanner<'text>,
    legend: &'a Legend,
    rows: usize,
    cols: usize,
    walls: Vec<bool>,
    start: Option<Cell>,
    door: Option<Cell>,
}

impl<'a, 'text> GridReader<'a, 'text> {
    pub(super) fn new(
        scanner: &'a mut Scanner<'text>,
        legend: &'a Legend,
        rows: usize,
        cols: usize,
    ) -> Self {
        // A header alone must not be able to claim memory.
        let walls = Vec::with_capacity((rows * cols).min(scanner.rest().len()));
        Self { scanner, legend, rows, cols, walls, start: None, door: None }
    }

    pub(super) fn read(mut self, header_line: usize) -> Result<Maze, Broken> {
        let (mut lines, mut longest_word, mut shortest_line) = (0, 0, usize::MAX);
        let mut first_line = None;
        while self.walls.len() < self.rows * self.cols {
            self.scanner.skip_white_space();
            first_line.get_or_insert(self.scanner.line());
            let before = self.walls.len();
            longest_word = longest_word
                .max(self.read_line(header_line).map_err(|cause| (self.scanner.line(), cause))?);
            shortest_line = shortest_line.min(self.walls.len() - before);
            lines += 1;
        }
        // Lines that all hold several rows, unseparated, are more likely a header with its sizes swapped.
        if lines > 1 && shortest_line > self.cols && longest_word != self.cols {
            return Err((first_line.unwrap_or(header_line), self.wrong_width(0, shortest_line)));
        }
        let missing = |end, symbol| (header_line, format!("the maze has no {end} `{symbol}`"));
        let start = self.start.ok_or_else(|| missing("start", self.legend.symbols.start))?;
        let door = self.door.ok_or_else(|| missing("door", self.legend.symbols.door))?;
        Maze::new(self.rows, self.cols, self.walls, start, door)
            .map_err(|error| (header_line, error.to_string()))
    }

    /// Reads the whole rows on this line, and gives the length of its longest word.
    fn read_line(&mut self, header_line: usize) -> Result<usize, String> {
        let (before, total) = (self.walls.len(), self.rows * self.cols);
        let (mut longest_word, mut shifted) = (0, None);
        loop {
            let rest = self.scanner.rest().as_bytes();
            let gap = rest.iter().take_while(|&&byte| is_blank(byte)).count();
            let length =
                rest[gap..].iter().take_while(|&&byte| self.legend.tile(byte).is_some()).count();
            let (word, from) = (&rest[gap..gap + length], self.walls.len());
            let begins_other_text = || {
                word[0].is_ascii_digit()
                    || rest.get(gap + length).is_some_and(u8::is_ascii_alphabetic)
            };
            if length == 0 || (from == total && begins_other_text()) {
                self.scanner.advance(gap);
                break;
            }
            if from + length > total {
                let row_start =
                    if from + length - before < 2 * self.cols { before } else { total - self.cols };
                return Err(self.wrong_width(row_start, from + length - row_start));
            }
            let column = from % self.cols;
            if column + length > self.cols && (column != 0 || length % self.cols != 0) {
                shifted.get_or_insert((from, if column == 0 { length } else { column }));
            }
            self.take(word)?;
            self.scanner.advance(gap + length);
            longest_word = longest_word.max(length);
        }
        let read = self.walls.len() - before;
        if self.walls.len() < total {
            self.expect_line_end(read, header_line)?;
        }
        match shifted {
            Some((from, width)) => Err(self.wrong_width(from, width)),
            None if !read.is_multiple_of(self.cols) => {
                Err(self.wrong_width(self.walls.len() - 1, read % self.cols))
            }
            None => Ok(longest_word),
        }
    }

    fn take(&mut self, word: &[u8]) -> Result<(), String> {
        for &byte in word {
            let (tile, index) = (self.legend.tile(byte), self.walls.len());
            self.walls.push(tile == Some(Tile::Wall));
            let (end, name, symbol) = match tile {
                Some(Tile::Start) => (&mut self.start, "start", self.legend.symbols.start),
                Some(Tile::Door) => (&mut self.door, "door", self.legend.symbols.door),
                _ => continue,
            };
            if end.replace(Cell::new(index / self.cols, index % self.cols)).is_some() {
                return Err(format!("a second {name} `{symbol}`; a maze has exactly one"));
            }
        }
        Ok(())
    }

    /// Explains whatever interrupts an unfinished grid, unless it is the end of a line of cells.
    fn expect_line_end(&self, read: usize, header_line: usize) -> Result<(), String> {
        let (found, rows) = (self.walls.len() / self.cols, self.rows);
        match self.scanner.rest().chars().next() {
            None if read == 0 => Err(format!(
                "the file ends after {found} of {rows} rows; it is truncated or a row is missing"
            )),
            None => Ok(()),
            Some(next) if u8::try_from(next).is_ok_and(is_line_break) => Ok(()),
            Some('0'..='9') if self.walls.is_empty() && self.scanner.line() == header_line => {
                Err("the header has too many numbers".to_owned())
            }
            Some('0'..='9') if read == 0 => {
                Err(format!("a row is missing: the maze ends after {found} of {rows} rows"))
            }
            Some(next) => {
                let [start, door, wall, floor] = self.legend.symbols.all();
                Err(format!(
                    "unknown symbol {next:?} in row {}; a cell is one of `{start}`, `{door}`, `{wall}` and `{floor}`",
                    found + 1
                ))
            }
        }
    }

    fn wrong_width(&self, index: usize, width: usize) -> String {
        let fault = if width < self.cols { "short" } else { "long" };
        let plural = if width == 1 { "" } else { "s" };
        format!(
            "row {} is too {fault}: it has {width} cell{plural}, and the header says {} columns",
            index / self.cols + 1,
            self.cols
        )
    }
}
