//! A format's symbols, sorted by what a drawing does with them, and where they may go.

use mazeproof_solver::problem::{End, Format, Kind, Place, Promise, Rules, Shape, Tile};

use super::trail::Trail;

/// What the cases of one format are drawn with.
#[derive(Clone, Debug)]
pub struct Palette {
    /// That format.
    pub format: Format,
    kinds: [Kind; 256],
    /// The cheapest floor.
    pub floor: u8,
    /// What a family's walls are drawn with: walls, or failing that the dearest or highest floor.
    pub(crate) obstacles: Vec<u8>,
    /// Each kind of symbol that is scattered over the walls and the floor, with its symbols.
    pub features: Vec<(Kind, Vec<u8>)>,
    /// What a rule of its own may follow.
    pub trails: Vec<Trail>,
    /// The width of the wall around each layer.
    pub margin: usize,
    /// Whether the border is all doors, which a promise keeps free of walls.
    pub(super) has_open_border: bool,
}

impl Palette {
    /// Sorts the symbols of `format`.
    pub fn new(format: &Format) -> Self {
        let (rules, mut kinds) = (format.rules(), [Kind::Floor; 256]);
        rules.tiles.iter().for_each(|tile| kinds[usize::from(tile.symbol)] = tile.kind);
        let sees_heights = u32::from(rules.has_expressions());
        let floors = || rules.tiles.iter().filter(|tile| tile.kind == Kind::Floor);
        let floor = floors()
            .min_by_key(|tile| (tile.cost, tile.height * sees_heights))
            .map_or(rules.floor(), |it| it.symbol);
        let mut obstacles: Vec<u8> =
            rules.symbols(Kind::Wall).chain(rules.symbols(Kind::Breakable)).collect();
        if obstacles.is_empty() {
            obstacles.extend(
                floors()
                    .max_by_key(|tile| (tile.cost, tile.height * sees_heights))
                    .map(|tile| tile.symbol),
            );
        }
        let layout = format.layout();
        if obstacles.is_empty() || (!layout.has_grid() && layout.listed_count().is_none()) {
            obstacles = vec![floor];
        }
        let mut features: Vec<(Kind, Vec<u8>)> = Vec::new();
        for tile in rules.tiles.iter().filter(|tile| tile.symbol != floor) {
            let is_placed_otherwise = matches!(
                tile.kind,
                Kind::Start | Kind::Door | Kind::Wall | Kind::Breakable | Kind::Lock { .. }
            );
            match features.iter_mut().find(|(kind, _)| *kind == tile.kind) {
                _ if is_placed_otherwise => {}
                Some((_, symbols)) => symbols.push(tile.symbol),
                None => features.push((tile.kind, vec![tile.symbol])),
            }
        }
        let margin = usize::from(format.promises().contains(&Promise::WalledBorder));
        let clears_doors = |it: &Promise| matches!(it, Promise::DoorFree | Promise::DoorPlain);
        let has_open_border =
            rules.door == End::Border && format.promises().iter().any(clears_doors);
        let trails = Trail::all(format);
        Self {
            format: format.clone(),
            kinds,
            floor,
            obstacles,
            features,
            trails,
            margin,
            has_open_border,
        }
    }

    /// Those of the format.
    pub fn rules(&self) -> &Rules {
        self.format.rules()
    }

    pub(crate) fn kind(&self, symbol: u8) -> Kind {
        self.kinds[usize::from(symbol)]
    }

    /// A wall that can be broken is one too.
    pub fn is_wall(&self, symbol: u8) -> bool {
        matches!(self.kind(symbol), Kind::Wall | Kind::Breakable)
    }

    /// Whether the cells differ by cost or height, and not by being walls.
    pub fn is_graded(&self) -> bool {
        self.rules().is_graded() || self.format.bounds().heights.is_some()
    }

