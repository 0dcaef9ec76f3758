//! Groups the picks of a pool, and the large and slow cases, into the files of a suite.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use mazeproof_fuzz_gen::Rng;
use mazeproof_solver::problem::Problem;

use super::aspect::pick_greedily;
use super::fairness::Fairness;
use super::{Cover, Plan, PlannedFile, Tier};
use crate::extremes::cases_at_limits;

/// With the sample, the late paths and the wrong parities, these stay below [`super::MAX_CASES`].
const SINGLE_CASES: usize = 196;
const SEQUENCES: usize = 20;
const CASES_PER_FILE: usize = 25;
const SEQUENCES_PER_FILE: usize = 4;
const SPARE_CASES: usize = 96;

/// Where a file holds few cases, the number of files is what must stay small.
const MAX_FILES: usize = 80;

impl Cover<'_> {
    /// The files of `tier`, for a judge that allows `time_limit` for each.
    pub fn plan(&self, tier: Tier, time_limit: Duration) -> Plan {
        let Self { format, pool, .. } = self;
        let (most, mut fairness) = (format.bounds().cases, Fairness::new(time_limit));
        let sample = self.sample(&fairness);
        let large = self.large_files(sample.first(), &fairness);
        let count = SINGLE_CASES.min((MAX_FILES - large.len() / 2).saturating_mul(most));
        let mut costs = vec![0; pool.problems.len()];
        let mut picks = pick_greedily(&self.aspects_of_cases(), count + SPARE_CASES, |at| {
            let cost = fairness.admit(&pool.problems[at], pool.is_yes(at));
            cost.map(|cost| costs[at] = cost).is_some()
        });
        let spares = picks.split_off(count.min(picks.len()));
        let mut by_purpose: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (at, purpose) in picks {
            by_purpose.entry(purpose).or_default().push((pool.problems[at].clone(), costs[at]));
        }
        let (mut files, mut rng) =
            (PlannedFile::each("the sample", [sample]), Rng::new(self.seed, 0));
        for (purpose, mut cases) in by_purpose {
            rng.shuffle(&mut cases);
            let packed = fairness.pack(cases, CASES_PER_FILE.min(most));
            files.extend(PlannedFile::each(purpose.words(), packed));
        }
        let sequences = self.sequences(SEQUENCES, |problem| fairness.is_light(problem));
        files.extend(PlannedFile::each(
            "sequences that expose state left over from an earlier case",
            sequences.chunks(SEQUENCES_PER_FILE.min(most / 2).max(1)).map(<[_]>::concat),
        ));
        files.extend(large);
        let present: Vec<&Problem> = files.iter().flat_map(|file| &file.problems).collect();
        let at_limits = cases_at_limits(format, self.seed, &present, |it| fairness.is_light(it));
        files.extend(PlannedFile::each(
            "the lowest and highest values that no other file has",
            at_limits.chunks(most).map(<[_]>::to_vec),
        ));
        files.extend(self.slow_files(tier, time_limit));
        let mut seen = HashSet::new();
        files.retain(|file| !file.problems.is_empty() && seen.insert(file.problems.clone()));
        Plan { files, spares: spares.iter().map(|&(at, _)| pool.problems[at].clone()).collect() }
    }

    /// A yes and a no that are small enough to follow by eye, but have walls.
    fn sample(&self, fairness: &Fairness) -> Vec<Problem> {
        let Self { format, pool, .. } = self;
        // BAPCtools swaps the letter case of the sample, and fails the package if that is legal too.
        let has_a_twin = |&symbol: &u8| {
            let cases = [symbol.to_ascii_lowercase(), symbol.to_ascii_uppercase()];
            cases.iter().any(|&other| other != symbol && format.rules().tile(other).is_some())
        };
        let oddness = |problem: &&Problem| {
            let walls = problem.cells().iter().filter(|&&it| Some(it) == format.rules().wall());
            let mut ends = problem.starts().iter().zip(problem.doors());
            (
                problem.cells().iter().any(has_a_twin),
                problem.cells().len().abs_diff(12),
                walls.count().abs_diff(3),
                ends.any(|(start, door)| start.cell().manhattan(door.cell()) < 3),
            )
        };
        let with_answer = |yes| {
            let answered = (0..pool.problems.len()).filter(|&at| pool.is_yes(at) == yes);
            let mut answered: Vec<_> = answered.map(|at| &pool.problems[at]).collect();
            answered.sort_by_cached_key(oddness);
            answered.into_iter().find(|problem| fairness.is_light(problem))
        };
        let cases = [true, false].into_iter().filter_map(with_answer).take(format.bounds().cases);
        cases.cloned().collect()
    }
}
