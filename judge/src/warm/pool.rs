//! The hosts that a program has running.

use std::sync::atomic::AtomicU64;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::process::Resident;
use crate::scratch::Scratch;

/// The idle hosts of one program, and how they have done.
#[derive(Default)]
pub(crate) struct Hosts {
    idle: Mutex<Vec<Host>>,
    pub(crate) runs: AtomicU64,
    pub(crate) spoilt: AtomicU64,
}

pub(crate) struct Host {
    pub(crate) resident: Resident,
    pub(crate) scratch: Scratch,
}

impl Hosts {
    pub(crate) fn idle(&self) -> MutexGuard<'_, Vec<Host>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
