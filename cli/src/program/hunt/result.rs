//! What a hunt returns.

use std::collections::BTreeMap;

use mazeproof_frontend::status::Status;
use mazeproof_fuzz_gen::Fault;
use mazeproof_judge::{JudgeVerdict, NotBuilt};
use mazeproof_verify::stored_answer::is_yes;

use super::trial::{Attempt, Trial};
use super::{Failure, SameAnswer};
use crate::program::suspect_line::SuspectLine;
use crate::program::timing::SpeedNotes;

#[derive(Default)]
pub(crate) struct HuntResult {
    pub(crate) failure: Option<Failure>,
    /// The compiler's message, if the program did not build.
    pub(crate) compile_error: Option<String>,
    /// Planted faults that answer like the program, the closest first.
    pub(crate) suspects: Vec<Fault>,
    /// Lines that a run itself points at, such as that of a crash.
    pub(crate) lines: Vec<SuspectLine>,
    /// The compiler, its flags and the stand-ins.
    pub(crate) built_with: Option<String>,
    /// Sentences on why the program fails.
    pub(crate) explanations: Vec<String>,
    /// Whether the failing file passes when the program is built at `-O0`.
    pub(crate) passes_unoptimised: bool,
    pub(crate) same_answer: Option<SameAnswer>,
    /// The slowest case that passed, if it was slow enough to be worth a word.
    pub(super) slowest: Option<Attempt>,
    pub(crate) speed: SpeedNotes,
    pub(crate) warnings: Vec<String>,
    /// Those of the warnings that name what the program or its compiler was denied.
    pub(crate) denials: Vec<String>,
    pub(crate) coverage: Coverage,
    /// Saved failures that were run again; their cases are in no other count.
    pub(crate) replayed: u64,
    /// The hunt ended below its floor, or met an answer that was neither confirmed nor refuted.
    pub(crate) undecided: bool,
    pub(crate) interrupted: bool,
    /// Whether the program passed any file.
    pub(crate) has_passed: bool,
}

impl HuntResult {
    pub(crate) fn not_built(NotBuilt { message, hints, denials, lack }: &NotBuilt) -> Self {
        Self {
            compile_error: lack.is_none().then(|| message.clone()),
            undecided: lack.is_some(),
            warnings: [denials, hints, lack.as_slice()].concat(),
            denials: denials.clone(),
            ..Self::default()
        }
    }

    pub(crate) fn undecided(reason: String) -> Self {
        Self { undecided: true, warnings: vec![reason], ..Self::default() }
    }

    /// What is known of a hunt that a signal has ended.
    pub(crate) fn interrupted_after(coverage: &Coverage) -> Self {
        Self { coverage: coverage.clone(), ..Self::default() }.interrupted()
    }

    /// Nothing if the hunt stayed undecided.
    pub(crate) fn verdict(&self) -> Option<JudgeVerdict> {
        match (&self.compile_error, &self.failure) {
            (Some(_), _) => Some(JudgeVerdict::Ce),
            (None, Some(failure)) => Some(failure.judgement.verdict),
            (None, None) => (!self.undecided).then_some(JudgeVerdict::Ac),
        }
    }

    pub(crate) fn status(&self) -> Status {
        Status::of(self.failure.is_some() || self.compile_error.is_some(), self.undecided)
    }

    pub(crate) fn interrupted(mut self) -> Self {
        self.warn("the run was interrupted".to_owned());
        Self { undecided: true, interrupted: true, ..self }
    }

    /// False if the hunt ended before its plan did.
    pub(crate) fn is_complete(&self) -> bool {
        !self.coverage.cut_short && !self.coverage.left_out && !self.interrupted
    }

    /// Frees the runs that only the explanation and the diagnosis needed.
    pub(crate) fn forget_the_evidence(&mut self) {
        self.slowest = None;
        self.failure.iter_mut().for_each(|failure| failure.evidence = Vec::new());
    }

    pub(super) fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Coverage {
    pub(crate) cases: u64,
    /// Both stay 0 where a reference program answers.
    pub(crate) yes: u64,
    pub(crate) no: u64,
    /// Cases of each family or stage, in the order in which they first came.
    pub(crate) kinds: Vec<(&'static str, u64)>,
    /// Cases by their cell count, rounded up to a power of two.
    pub(crate) sizes: BTreeMap<usize, u64>,
    /// Whether a limit on cases or on the program's time ended the hunt.
    pub(crate) cut_short: bool,
    /// Whether large cases were left out, because the reference failed on one or a script is spared.
    pub(crate) left_out: bool,
}

impl Coverage {
    /// Counts the cases that have a kind.
    pub(super) fn count(&mut self, file: &[Trial]) {
        for trial in file.iter().filter(|trial| !trial.kind.is_empty()) {
            self.cases += 1;
            if let Some(value) = &trial.value {
                *if is_yes(&trial.problem, value) { &mut self.yes } else { &mut self.no } += 1;
            }
            *self.sizes.entry(trial.cells().next_power_of_two()).or_default() += 1;
            match self.kinds.iter_mut().find(|(kind, _)| *kind == trial.kind) {
                Some((_, count)) => *count += 1,
                None => self.kinds.push((trial.kind, 1)),
            }
        }
    }
}
