//! What a walker may do and what is asked, as data. Nothing here turns a rule into moves: the
//! engine and any oracle do that separately. `docs/formats.md` gives the order of the effects.

use mazeproof_schema::{Corner, Total, Visit};

use super::expression::Expression;
use super::place::{Offset, Shape};

/// The rules of movement and the question. A clone may be altered and given to the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// What is asked.
    pub ask: Ask,
    /// Added to each cost that is given as an answer, after the deadline has been applied.
    pub add: i64,
    /// How a case gives its starts.
    pub start: End,
    /// How a case gives its doors.
    pub door: End,
    /// What each symbol is.
    pub tiles: Vec<Tile>,
    /// The moves. One offset may come twice, with another cost or budget.
    pub moves: Vec<Move>,
    /// How much of each budget a walk may spend. Less than 0 counts as 0.
    pub budgets: Vec<Amount>,
    /// The budget that entering a [`Kind::Breakable`] cell spends. Without one, it is a wall.
    pub breaks: Option<usize>,
    /// The budget that a turn spends.
    pub turns: Option<usize>,
    /// What a turn costs.
    pub turn_cost: u16,
    /// What turning back costs beyond a turn. Nothing if it is not allowed.
    pub turn_back: Option<u16>,
    /// The move that the first one is compared with.
    pub heading: Option<Offset>,
    /// The fewest moves in one direction before a turn or the end, and the most.
    pub straight: Option<[u16; 2]>,
    /// A move can be made only if this is not 0.
    pub move_if: Option<Expression>,
    /// Added to the cost of each move. Less than 0 counts as 0.
    pub move_cost: Option<Expression>,
    /// How the costs of the moves make that of a walk.
    pub total: Total,
    /// What a walk must have passed when it ends.
    pub visit: Option<Visit>,
    /// What a jump through a portal or a ride in a lift costs.
    pub jump_cost: u16,
    /// Whether a walk begins with the extra cost of its start cell.
    pub count_start: bool,
    /// Whether no walk begins on a [`Kind::Wall`]. Otherwise the walker may step off it.
    pub walled_start_fails: bool,
    /// The full fuse. Each move burns 1, and a move that would leave 0 cannot be made.
    pub fuse: Option<Amount>,
    /// The greatest cost that a walk may have. A strict deadline `t` is held as `t - 1`.
    pub deadline: Option<Amount>,
    /// How [`Kind::Fire`] cells spread.
    pub fire: Fire,
    /// Use only so many starts, in reading order. No description sets this; it models a mistake.
    pub most_starts: Option<usize>,
}

