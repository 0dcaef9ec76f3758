//! Cells that are whole numbers. Each is a floor symbol and a rise above that symbol's height, so all
//! that edits symbols works on them too.

use crate::bounds::LARGEST_HEIGHT;
use crate::{Draft, Format, Kind, Rules, Tile};

impl Format {
    /// The symbol and the rise of the cell that the input shows as `word`.
    pub(super) fn cell_of(&self, word: &str) -> Option<(u8, i32)> {
        let (rules, layout) = (self.rules(), self.layout());
        let symbol = match *word.as_bytes() {
            [byte] => rules.tile(byte).and(Some(byte)).filter(|&byte| layout.word(byte).is_none()),
            _ => layout.words.iter().find(|(_, other)| other == word).map(|&(symbol, _)| symbol),
        };
        symbol.map(|symbol| (symbol, 0)).or_else(|| self.cell_of_number(word.parse().ok()?))
    }

    /// The same for a number that has no symbol of its own.
    pub(super) fn cell_of_number(&self, number: i64) -> Option<(u8, i32)> {
        let height = u32::try_from(number).ok().filter(|&it| it <= LARGEST_HEIGHT);
        split(floors(self.rules()), height.filter(|_| self.bounds().heights.is_some())?)
    }
}

/// They ascend.
fn floors(rules: &Rules) -> impl Iterator<Item = &Tile> {
    rules.tiles.iter().filter(|tile| tile.kind == Kind::Floor)
}

fn split<'a>(floors: impl Iterator<Item = &'a Tile>, height: u32) -> Option<(u8, i32)> {
    let tile = floors.reduce(|below, tile| if tile.height <= height { tile } else { below })?;
    Some((tile.symbol, height as i32 - tile.height as i32))
}

impl Draft {
    /// The height of each cell under `rules`, in reading order.
    pub fn heights(&self, rules: &Rules) -> Vec<u32> {
        let mut of_symbol = [0; 256];
        rules.tiles.iter().for_each(|tile| of_symbol[usize::from(tile.symbol)] = tile.height);
        let rises = self.rises.iter().chain(std::iter::repeat(&0));
        let height = |(&cell, &rise): (&u8, &i32)| {
            of_symbol[usize::from(cell)].saturating_add_signed(rise).min(LARGEST_HEIGHT)
        };
        self.cells.iter().zip(rises).map(height).collect()
    }

    /// Gives each floor cell its entry of `heights`, if the cells of `format` are numbers.
    pub fn set_heights(&mut self, format: &Format, heights: &[u32]) {
        self.rises.clear();
        if format.bounds().heights.is_none() {
            return;
        }
        self.rises.resize(self.cells.len(), 0);
        let (floors, mut is_floor) = (Vec::from_iter(floors(format.rules())), [false; 256]);
        floors.iter().for_each(|tile| is_floor[usize::from(tile.symbol)] = true);
        for ((cell, rise), &height) in self.cells.iter_mut().zip(&mut self.rises).zip(heights) {
            if is_floor[usize::from(*cell)]
                && let Some(parts) = split(floors.iter().copied(), height.min(LARGEST_HEIGHT))
            {
                (*cell, *rise) = parts;
            }
        }
        if self.rises.iter().all(|&rise| rise == 0) {
            self.rises.clear();
        }
    }

    /// Appends a symbol and its rise.
    #[inline]
    pub(super) fn push(&mut self, (symbol, rise): (u8, i32)) {
        if rise != 0 || !self.rises.is_empty() {
            self.rises.resize(self.cells.len(), 0);
            self.rises.push(rise);
        }
        self.cells.push(symbol);
    }

    /// Appends the cells of a row, which is counted through all layers.
    pub(super) fn write_row(&self, format: &Format, row: usize, between: &str, text: &mut String) {
        for index in row * self.shape.cols..(row + 1) * self.shape.cols {
            match format.layout().word(self.cells[index]) {
                _ if !self.rises.is_empty() => text.push_str(&self.spelling(format, index)),
                Some(word) => text.push_str(word),
                None => text.push(self.cells[index].into()),
            }
            text.push_str(between);
        }
        text.truncate(text.len() - between.len());
    }

    /// The number or the word that the input shows for cell `index`.
    pub fn spelling(&self, format: &Format, index: usize) -> String {
        match (self.rises.get(index), format.rules().tile(self.cells[index])) {
            (Some(&rise), Some(tile)) if rise != 0 => {
                tile.height.saturating_add_signed(rise).to_string()
            }
            _ => format.layout().spelling(self.cells[index]),
        }
    }
}
