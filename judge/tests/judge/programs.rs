//! Builds the tests' programs. CI sets `MAZEPROOF_TEST_ALL`, and runs them all.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use mazeproof_judge::{Build, Interface, Program, ProgramLimits, Toolchain, Workplace};

pub const AMPLE_TIME: Duration = Duration::from_secs(60);

fn wants_all() -> bool {
    std::env::var_os("MAZEPROOF_TEST_ALL").is_some()
}

/// One in `step` of the items. In CI, all of them.
pub fn sample<T>(items: impl IntoIterator<Item = T>, step: usize) -> impl Iterator<Item = T> {
    items.into_iter().step_by(if wants_all() { 1 } else { step })
}

pub static NEVER: AtomicBool = AtomicBool::new(false);

pub fn workplace(folder: &Path) -> Workplace<'_> {
    Workplace { folder, stop: &NEVER }
}

/// Nothing if its compiler is missing, outside CI.
pub fn build(path: &Path, interface: &Interface, folder: &Path, megabytes: u32) -> Option<Build> {
    let limits = exact(AMPLE_TIME, megabytes);
    match Program::build(path, &Toolchain::default(), limits, interface, workplace(folder)) {
        Err(error) if !wants_all() && error.to_string().contains("is not on the PATH") => {
            // Not `eprintln!`, whose output the test harness hides when a test passes.
            std::io::stderr().write_all(format!("skipped: {error}\n").as_bytes()).unwrap();
            None
        }
        built => Some(built.unwrap()),
    }
}

/// As a judge sets them for compiled code.
pub fn exact(time: Duration, megabytes: u32) -> ProgramLimits {
    ProgramLimits {
        time,
        slowdown: 1,
        is_time_guessed: false,
        is_untimed: false,
        megabytes,
        sanitize: false,
        checks_bounds: false,
    }
}
