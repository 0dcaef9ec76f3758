//! Planted faults: models of wrong programs, which show that the tests can fail.
//!
//! A fault is one constant in the file of its subject and one line of [`ALL`]. Programs with the
//! same fault differ in details, such as the order of their moves, so a fault has a variant for
//! each that matters. It tells from a format's features how many it has there, which is 0 where
//! no legal case could show it.

mod allowances;
mod backtracking;
mod costs;
mod earlier_cases;
mod ends;
mod fault;
mod features;
mod fire;
mod grid;
mod heights;
mod jumps;
mod keys;
mod moves;
mod paths;
mod pruning;
mod queues;
mod regions;
mod run;
mod search;
mod signs;
mod symbols;
mod turns;

use std::cell::RefCell;

use mazeproof_solver::problem::{Ask, Format, Problem, Rules, Value};

pub use fault::Fault;
use run::Run;
pub use signs::Device;

/// Of two that answer alike, the plainer comes first.
const ALL: &[Fault] = &[
    ends::NEVER_FINDS_A_WAY,
    pruning::ROWS_SQUARED,
    pruning::CELL_COUNT_OFF_BY_ONE,
    pruning::MANHATTAN_OFF_BY_ONE,
    pruning::DOOR_ROW_FOR_COLUMN,
    pruning::DISTANCE_BOUND_REVERSED,
    ends::NO_WAY_UNNOTICED,
    costs::CONSTANT_NOT_ADDED,
    ends::EQUAL_ENDS_MISSED,
    ends::START_NOT_COUNTED,
    ends::FIRST_START_ONLY,
    ends::FIRST_DOOR_ONLY,
    ends::WALL_ON_DOOR_IGNORED,
    ends::WALL_ON_START_MISJUDGED,
    regions::LONE_CELL_MISSED,
    regions::NO_REGION_MISCOUNTED,
    regions::SIZE_CARRIED_OVER,
    regions::SIZES_OUT_OF_ORDER,
    paths::CELLS_LEFT_OUT,
    paths::NOT_THE_LONGEST,
    paths::SHORTER_PATHS_COUNT,
    paths::NO_GAPS,
    paths::START_NEVER_MARKED,
    backtracking::THROUGH_THE_DOOR,
    paths::REVISITS_ALLOWED,
    paths::SHORTEST_ONLY,
    backtracking::NEVER_UNMARKS,
    backtracking::BOUND_ENDS_SEARCH,
    backtracking::PRUNING_LEAVES_MARK,
    pruning::BROKEN_DISTANCE,
    paths::LENGTH_OFF_BY_ONE,
    backtracking::NARROW_MASK,
    backtracking::MEMO_IGNORES_VISITED,
    backtracking::NODE_BUDGET,
    allowances::EXACT_DEADLINE,
    backtracking::DFS_FOR_SHORTEST,
    queues::COUNTS_QUEUE_POPS,
    allowances::STRICT_DEADLINE,
    allowances::LATE_DEADLINE,
    allowances::IGNORES_DEADLINE,
    allowances::UNREACHABLE_IN_TIME,
    allowances::BUDGET_ONE_SHORT,
    allowances::BUDGET_ONE_OVER,
    allowances::FUSE_ONE_SHORT,
    allowances::FUSE_ONE_OVER,
    symbols::IGNORES_WALLS,
    moves::MISSING_MOVE,
    moves::DIAGONAL_MOVES,
    moves::EDGES_WRAP,
    moves::JUMPS_ARE_BLOCKED,
    moves::BREAKS_STRAIGHT_THROUGH,
    keys::LOCKS_IGNORED,
    keys::KEY_USED_UP,
    keys::KEY_TOGGLED,
    keys::HELD_KEY_BLOCKS,
    keys::ANY_KEY_OPENS,
    jumps::PORTALS_OPTIONAL,
    jumps::PORTALS_FORCED,
    jumps::PORTALS_ONE_WAY,
    jumps::PORTAL_USED_ONCE,
    jumps::TWIN_IN_LINE_MISSED,
    jumps::LIFT_ONTO_ANYTHING,
    fire::FIRE_LATE,
    fire::FIRE_EARLY,
    fire::FIRST_FIRE_ONLY,
    fire::UNBURNT_LOOKS_BURNT,
    costs::CELL_COSTS_IGNORED,
    costs::END_COST_MISCOUNTED,
    costs::STEP_COST_OFF_BY_ONE,
    heights::END_HEIGHT_OFF_BY_ONE,
    heights::CONDITION_MISTYPED,
    heights::CONDITION_BOTH_WAYS,
    heights::COST_MISTYPED,
    heights::SUM_FOR_GREATEST,
    turns::FIRST_HEADING_WRONG,
    turns::TURNS_BACK,
    turns::RUN_OFF_BY_ONE,
    turns::STOPS_MID_RUN,
    symbols::SYMBOL_TAKEN_FOR_FLOOR,
    symbols::SYMBOL_TAKEN_FOR_WALL,
    queues::MARKS_IGNORE_STATE,
    queues::MARKS_BLUR_STATE,
    queues::PLAIN_QUEUE,
    queues::MARKS_ON_PUSH,
    queues::DEPTH_FIRST,
    grid::ROWS_COLS_SWAPPED,
    grid::COORDINATES_SWAPPED,
    grid::BOUNDS_SWAPPED,
    grid::BOUNDS_TOO_NARROW,
    grid::BOUNDS_TOO_WIDE,
    earlier_cases::STALE_FLOOR,
    earlier_cases::STALE_DOOR,
    earlier_cases::STALE_SUCCESS_FLAG,
    earlier_cases::STALE_ANSWER,
    earlier_cases::STALE_WALL_COUNT,
    earlier_cases::STALE_MARKS,
    allowances::DEPTH_LIMIT,
];

