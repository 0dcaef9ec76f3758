//! Ctrl-C, SIGTERM and SIGHUP ask the work to stop, so that it can report and clean up.

use std::sync::atomic::{AtomicBool, Ordering};

use mazeproof_solver::Budget;

static STOP: AtomicBool = AtomicBool::new(false);

/// Call once the input is read: until then, Ctrl-C should simply end the process.
pub(crate) fn listen() {
    // Without a handler Ctrl-C still ends the run, only less tidily.
    let _ = ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed));
}

pub(crate) fn requested() -> bool {
    STOP.load(Ordering::Relaxed)
}

/// A budget that only an interruption ends.
pub(crate) fn budget() -> Budget {
    Budget::unlimited().with_stop_flag(&STOP)
}
