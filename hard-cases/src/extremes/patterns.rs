//! Grids that push one thing as far as a statement allows.

use mazeproof_fuzz_gen::Rng;
use mazeproof_fuzz_gen::drawing::{Canvas, Palette, dig, dig_route};
use mazeproof_solver::Cell;
use mazeproof_solver::problem::{End, Kind, Place, Shape};

use super::corridors::{self, keys_and_locks, straight_way};
use super::frame::{Frame, View};
use super::slopes;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pattern {
    /// No wall, and the ends as far apart as can be.
    Open,
    /// No wall, and the ends in two corners of one side.
    Across,
    /// No wall, and the ends side by side in a corner.
    Beside,
    /// As many cells as no move joins, for the most regions. With four moves it is a chessboard.
    Islands,
    /// All wall.
    Solid,
    /// All wall but for the border.
    Ring,
    /// No wall but for the border.
    Basin,
    /// No wall, and the start in the middle.
    Central,
    /// An H-tree, where a search has its widest front: it reaches all the leaves at once.
    Branching,
    /// The longest corridor.
    Snake,
    /// A corridor that is this much longer than the highest time or number of turns allows.
    Deadline(usize),
    /// Open, with every key, but with the door walled in: a search visits every state.
    Sealed,
    /// As many symbols of this kind as fit, all the same or each in turn.
    Crowded { kind: Kind, is_mixed: bool },
    /// Starts, doors or fires all along one side. A search from each in turn improves most cells anew.
    Lined(Kind),
    /// A corridor that passes every key, and then every lock, with refills all along.
    Gauntlet,
    /// The corridor that costs most.
    Dearest,
    /// The corridor with the most turns. A search that sweeps the grid needs a sweep for every few.
    Zigzag,
    /// The same with only one opening in the border, which a rule that we do not know may take for the way out.
    Cave,
    /// A corridor that can be walked with a turn at every move, as a rule that we do not know may demand.
    Staircase,
    /// A corridor in which a fire comes from the other end, and is first at the door.
    HeadOn,
    /// An open room whose numbers fall or rise from the start on.
    Slope { falls: bool },
    /// The longest corridor whose numbers do so.
    Incline { falls: bool },
    /// The longest corridor of the second lowest number, among the lowest.
    Ridge,
    /// The longest way with that one of the palette's trails.
    Trail(usize),
}

impl Pattern {
    pub(super) fn draw<'a>(self, palette: &'a Palette, view: View, rng: &mut Rng) -> Canvas<'a> {
        match self {
            Self::Snake => return corridors::plain(palette, view),
            Self::Deadline(extra) => return corridors::past_the_deadline(palette, view, extra),
            Self::Gauntlet => return corridors::gauntlet(palette, view),
            Self::Dearest => return corridors::dearest(palette, view),
            Self::Zigzag => return corridors::zigzag(palette, view.shape),
            Self::Cave => return corridors::cave(palette, view),
            Self::Staircase => return corridors::staircase(palette, view),
            Self::HeadOn => return corridors::head_on(palette, view),
            Self::Trail(which) => {
                return corridors::trail(palette, view.shape, &palette.trails[which]);
            }
            Self::Ridge => return slopes::ridge(palette, view.shape),
            Self::Slope { falls } => return slopes::slope(palette, view.shape, falls),
            Self::Incline { falls } => return slopes::incline(palette, view.shape, falls, rng),
            _ => {}
        }
        let shape = view.shape;
        let frame = Frame::new(shape.rows, shape.cols, view.symmetry);
        let at = |layer, row, col| Place { layer, ..frame.place(Cell::new(row, col)).into() };
        let mut start = at(0, 0, 0);
        let door = match self {
            Self::Across => at(0, 0, frame.cols - 1),
            Self::Beside => at(0, 0, 1.min(frame.cols - 1)),
            _ => at(shape.layers - 1, frame.rows - 1, frame.cols - 1),
        };
        if matches!(self, Self::Central | Self::Branching) || palette.leaves_by_the_border() {
            start = at(shape.layers / 2, frame.rows / 2, frame.cols / 2);
        } else if palette.rules().door == End::Absent {
            start = door;
        }
        let islands = if self == Self::Islands { islands(palette, shape) } else { Vec::new() };
        let is_wall = |place: Place| match self {
            Self::Ring => !shape.is_on_border(place),
            Self::Basin => shape.is_on_border(place),
            Self::Islands => !islands[shape.index(place)],
            other => matches!(other, Self::Solid | Self::Branching),
        };
        let symbol = |place| if is_wall(place) { palette.wall() } else { palette.floor };
        let mut canvas = Canvas::new(palette, shape, symbol);
        canvas.put_ends(start, door);
        match self {
            Self::Sealed => seal(&mut canvas, rng),
            Self::Crowded { kind, is_mixed } => crowd(&mut canvas, kind, is_mixed),
            Self::Lined(kind) => line(&mut canvas, kind),
            Self::Branching => h_tree(&mut canvas),
            _ => {}
        }
        canvas
    }
}

