//! What a planted fault is, and how it answers a file.

use mazeproof_solver::engines::dfs;
use mazeproof_solver::problem::{Ask, Problem, Statement, Value};
use mazeproof_solver::rules::{BUILT_IN, Rule};
use mazeproof_solver::{Case, QuestionKind};

use super::model::{budget, if_any_path};
use super::run::Run;

/// One way to get a maze problem wrong.
#[derive(Clone, Copy)]
pub struct Fault {
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    pub(super) question: QuestionKind,
    pub(super) behaviour: Behaviour,
}

#[derive(Clone, Copy)]
pub(super) enum Behaviour {
    /// A right DFS with one more pruning rule, of which each variant has its own.
    Rules(&'static [Rule<'static>]),
    /// Each answer depends on its own case only.
    Alone(fn(&Case) -> Option<bool>),
    /// The same, in this many variants.
    Varied(usize, fn(&Case, usize) -> Option<bool>),
    /// The same, with one more variant that has a worse form of the fault.
    VariedAndWorse(usize, fn(&Case, usize) -> Option<bool>),
    /// State is carried from one case to the next, in this many variants.
    Sequence(usize, fn(&[Case], usize) -> Vec<Option<bool>>),
    /// A mistake about one feature of the general model.
    ByFeature {
        /// The variants for the statement that the fault was chosen for.
        variants: usize,
        variants_for: fn(&Statement) -> usize,
        value: fn(Run<'_>) -> Option<Value>,
    },
}

impl Fault {
    /// `variants_for` gives 0 for a statement that cannot show the fault.
    pub(super) const fn by_feature(
        name: &'static str,
        about: &'static str,
        variants_for: fn(&Statement) -> usize,
        value: fn(Run<'_>) -> Option<Value>,
    ) -> Self {
        let behaviour = Behaviour::ByFeature { variants: 1, variants_for, value };
        Self { name, about, question: QuestionKind::AtAll, behaviour }
    }

    /// A fault by feature with the variants that it has for `statement`, if it has any.
    pub(super) fn fitted_to(mut self, statement: &Statement) -> Option<Self> {
        if let Behaviour::ByFeature { variants, variants_for, .. } = &mut self.behaviour {
            *variants = variants_for(statement);
        }
        (statement.rules().ask != Ask::Reference && self.variants() > 0).then_some(self)
    }

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What goes wrong, in a few words.
    pub fn about(self) -> &'static str {
        self.about
    }

    /// The question that the faulty program tries to answer.
    pub fn question(self) -> QuestionKind {
        self.question
    }

    /// The unsound pruning rule, if the fault is one.
    pub fn rule(self) -> Option<Rule<'static>> {
        match self.behaviour {
            Behaviour::Rules(rules) => rules.first().copied(),
            _ => None,
        }
    }

    /// What a fresh run of the faulty program prints for one file: an answer for each case, or
    /// nothing where it would take too long.
    pub fn answers(self, cases: &[Case]) -> Vec<Option<bool>> {
        self.answers_of_variant(0, cases)
    }

    /// How many ways of writing the faulty program are modelled.
    #[doc(hidden)]
    pub fn variants(self) -> usize {
        match self.behaviour {
            Behaviour::Rules(rules) => rules.len(),
            Behaviour::Alone(_) => 1,
            Behaviour::Varied(count, _) | Behaviour::Sequence(count, _) => count,
            Behaviour::VariedAndWorse(count, _) => count + 1,
            Behaviour::ByFeature { variants, .. } => variants,
        }
    }

    /// Whether [`Self::about`] is true of `variant`. A suite must kill the others too, but a
    /// program that answers like one of those should not be told that this is its fault.
    #[doc(hidden)]
    pub fn is_described(self, variant: usize) -> bool {
        !matches!(self.behaviour, Behaviour::VariedAndWorse(count, _) if variant == count)
    }

    /// Like [`Self::answers`], which is variant 0.
    #[doc(hidden)]
    pub fn answers_of_variant(self, variant: usize, cases: &[Case]) -> Vec<Option<bool>> {
        let variant = variant % self.variants();
        match self.behaviour {
            Behaviour::Rules(rules) => {
                let rules = [&[rules[variant]], BUILT_IN].concat();
                let search = |case: &Case| {
                    dfs::search(&case.maze, case.question.steps()?, &rules, &budget())
                        .answer
                        .decided()
                };
                cases.iter().map(|case| if_any_path(case, || search(case))).collect()
            }
            Behaviour::Alone(answer) => cases.iter().map(answer).collect(),
            Behaviour::Varied(_, answer) | Behaviour::VariedAndWorse(_, answer) => {
                cases.iter().map(|case| answer(case, variant)).collect()
            }
            Behaviour::Sequence(_, answers) => answers(cases, variant),
            Behaviour::ByFeature { .. } => vec![None; cases.len()],
        }
    }

    /// What a fresh run of one variant prints for a file of one statement: a value for each case,
    /// or nothing where it would take too long, or where the statement cannot show the fault.
    #[doc(hidden)]
    pub fn values(self, variant: usize, problems: &[Problem]) -> Vec<Option<Value>> {
        self.values_knowing(variant, problems, &[])
    }

    /// The same, but quicker for having the `right` values.
    pub(crate) fn values_knowing(
        self,
        variant: usize,
        problems: &[Problem],
        right: &[Value],
    ) -> Vec<Option<Value>> {
        let values = || -> Option<Vec<Option<Value>>> {
            let Behaviour::ByFeature { value, .. } = self.behaviour else {
                let case =
                    |it: &Problem| it.to_case().filter(|it| it.question.kind() == self.question);
                let cases: Vec<Case> = problems.iter().map(case).collect::<Option<_>>()?;
                let said = self.answers_of_variant(variant, &cases).into_iter();
                return Some(
                    said.map(|yes| Some(if yes? { Value::Yes } else { Value::No })).collect(),
                );
            };
            let variant = variant % self.fitted_to(problems.first()?.statement())?.variants();
            let runs = problems.iter().enumerate().map(|(index, problem)| {
                let earlier = problems[..index].last();
                value(Run { problem, earlier, variant, known: right.get(index) })
            });
            Some(runs.collect())
        };
        values().unwrap_or_else(|| vec![None; problems.len()])
    }
}