impl Rules {
    /// What `symbol` is.
    pub fn tile(&self, symbol: u8) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.symbol == symbol)
    }

    /// The symbols of `kind`, in the description's order.
    pub fn symbols(&self, kind: Kind) -> impl Iterator<Item = u8> + '_ {
        self.tiles.iter().filter(move |tile| tile.kind == kind).map(|tile| tile.symbol)
    }

    /// Whether some symbol is of `kind`.
    pub fn has(&self, kind: Kind) -> bool {
        self.symbols(kind).next().is_some()
    }

    /// The first symbol for floor. Every format has one.
    pub fn floor(&self) -> u8 {
        self.symbols(Kind::Floor).next().unwrap_or(b'.')
    }

    /// The first symbol for a wall, or failing that for a breakable one.
    pub fn wall(&self) -> Option<u8> {
        self.symbols(Kind::Wall).chain(self.symbols(Kind::Breakable)).next()
    }

    /// Whether there are portals or lifts.
    pub fn has_jumps(&self) -> bool {
        self.has(Kind::Portal) || self.has(Kind::OptionalPortal) || self.has(Kind::Lift)
    }

    /// Whether the direction of a move matters to the next one.
    pub fn minds_turns(&self) -> bool {
        self.turns.is_some()
            || self.turn_cost > 0
            || self.turn_back != Some(0)
            || self.straight.is_some()
    }

    /// Whether a grid of `shape` may have room for a longer run than `straight` allows.
    pub fn limits_runs_in(&self, shape: Shape) -> bool {
        let across = shape.longest_side().saturating_sub((self.door != End::Outside).into());
        self.straight.is_some_and(|[_, most]| usize::from(most) < across || self.has_jumps())
    }

    /// Whether some move depends on an expression.
    pub fn has_expressions(&self) -> bool {
        self.move_if.is_some() || self.move_cost.is_some()
    }

    /// Whether the cells differ by cost or height, and not by being walls.
    pub fn is_graded(&self) -> bool {
        self.has_expressions() || (self.wall().is_none() && self.symbols(Kind::Floor).count() > 2)
    }

    /// The start and then the door: how each is given, its kind and its name.
    pub fn ends(&self) -> [(End, Kind, &'static str); 2] {
        [(self.start, Kind::Start, "start"), (self.door, Kind::Door, "door")]
    }

    /// Rules with the same answers, if no cost matters under these. `size` is that of the budget
    /// number `budget`, and must not be below 0.
    ///
    /// A search can then minimise what is spent of that budget, with its size as the deadline. This
    /// takes the budget out of the state.
    pub fn with_budget_as_cost(&self, budget: usize, size: Amount) -> Option<Self> {
        if self.ask != Ask::Reachable || self.deadline.is_some() || self.has(Kind::Fire) {
            return None;
        }
        let cost_of = |spent: &mut Option<usize>| spent.take_if(|index| *index == budget).is_some();
        let mut rules = self.clone();
        for step in &mut rules.moves {
            step.cost = cost_of(&mut step.spends).into();
        }
        rules.turn_cost = cost_of(&mut rules.turns).into();
        let breaks_cost = cost_of(&mut rules.breaks);
        for tile in &mut rules.tiles {
            tile.cost = 0;
            if breaks_cost && tile.kind == Kind::Breakable {
                (tile.kind, tile.cost) = (Kind::Floor, 1);
            }
        }
        (rules.jump_cost, rules.count_start, rules.deadline) = (0, false, Some(size));
        (rules.turn_back, rules.move_cost, rules.total) =
            (rules.turn_back.map(|_| 0), None, Total::Sum);
        Some(rules)
    }
}

/// The question of every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// The least cost of a walk to a door, or no.
    Least,
    /// Whether some walk reaches a door.
    Reachable,
    /// Whether a path of exactly so many moves, with no cell twice, reaches the door.
    Exactly(Amount),
    /// How many paths with no cell twice reach the door, in so many moves if that is given.
    Paths(Option<Amount>),
    /// The most moves of a path to the door with no cell twice, or no.
    Longest,
    /// Something about the regions: the sets of cells that moves connect.
    Regions(Census),
    /// On how many cells a walk can end.
    Area,
    /// The least cost of a walk to each cell.
    Distances {
        /// The entry for a cell on which no walk ends.
        unreachable: i64,
        /// The entry instead, if that cell is a wall, breakable or not.
        wall: i64,
    },
    /// The greatest of those least costs, or 0 if there is no walk.
    Farthest,
    /// The same, but no if a cell is not reached that is neither wall, breakable nor fire.
    Fill,
    /// Something that only the user's reference program can answer.
    Reference,
}

impl Ask {
    /// Whether it is about paths with no cell twice, which programs find by backtracking.
    pub fn is_about_paths(self) -> bool {
        matches!(self, Self::Exactly(_) | Self::Paths(_) | Self::Longest)
    }

    /// Whether backtracking cannot stop at the first path.
    pub fn tries_every_path(self) -> bool {
        matches!(self, Self::Paths(_) | Self::Longest)
    }

    /// Whether it is about the sets of cells that moves connect.
    pub fn is_about_regions(self) -> bool {
        matches!(self, Self::Regions(_))
    }

    /// Whether the least costs of walks from the starts answer it.
    pub fn is_about_walks(self) -> bool {
        !self.is_about_paths() && !matches!(self, Self::Regions(_) | Self::Reference)
    }
}

