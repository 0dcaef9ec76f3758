//! The states of one case under some rules, laid out for a fast search.

use mazeproof_problem::{Kind, Move, Offset, Place, Problem, Rules, Total, Visit};

use super::Unsolved;
use super::board::{Board, DOOR};
use super::counters::{Counter, Packer};
use super::fire::{Kindling, is_unburnt};
use super::labels::Cost;
use super::relief::Relief;
use super::terrain::{Effect, Terrain, portal_cells, terrain};

/// Where a walker is, and all that it carries: keys, what it has spent, its fuse and its heading.
/// It has a meaning only in the [`StateSpace`] that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Situation {
    pub(super) cell: u32,
    pub(super) state: u32,
}

/// Moves that differ only in where they land.
pub(super) struct Step {
    pub(super) deltas: Vec<u32>,
    pub(super) offsets: Vec<Offset>,
    pub(super) cost: Cost,
    pub(super) budget: Counter,
    /// The heading field after this step. It is 0 before the first, and where turns are free.
    pub(super) heading: u32,
    /// The field before it, if it turns back.
    pub(super) opposite: u32,
}

/// The graph that the engine searches, for tools that model other searches of it.
pub struct StateSpace {
    pub(super) board: Board,
    /// By the byte of a cell of the board.
    pub(super) terrain: [Terrain; 256],
    pub(super) steps: Vec<Step>,
    /// By symbol, the cells of each portal.
    pub(super) portals: Vec<Vec<u32>>,
    /// The fire at its beginning, until it is turned into `burning_times`. These are empty before.
    pub(super) fire: Option<Kindling>,
    pub(super) burning_times: Vec<u32>,
    pub(super) breaks: Counter,
    pub(super) turns: Counter,
    /// Counts the moves since the fuse was full.
    pub(super) fuse: Counter,
    pub(super) heading_mask: u32,
    /// Counts the moves since the last turn.
    pub(super) run: Counter,
    /// Otherwise no run can be too long, and that counter stays full once a run is long enough.
    pub(super) limits_runs: bool,
    /// That field after the shortest run, before a turn or the end.
    pub(super) shortest_run: u32,
    /// The keys that a walk must end with.
    pub(super) wanted_keys: u32,
    pub(super) relief: Option<Relief>,
    pub(super) total: Total,
    pub(super) turn_back: Option<Cost>,
    pub(super) turn_cost: Cost,
    pub(super) jump_cost: Cost,
    pub(super) deadline: Cost,
    /// One more than the highest state.
    pub(super) words: usize,
    /// Whether a step may spend, turn or burn.
    pub(super) counts_steps: bool,
    starts: Vec<(Situation, Cost)>,
}

impl StateSpace {
    /// The states of `problem` under `rules`, whatever these ask.
    pub fn new(rules: &Rules, problem: &Problem) -> Result<Self, Unsolved> {
        Self::with_the_fire_untimed(rules, problem).map(Self::with_the_fire_timed)
    }

    pub(super) fn with_the_fire_timed(mut self) -> Self {
        if let Some(fire) = self.fire.take() {
            self.burning_times = fire.kindled(&self.board).burning_times();
            self.starts.retain(|&(start, cost)| is_unburnt(&self.burning_times, start.cell, cost));
        }
        self
    }