impl Fault {
    /// The faults that legal cases of `format` can show, as far as its rules tell. Of two that
    /// answer alike, the plainer comes first.
    pub fn of(format: &Format) -> Vec<Self> {
        if format.rules().ask == Ask::Reference {
            return Vec::new();
        }
        let question = features::maze_question(format);
        let fitted = ALL.iter().map(|&fault| {
            let maze_name = fault.maze_names.iter().find(|(kind, _)| Some(*kind) == question);
            Self {
                shown_name: maze_name.map_or(fault.name, |&(_, name)| name),
                variants: (fault.variants_for)(format),
                worse_variant: (fault.worse)(format),
                ..fault
            }
        });
        fitted.filter(|fault| fault.variants > 0).collect()
    }

    /// Every name that a fault has for some format.
    pub fn all_names() -> Vec<&'static str> {
        ALL.iter().flat_map(|fault| fault.names()).collect()
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.maze_names.iter().map(|&(_, name)| name))
    }

    /// The name on the command line.
    #[expect(clippy::misnamed_getters, reason = "the name depends on the format")]
    pub fn name(self) -> &'static str {
        self.shown_name
    }

    /// Whether it has this name for some format.
    pub fn is_called(self, name: &str) -> bool {
        self.names().any(|own| own == name)
    }

    /// What goes wrong, in a few words.
    pub fn about(self) -> &'static str {
        self.about
    }

    /// How many ways of writing the faulty program are modelled.
    pub fn variants(self) -> usize {
        self.variants
    }

    /// Whether [`Self::about`] is true of `variant`. A suite must kill the others too, but a
    /// program that answers like one of those should not be told that this is its fault.
    pub fn is_described(self, variant: usize) -> bool {
        self.worse_variant != Some(variant)
    }

    /// If a problem package has a program with this fault: the stem of its file, and the rules that
    /// it follows in place of `rules`. These never ask for simple paths, which could take a wrong
    /// program so long that its verdict is a time-out.
    pub fn exported(self, rules: &Rules) -> Option<(&'static str, Rules)> {
        let ((stem, change), mut rules) = (self.exported?, rules.clone());
        change(&mut rules);
        paths::take_length_for_deadline(&mut rules);
        (!rules.ask.tries_every_path()).then_some((stem, rules))
    }

    /// What a fresh run of one variant prints for a file of one format: a value for each case,
    /// or nothing where it would take too long, or where the format cannot show the fault.
    pub fn values(self, variant: usize, problems: &[Problem]) -> Vec<Option<Value>> {
        self.values_knowing(variant, problems, &[])
    }

    /// The same, but quicker for having the `right` values.
    pub fn values_knowing(
        self,
        variant: usize,
        problems: &[Problem],
        right: &[Value],
    ) -> Vec<Option<Value>> {
        let variants = problems.first().map_or(0, |first| (self.variants_for)(first.format()));
        let globals = &RefCell::default();
        let runs = problems.iter().enumerate().map(|(index, problem)| {
            let (earlier, known) = (&problems[..index], right.get(index));
            let variant = variant.checked_rem(variants)?;
            (self.model)(Run { problem, earlier, variant, known, globals })
        });
        runs.collect()
    }
}
