//! Cases, faults, suites and shrinking for every built-in format and for some odd ones.

mod covering;
mod extremes;
mod faults;
mod formats;
mod generating;
mod shrinking;
mod slopes;
mod threads;
mod trails;
