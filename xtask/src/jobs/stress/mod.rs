//! Hunts for a file that a program gets wrong: plan, run, shrink, certify, name the bug.

mod coverage;
mod failure;
mod feeder;
mod leniency;
mod obstacle;
mod pace;
mod plan;
pub(crate) mod probes;
mod reduce;
mod result;
mod saved;
mod settings;
mod stages;
mod suspects;
pub(crate) mod trial;
mod whole;

pub(crate) use coverage::Coverage;
pub(crate) use failure::Failure;
pub(crate) use obstacle::Obstacle;
pub(crate) use result::HuntResult;
pub(crate) use saved::save;
pub(crate) use settings::{DEFAULT_DURATION, Settings};
pub(crate) use whole::{hunt, stress};