/// For each cell, whether it is in the greedy independent set of the moves.
fn islands(palette: &Palette, shape: Shape) -> Vec<bool> {
    let offsets = palette.rules().moves.iter().flat_map(|it| [it.offset, it.offset.opposite()]);
    // If every move changes colour, a chessboard has more.
    let colours = 1 + usize::from(offsets.clone().all(|it| (it.layer + it.row + it.col) % 2 != 0));
    let mut is_an_island = vec![false; shape.cell_count()];
    for place in shape.places().filter(|it| (it.layer + it.row + it.col) % colours == 0) {
        let mut joined = offsets.clone().filter_map(|it| shape.shifted(place, it));
        is_an_island[shape.index(place)] = !joined.any(|it| is_an_island[shape.index(it)]);
    }
    is_an_island
}

/// A start that cannot move reaches the root along the edge.
fn h_tree(canvas: &mut Canvas<'_>) {
    let (shape, start) = (canvas.draft.shape, canvas.draft.start);
    let root = Place::new(shape.layers / 2, (shape.rows - 1) / 2, (shape.cols - 1) / 2);
    branch(canvas, root, root.row.min(root.col).saturating_sub(2));
    dig(canvas, &straight_way(shape, root, start));
    dig_route(canvas);
}

/// Digs an H in the square around `centre`, with the same at each of its tips. The leaves are rooms.
fn branch(canvas: &mut Canvas<'_>, centre: Place, radius: usize) {
    let shape = canvas.draft.shape;
    let mut open = |centre: Place, down: usize, across: usize| {
        for row in centre.row - down..=centre.row + down {
            let cols = centre.col - across..=centre.col + across;
            dig(canvas, &Vec::from_iter(cols.map(|col| shape.index(Place { row, col, ..centre }))));
        }
    };
    if radius < 4 {
        return open(centre, radius, radius);
    }
    let arm = radius / 2 + 1;
    let [rows, cols] = [centre.row, centre.col].map(|at| [at - arm, at + arm]);
    open(centre, 0, arm);
    cols.into_iter().for_each(|col| open(Place { col, ..centre }, arm, 0));
    for (row, col) in rows.into_iter().flat_map(|row| cols.map(|col| (row, col))) {
        branch(canvas, Place { row, col, ..centre }, arm - 2);
    }
}