/// What is asked of the regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Census {
    /// How many there are.
    Count,
    /// The cells of the largest, or 0 if there is none.
    Largest,
    /// Both, as a list.
    CountAndLargest,
    /// A list of their number and then their sizes, ascending.
    Sizes,
}

/// A constant, or one of a case's named numbers plus a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    /// The position among the named numbers.
    pub number: Option<usize>,
    /// The constant.
    pub plus: i64,
}

impl Amount {
    /// The amount in a case with these named numbers.
    pub fn of(self, numbers: &[u64]) -> i64 {
        let number = self.number.and_then(|index| numbers.get(index));
        self.plus.saturating_add_unsigned(number.copied().unwrap_or(0))
    }
}

/// How a case gives its starts, or its doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// There is none.
    Absent,
    /// The cells of [`Kind::Start`], or of [`Kind::Door`].
    Symbols {
        /// A case has one at least.
        required: bool,
        /// A case may have more than one.
        several: bool,
    },
    /// The input has its coordinates.
    Coordinates,
    /// It is in this corner.
    Corner(Corner),
    /// Each cell in the first or last row or column is a door.
    Border,
    /// There is no door cell. A walk may end wherever it has made its [`Rules::visit`].
    Anywhere,
    /// There is no door cell. The goal is a move that leaves the grid.
    Outside,
}

impl End {
    /// Exactly one cell with the symbol.
    pub const ONE_SYMBOL: Self = Self::Symbols { required: true, several: false };

    /// Whether every case has exactly one such cell.
    pub fn is_single(self) -> bool {
        matches!(self, Self::ONE_SYMBOL | Self::Coordinates | Self::Corner(_))
    }
}

/// The meaning of one symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Printable ASCII.
    pub symbol: u8,
    /// What such a cell does.
    pub kind: Kind,
    /// What entering it costs, beyond the move.
    pub cost: u16,
    /// What an expression takes it for. A cell that is a number may [rise](crate::Draft::rises) above it.
    pub height: u32,
}

impl Tile {
    /// Whether it is a wall, breakable or not.
    pub fn is_wall(&self) -> bool {
        matches!(self.kind, Kind::Wall | Kind::Breakable)
    }

    /// Whether it is floor or an end, with no extra cost.
    pub fn is_plain(&self) -> bool {
        self.cost == 0 && matches!(self.kind, Kind::Floor | Kind::Start | Kind::Door)
    }
}

/// What a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Floor on which a walk may begin.
    Start,
    /// Floor on which a walk may end.
    Door,
    /// Never entered.
    Wall,
    /// Nothing.
    Floor,
    /// Each entry spends 1 of [`Rules::breaks`].
    Breakable,
    /// Gives its key for good.
    Key,
    /// Entered only with a key.
    Lock {
        /// The symbol of that key.
        key: u8,
    },
    /// Entering forces a jump to the other cell with this symbol. If altered rules leave it without
    /// exactly one twin, it is floor.
    Portal,
    /// From here the walker may jump to any other cell with this symbol.
    OptionalPortal,
    /// Entering forces a ride to the same row and column of the other layer.
    Lift,
    /// Makes the fuse full again.
    Refill,
    /// Burns from the beginning, and is never entered.
    Fire,
    /// Has a rule that only a reference program knows. Under any other question it is floor.
    Other,
}

/// One way to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Where it lands. What lies between does not matter.
    pub offset: Offset,
    /// What it costs.
    pub cost: u16,
    /// The budget of which it spends 1.
    pub spends: Option<usize>,
}

impl Move {
    /// A move of cost 1 that spends nothing.
    pub fn new(offset: Offset) -> Self {
        Self { offset, cost: 1, spends: None }
    }
}

/// How fire spreads, once for each unit of cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fire {
    /// The cells that a burning cell lights, unless they are walls, breakable or not.
    pub spread: Vec<Offset>,
    /// Added to the time at which each cell catches fire.
    pub delay: i64,
    /// Whether doors neither burn nor pass the fire on.
    pub spares_doors: bool,
}