    /// Its successors take no notice of the fire.
    pub(super) fn with_the_fire_untimed(
        rules: &Rules,
        problem: &Problem,
    ) -> Result<Self, Unsolved> {
        let mut present = [false; 256];
        if rules.beyond_plain_walls().is_some() {
            problem.cells().iter().for_each(|&cell| present[usize::from(cell)] = true);
        }
        let occurs = |kind| rules.symbols(kind).any(|symbol| present[usize::from(symbol)]);
        let burns = occurs(Kind::Fire);
        let spread = if burns { &rules.fire.spread[..] } else { &[] };
        let offsets = rules.moves.iter().map(|step| step.offset);
        let board = Board::new(problem, offsets.clone().chain(spread.iter().copied()))?;
        let portals = portal_cells(rules, &board, &present);
        let mut packer = Packer::new(problem.cells().len(), board.cells.len());
        let terrain = terrain(rules, &present, &portals, &mut packer)?;

        let tracks_heading = rules.minds_turns();
        let mut headings: Vec<Offset> = offsets.filter(|_| tracks_heading).collect();
        headings.sort_unstable();
        headings.dedup();
        let heading = packer.counter(headings.len())?;
        let field =
            |offset| headings.binary_search(&offset).map_or(0, |at| at as u32 + 1) * heading.one;
        let limits_runs = rules.limits_runs_in(problem.shape());
        let run = rules.straight.map_or(Ok(Counter::UNLIMITED), |[fewest, most]| {
            packer.counter(if limits_runs { most } else { fewest.min(most) }.into())
        })?;
        let keys =
            terrain.iter().filter(|it| it.effect == Effect::Give).fold(0, |all, it| all | it.key);

        // Cutting a loop out of a walk never hurts, so some best walk repeats no state. A fuse or
        // a budget that such a walk cannot use up needs no counter.
        let fuse = match rules.fuse.map(|fuse| at_least_zero(fuse.of(problem.numbers()))) {
            Some(full) if full <= packer.states + 1 => packer.counter(full.saturating_sub(1))?,
            _ => Counter::UNLIMITED,
        };
        let ample = MAX_SPENT_IN_A_STEP * packer.states;
        let breaks = rules.breaks.filter(|_| occurs(Kind::Breakable));
        let mut budgets = vec![Counter::UNLIMITED; rules.budgets.len()];
        for (index, amount) in rules.budgets.iter().enumerate() {
            let mut spenders =
                rules.moves.iter().map(|step| step.spends).chain([rules.turns, breaks]);
            let most = at_least_zero(amount.of(problem.numbers()));
            if most < ample && spenders.any(|spent| spent == Some(index)) {
                budgets[index] = packer.counter(most)?;
            }
        }
        let budget = |index: Option<usize>| {
            index.and_then(|index| budgets.get(index).copied()).unwrap_or(Counter::UNLIMITED)
        };
        let are_alike =
            |a: &Move, b: &Move| !tracks_heading && (a.cost, a.spends) == (b.cost, b.spends);
        let steps = rules.moves.chunk_by(are_alike).map(|moves| Step {
            deltas: moves.iter().map(|step| board.delta(step.offset)).collect(),
            cost: moves[0].cost.into(),
            budget: budget(moves[0].spends),
            offsets: moves.iter().map(|step| step.offset).collect(),
            heading: field(moves[0].offset),
            opposite: field(moves[0].offset.opposite()),
        });
        let deadline = rules.deadline.map_or(i64::MAX, |deadline| deadline.of(problem.numbers()));
        let mut space = Self {
            steps: steps.collect(),
            fire: burns.then(|| Kindling::new(&board, rules)),
            burning_times: Vec::new(),
            relief: Relief::of(rules, problem, &board),
            board,
            terrain,
            portals,
            breaks: budget(breaks),
            turns: budget(rules.turns),
            fuse,
            heading_mask: heading.mask,
            run,
            limits_runs,
            shortest_run: rules.straight.map_or(0, |[fewest, most]| run.at(fewest.min(most))),
            wanted_keys: if rules.visit == Some(Visit::Keys) { keys } else { 0 },
            total: rules.total,
            turn_back: rules.turn_back.map(Cost::from),
            turn_cost: rules.turn_cost.into(),
            jump_cost: rules.jump_cost.into(),
            deadline: deadline.max(0).unsigned_abs(),
            words: packer.words(),
            counts_steps: tracks_heading
                || rules.fuse.is_some()
                || rules.moves.iter().any(|step| step.spends.is_some()),
            starts: Vec::new(),
        };
        if deadline >= 0 {
            let starts = problem.starts().iter().take(rules.most_starts.unwrap_or(usize::MAX));
            space.starts = starts
                .filter_map(|&start| space.begin(rules, start, rules.heading.map_or(0, field)))
                .collect();
        }
        Ok(space)
    }

    fn begin(&self, rules: &Rules, start: Place, heading: u32) -> Option<(Situation, Cost)> {
        let cell = self.board.cell(start);
        let terrain = self.terrain_at(cell);
        let kind = rules.tile(self.board.cells[cell as usize] & !DOOR).map(|tile| tile.kind);
        let fails =
            kind == Some(Kind::Fire) || (kind == Some(Kind::Wall) && rules.walled_start_fails);
        let state = heading | if terrain.effect == Effect::Give { terrain.key } else { 0 };
        let more = self.relief.as_ref().map_or(0, |it| it.cost([cell; 2], Offset::new(0, 0, 0)));
        let cost = if rules.count_start { Cost::from(terrain.cost) + more } else { 0 };
        (!fails && self.is_in_time(cell, cost)).then_some((Situation { cell, state }, cost))
    }

    /// Where a walk may begin, each with the cost that it begins with.
    pub fn starts(&self) -> &[(Situation, Cost)] {
        &self.starts
    }

    /// Where the walker is; nothing once it has left the grid.
    pub fn place(&self, situation: Situation) -> Option<Place> {
        self.board.place(situation.cell)
    }

    /// Whether a walk may end so.
    pub fn is_goal(&self, situation: Situation) -> bool {
        let byte = self.board.cells.get(situation.cell as usize);
        byte.is_some_and(|&byte| self.terrain[usize::from(byte)].is_goal)
            && situation.state & self.wanted_keys == self.wanted_keys
            && self.has_run_enough(situation.state)
    }

    /// Whether a walker may turn or stop. It may before its first move.
    #[inline(always)]
    pub(super) fn has_run_enough(&self, state: u32) -> bool {
        !(1..self.shortest_run).contains(&(state & self.run.mask))
    }

    /// Whether a move adds the same from every cell, so that many walkers can make it together.
    pub(super) fn moves_alike(&self) -> bool {
        self.relief.is_none() && self.total == Total::Sum
    }

    /// Whether an expression can make a step as dear as it likes.
    pub(super) fn has_unbounded_steps(&self) -> bool {
        self.relief.as_ref().is_some_and(Relief::has_a_cost)
    }

    #[inline]
    pub(super) fn terrain_at(&self, cell: u32) -> &Terrain {
        &self.terrain[usize::from(self.board.cells[cell as usize])]
    }

    /// Whether a walker may be on `cell` at `cost`, as far as the deadline and the fire go.
    #[inline]
    pub(super) fn is_in_time(&self, cell: u32, cost: Cost) -> bool {
        cost <= self.deadline && is_unburnt(&self.burning_times, cell, cost)
    }
}

/// The move, the turn and the broken wall may share one budget.
const MAX_SPENT_IN_A_STEP: usize = 3;

fn at_least_zero(amount: i64) -> usize {
    usize::try_from(amount.max(0)).unwrap_or(usize::MAX)
}
