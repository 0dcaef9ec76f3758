//! Runs the stages of an audit.
//!
//! The stages only gather evidence into each rule's [`Inquiry`]. Whether that amounts to `sound`
//! is decided in one place, [`Audit::conclude`].

use mazeproof_fuzz_gen::map_in_order;

use crate::conclusion::{AuditedRule, Conclusion, Coverage, Doubt, Summary};
use crate::failure::{self, Hunt};
use crate::host::Audit;
use crate::inquiry::{Inquiry, Subject};
use crate::proof::{any_size, by_size, table};
use crate::rule_lang::{Diagnostic, Expression};
use crate::{arrival, batch, counterexample, trial, worth};

impl Audit<'_> {
    /// A verdict on each rule, its warnings, and the worth of those that stand.
    pub fn run(self, subjects: &[Subject<'_>]) -> Summary {
        let outcome = |(&subject, verdict): (&Subject<'_>, _)| AuditedRule {
            rule: subject.rule().name().to_owned(),
            expression: match subject {
                Subject::BuiltIn(_, expression) => Some(expression.rule().name().to_owned()),
                _ => None,
            },
            warnings: self.warnings(subject, &verdict),
            verdict,
            worth: None,
        };
        let mut outcomes: Vec<_> =
            subjects.iter().zip(self.verdicts(subjects)).map(outcome).collect();
        let workload = worth::measure(&self, subjects, &mut outcomes);
        let interrupted = self.scope.budget.is_interrupted();
        if interrupted {
            outcomes.iter_mut().for_each(|outcome| outcome.verdict.withdraw(Doubt::Interrupted));
        }
        let of_built_in_rules =
            subjects.iter().all(|subject| matches!(subject, Subject::BuiltIn(..)));
        Summary { scope: self.scope, of_built_in_rules, outcomes, workload, interrupted }
    }

    /// Only the verdicts.
    pub fn verdicts(&self, subjects: &[Subject<'_>]) -> Vec<Conclusion> {
        let mut inquiries =
            self.for_each("rules held against the facts", subjects.to_vec(), |it| self.open(it));
        table::enumerate(self, &mut self.unsettled(&mut inquiries, true), table::FEW_CELLS);
        self.for_each("rules proved size by size", inquiries.iter_mut().collect(), |inquiry| {
            by_size::prove(inquiry, &self.scope);
        });
        table::enumerate(self, &mut self.unsettled(&mut inquiries, true), usize::MAX);
        trial::try_on(
            self,
            batch::for_blind_rules(&self.scope),
            &mut self.unsettled(&mut inquiries, true),
        );
        // Where the solver has found a counterexample, samples take seconds and hardly find a smaller.
        let mut unrefuted = self.unsettled(&mut inquiries, false);
        unrefuted.retain(|inquiry| inquiry.cut.is_none());
        trial::try_on(self, batch::for_layout_rules(&self.scope), &mut unrefuted);
        self.for_each("verdicts confirmed", inquiries, |inquiry| self.conclude(inquiry))
    }

    fn for_each<T: Send, R: Send>(
        &self,
        stage: &'static str,
        items: Vec<T>,
        work: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        self.progress.begin(stage, Some(items.len() as u64));
        map_in_order(items.into_iter(), self.jobs, |item| {
            let result = work(item);
            self.progress.advance(1);
            result
        })
    }

    /// Those with a size that is still open, of the blind rules or of the others.
    fn unsettled<'a, 'b>(
        &self,
        inquiries: &'a mut [Inquiry<'b>],
        is_blind: bool,
    ) -> Vec<&'a mut Inquiry<'b>> {
        let is_wanted = |it: &&mut Inquiry<'_>| {
            it.subject.is_blind() == is_blind && it.fewest_open_cells(&self.scope).is_some()
        };
        inquiries.iter_mut().filter(is_wanted).collect()
    }

    /// Looks for errors, and for a proof at every size at once.
    fn open<'a>(&self, subject: Subject<'a>) -> Inquiry<'a> {
        let (cut, doubt, proved, coverage) = Default::default();
        let mut inquiry = Inquiry { subject, failure: Hunt::Absent, cut, doubt, proved, coverage };
        let Some(rule) = subject.expression() else { return inquiry };
        let mut formula = any_size::Formula::new(rule, &self.scope);
        if !formula.never_fails() {
            inquiry.failure = self.hunt_for_an_error(rule);
        }
        if let Some((rests_on, restates_a_fact)) = formula.prove() {
            inquiry.coverage =
                Coverage { follows_from_facts: true, rests_on, restates_a_fact, ..coverage };
        }
        inquiry
    }

    /// Intervals settle a blind rule soonest, and say little of one that sees the layout.
    fn hunt_for_an_error(&self, rule: &Expression) -> Hunt {
        let mut methods = [failure::hunt, by_size::hunt];
        methods.rotate_left(rule.reads().sees_layout().into());
        let mut hunts = methods.into_iter().map(|method| method(rule, &self.scope));
        hunts.find(|hunt| !matches!(hunt, Hunt::Unsettled)).unwrap_or(Hunt::Unsettled)
    }

    fn conclude(&self, mut inquiry: Inquiry<'_>) -> Conclusion {
        let (scope, open_cells) = (&self.scope, inquiry.fewest_open_cells(&self.scope));
        if let (Some(rule), Some(_), None) =
            (inquiry.subject.expression(), open_cells, &inquiry.cut)
        {
            inquiry.cut = any_size::Formula::new(rule, scope).wrong_cut(rule, scope);
        }
        let Inquiry { subject, failure, cut, doubt, proved, mut coverage } = inquiry;
        coverage.proved_sizes =
            if coverage.follows_from_facts { scope.size_count() } else { proved.len() };
        coverage.proved_cells = open_cells.map_or(scope.most_cells(), |cells| cells - 1);
        let interrupted = scope.budget.is_interrupted().then_some(Doubt::Interrupted);
        match (failure, cut, doubt.or(interrupted)) {
            (Hunt::Found(breakdown), ..) => Conclusion::Error(breakdown),
            (_, Some(cut), _) => {
                counterexample::establish(subject, cut, coverage.proved_cells, self)
                    .unwrap_or_else(|doubt| Conclusion::Undecided(coverage, doubt))
            }
            (_, None, Some(doubt)) => Conclusion::Undecided(coverage, doubt),
            (Hunt::Absent, None, None) if coverage.proved_sizes == scope.size_count() => {
                Conclusion::Sound(coverage)
            }
            _ => Conclusion::NoCounterexample(coverage),
        }
    }

    fn warnings(&self, subject: Subject<'_>, verdict: &Conclusion) -> Vec<Diagnostic> {
        let Subject::Text(expression) = subject else { return Vec::new() };
        let negative = failure::negative_remainder(expression, &self.scope);
        // A rule that is refuted already needs no word on where else it fires.
        let arrival = verdict.stands().then(|| arrival::warning(expression, &self.scope));
        expression.traps().into_iter().chain(negative).chain(arrival.flatten()).collect()
    }
}
