//! Budgets that are spent in estimates of work, and not by the clock.

use std::cell::Cell;
use std::time::Duration;

/// What a run costs us.
pub(crate) const COST_OF_A_RUN: Duration = Duration::from_millis(2);

/// A program may take this many times its estimate before a budget ends by its CPU time.
pub(crate) const MAX_UNDERESTIMATE: u32 = 5;

/// A limit on the runs of one search. The program's real time counts only if it is far over the
/// estimates.
pub(crate) struct WorkBudget {
    estimated: Cell<Duration>,
    measured: Cell<Duration>,
}

impl WorkBudget {
    pub(crate) fn new(time: Duration) -> Self {
        Self { estimated: time.into(), measured: (time * MAX_UNDERESTIMATE).into() }
    }

    pub(crate) fn spend(&self, estimated: Duration, measured: Duration) {
        self.estimated.set(self.estimated.get().saturating_sub(estimated));
        self.measured.set(self.measured.get().saturating_sub(measured));
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.estimated.get().is_zero() || self.measured.get().is_zero()
    }
}