fn seal(canvas: &mut Canvas<'_>, rng: &mut Rng) {
    let (palette, shape, door) = (canvas.palette, canvas.draft.shape, canvas.draft.door);
    let rules = palette.rules();
    let reach = rules.moves.iter().map(|it| it.offset.reach()).max();
    let breaks = rules.breaks.filter(|_| !rules.has(Kind::Wall)).map(|it| rules.budgets[it]);
    let breaks = breaks.map_or(0, |budget| budget.of(&canvas.draft.numbers).clamp(0, 1 << 20));
    let thickness = reach.unwrap_or(1) * (breaks as usize + 1);
    for (index, Place { layer, row, col }) in shape.places().enumerate() {
        let apart =
            layer.abs_diff(door.layer).max(row.abs_diff(door.row)).max(col.abs_diff(door.col));
        let is_seal = match palette.leaves_by_the_border() {
            true => shape.is_on_border(Place { layer, row, col }),
            false => apart <= thickness,
        };
        if is_seal && canvas.is_spare(index) {
            canvas.draft.cells[index] = palette.wall();
        }
    }
    for symbol in keys_and_locks(canvas).into_iter().flatten() {
        let is_floor = |&cell: &usize| canvas.draft.cells[cell] == palette.floor;
        if let Some(cell) = canvas.any_spare(rng).filter(is_floor) {
            canvas.draft.cells[cell] = symbol;
        }
    }
}

/// The side is the one that is farthest from the other end.
fn line(canvas: &mut Canvas<'_>, kind: Kind) {
    let (palette, shape) = (canvas.palette, canvas.draft.shape);
    let Some(symbol) = palette.rules().symbols(kind).next() else { return };
    let other = if kind == Kind::Start { canvas.draft.door } else { canvas.draft.start };
    let inset = palette.margin.min((shape.rows - 1) / 2);
    let row = if 2 * other.row < shape.rows { shape.rows - 1 - inset } else { inset };
    for place in (0..shape.cols).map(|col| Place::new(0, row, col)) {
        if canvas.is_spare(shape.index(place)) && may_stand(palette, kind, shape, place) {
            canvas.draft.cells[shape.index(place)] = symbol;
        }
    }
}

fn may_stand(palette: &Palette, kind: Kind, shape: Shape, place: Place) -> bool {
    !matches!(kind, Kind::Start | Kind::Door) || palette.legal_place(kind, shape, place) == place
}

/// Fills the grid but for a gap, so that the answer is not trivial.
fn crowd(canvas: &mut Canvas<'_>, kind: Kind, is_mixed: bool) {
    let (palette, shape) = (canvas.palette, canvas.draft.shape);
    let mut symbols: Vec<u8> = match kind {
        Kind::Key => keys_and_locks(canvas).into_iter().flatten().collect(),
        _ => palette.rules().symbols(kind).filter(|&it| it != palette.floor).collect(),
    };
    if !is_mixed {
        symbols.drain(..symbols.len().saturating_sub(1));
    }
    let gap = match kind {
        Kind::Start | Kind::Door => (shape.rows + shape.cols) / 8,
        Kind::Fire => (shape.rows + shape.cols) / 16,
        _ => 0,
    };
    let mut turns = symbols.iter().cycle();
    if kind == Kind::Portal {
        let spare: Vec<usize> = (0..shape.cell_count()).filter(|&it| canvas.is_spare(it)).collect();
        let spaced = spare.iter().step_by((spare.len() / (2 * symbols.len()).max(1)).max(1));
        return spaced.zip(turns).for_each(|(&cell, &symbol)| canvas.draft.cells[cell] = symbol);
    }
    if kind == Kind::Fire && palette.leaves_by_the_border() {
        canvas.lift_ends();
        let near_the_end = Place::new(0, shape.rows - 1 - gap.min(shape.rows) / 4, shape.cols / 2);
        canvas.put_ends(near_the_end, near_the_end);
    }
    let centre = if kind == Kind::Start { canvas.draft.door } else { canvas.draft.start };
    for (index, place) in shape.places().enumerate() {
        if may_stand(palette, kind, shape, place)
            && place.cell().manhattan(centre.cell()) > gap
            && canvas.is_spare(index)
            && let Some(&symbol) = turns.next()
        {
            canvas.draft.cells[index] = symbol;
        }
    }
}