    /// From the cheapest and lowest up.
    pub(super) fn floors(&self) -> Vec<&Tile> {
        let mut floors =
            Vec::from_iter(self.rules().tiles.iter().filter(|it| it.kind == Kind::Floor));
        floors.sort_by_key(|tile| (tile.cost, tile.height));
        floors
    }

    /// How many different floors a grid of `shape` may have. It is at least 1.
    pub fn level_count(&self, shape: Shape) -> usize {
        match self.format.bounds().heights.as_ref().map(|span| span.at(shape).into_inner()) {
            Some((low, high)) => high.saturating_sub(low) as usize + 1,
            None => self.rules().symbols(Kind::Floor).count().max(1),
        }
    }

    /// Whether the question is about regions.
    pub fn has_regions(&self) -> bool {
        self.rules().ask.is_about_regions()
    }

    /// The first of the obstacles.
    pub fn wall(&self) -> u8 {
        self.obstacles[0]
    }

    /// The locks that `key` opens.
    pub fn locks(&self, key: u8) -> Vec<u8> {
        self.rules().symbols(Kind::Lock { key }).collect()
    }

    /// Each key with the first lock that it opens.
    pub fn keys_with_locks(&self) -> Vec<[u8; 2]> {
        let with_lock = |key| Some([key, self.rules().symbols(Kind::Lock { key }).next()?]);
        self.rules().symbols(Kind::Key).filter_map(with_lock).collect()
    }

    /// How the format gives the ends of `kind`: [`Kind::Start`] or [`Kind::Door`].
    pub fn end(&self, kind: Kind) -> End {
        if kind == Kind::Start { self.rules().start } else { self.rules().door }
    }

    /// Whether the goal is the border, or lies beyond it.
    pub fn leaves_by_the_border(&self) -> bool {
        matches!(self.rules().door, End::Border | End::Outside)
    }

    /// The place nearest to `wanted` for an end of `kind`, as far as `shape` has one. Where the
    /// goal is the border or beyond, the door's place is a cell of the border.
    pub fn legal_place(&self, kind: Kind, shape: Shape, wanted: Place) -> Place {
        let (format, end, is_start) = (&self.format, self.end(kind), kind == Kind::Start);
        let promised_corner = format.promises().iter().find_map(|promise| match *promise {
            Promise::StartAt(corner) if is_start => Some(corner),
            Promise::DoorAt(corner) if !is_start => Some(corner),
            _ => None,
        });
        if let (End::Corner(corner), _) | (_, Some(corner)) = (end, promised_corner) {
            return shape.corner(corner);
        }
        let promises = |of_start, of_door| {
            format.promises().contains(if is_start { &of_start } else { &of_door })
        };
        let inside = |at: usize, size: usize| at.min(size.saturating_sub(2)).max(1).min(size - 1);
        let (bottom, right) = (shape.rows - 1, shape.cols - 1);
        let layer = wanted.layer.min(shape.layers - 1);
        let (mut row, mut col) = (wanted.row.min(bottom), wanted.col.min(right));
        if is_start && format.promises().contains(&Promise::StartOnLeft) {
            col = 0;
        } else if promises(Promise::StartOnBorder, Promise::DoorOnBorder)
            || matches!(end, End::Border | End::Outside)
        {
            if row.min(bottom - row) <= col.min(right - col) {
                row = if 2 * row <= bottom { 0 } else { bottom };
            } else {
                col = if 2 * col <= right { 0 } else { right };
            }
        } else if promises(Promise::StartInside, Promise::DoorInside)
            || self.margin > 0
            || (format.rules().door == End::Border
                && format.promises().contains(&Promise::EndsDiffer))
        {
            (row, col) = (inside(row, shape.rows), inside(col, shape.cols));
        }
        let is_in_corner = [0, bottom].contains(&row) && [0, right].contains(&col);
        if is_in_corner && promises(Promise::StartOffCorners, Promise::DoorOffCorners) {
            if shape.cols > 2 {
                col = inside(col, shape.cols);
            } else {
                row = inside(row, shape.rows);
            }
        }
        Place::new(layer, row, col)
    }
}
