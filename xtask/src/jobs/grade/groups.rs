//! Programs that fail alike: they behave like the same planted fault, or fail the same tests in
//! the same way.

use mazeproof_judge::JudgeVerdict;

use super::class::Graded;

/// For each program, its group, counted from 1 with the largest first. Nothing if it is alone.
pub(crate) fn groups(all: &[Graded]) -> Vec<Option<usize>> {
    let likeness = |graded: &Graded| {
        let verdict = graded
            .verdict
            .filter(|verdict| ![JudgeVerdict::Ac, JudgeVerdict::Ce].contains(verdict))?;
        let suspect = graded.outcome.suspects.first().map(|fault| fault.name());
        let cause = graded.outcome.failure.as_ref().map(|failure| failure.judgement.cause.clone());
        Some((verdict, suspect, suspect.is_none().then(|| (cause, graded.results.clone()))))
    };
    let keys: Vec<_> = all.iter().map(likeness).collect();
    let size = |key: &Option<_>| keys.iter().filter(|other| key.is_some() && *other == key).count();
    let mut shared = Vec::new();
    for key in &keys {
        if size(key) > 1 && !shared.contains(&key) {
            shared.push(key);
        }
    }
    shared.sort_by_key(|key| std::cmp::Reverse(size(key)));
    keys.iter().map(|key| Some(1 + shared.iter().position(|other| *other == key)?)).collect()
}
