//! Schedules for tuning. Temperatures are in moves.

/// Prices have 16 bits after the point, so they cannot follow a lower temperature.
const COLDEST: f64 = 1e-4;

/// The temperature at which a branch-and-bound tree keeps its prices.
const WARM: f64 = 0.02;

/// A shorter cooling ends before momentum could pay.
const STAGES_FOR_MOMENTUM: usize = 16;
const STAGES_FOR_FLOWS: usize = 64;

const NEVER: usize = usize::MAX;

/// How to tune: in so many stages, whose temperatures fall evenly by ratio.
#[derive(Clone, Copy)]
pub(in crate::engines) struct Cooling {
    from: f64,
    to: f64,
    pub stages: usize,
    /// How much of its last change each price makes again. Updates are local, so without this a
    /// change needs a number of passes that grows with the square of the distance to spread.
    pub momentum: f64,
    /// After how many stages to look for broken cuts, each time: by merging, and by flows too.
    pub cuts_every: usize,
    pub flows_every: usize,
}

impl Cooling {
    /// From even prices to useful ones.
    pub const FIRST: Self = Self {
        from: 1.0,
        to: 0.01,
        stages: 6,
        momentum: 0.0,
        cuts_every: NEVER,
        flows_every: NEVER,
    };

    /// For prices that are tuned already. The smoothing leaves the bound too high in proportion to
    /// the last temperature, but only a slow cooling can follow it far down.
    pub fn with_cuts(stages: usize) -> Self {
        let count = stages as f64;
        let to = (0.05 / count).min(0.5 / (count * count)).max(COLDEST);
        let short = Self { from: 0.2, to, stages, cuts_every: 1, ..Self::FIRST };
        if stages < STAGES_FOR_MOMENTUM {
            return short;
        }
        let flows_every = if stages < STAGES_FOR_FLOWS { NEVER } else { 12 };
        Self { from: 0.1, momentum: 0.8, cuts_every: 2, flows_every, ..short }
    }

    /// Lets the prices settle after a branch, warm enough to move far.
    pub fn settling(stages: usize) -> Self {
        Self { from: WARM, to: WARM, stages, momentum: 0.7, cuts_every: 2, flows_every: 4 }
    }

    /// Takes settled prices to a tight bound.
    pub fn quench(stages: usize) -> Self {
        Self { to: 0.0005, cuts_every: 3, flows_every: NEVER, ..Self::settling(stages) }
    }

    /// Of a stage, counted from 1.
    pub fn temperature(&self, stage: usize) -> f64 {
        self.from * (self.to / self.from).powf(stage as f64 / self.stages as f64)
    }
}
