//! Ctrl-C and SIGTERM ask the work to stop, so that it can report and clean up. SIGHUP is left
//! alone, so that `nohup` works.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use mazeproof_solver::Budget;
use signal_hook::consts::{SIGINT, SIGTERM};

static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Call once the input is read: until then, Ctrl-C should simply end the process.
pub(crate) fn listen() {
    for signal in [SIGINT, SIGTERM] {
        // Without a handler the signal still ends the run, only less tidily.
        let _ = signal_hook::flag::register(signal, Arc::clone(&STOP));
    }
}

pub(crate) fn requested() -> bool {
    STOP.load(Ordering::Relaxed)
}

/// A budget that only an interruption ends.
pub(crate) fn budget() -> Budget {
    Budget::unlimited().with_stop_flag(&STOP)
}
