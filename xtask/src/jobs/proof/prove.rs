//! Finds evidence for each case, checks it, and writes it out.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use mazeproof_sat_encoder::{ENCODING_VERSION, GaveUp, check_drat, dimacs, drat};
use mazeproof_solver::engines::reachable_cells;
use mazeproof_solver::format::Format;
use mazeproof_solver::{Answer, Budget, Case, Engine, Question, check_path};

use super::{Claim, Outcome, Proofs, Unproved, case_digest, file_name, write_cells};
use crate::console::Progress;
use crate::folder::{Kind, NewFolder};
use crate::oracle::{self, Bridge, Ruling};
use crate::{interrupt, parallel};

/// A path proves itself whoever finds it, so the fast engine gets some seconds before the solver.
const WORK_FOR_A_PATH: u64 = 100_000_000;

/// An answer, and its files by their extensions.
type Evidence = (bool, Vec<(&'static str, String)>);

pub(crate) fn prove(
    format: &Format,
    cases: &[Case],
    out: &Path,
    time_limit: Option<Duration>,
    jobs: usize,
) -> Result<Outcome> {
    let mut folder = NewFolder::begin(out, Kind::Proofs)?;
    let progress = Progress::new("cases", Some(cases.len() as u64));
    let (mut outcome, mut claims) = (Outcome::default(), Vec::new());
    let find = |case| {
        let budget = time_limit
            .map_or(interrupt::budget(), |limit| interrupt::budget().with_time_limit(limit));
        (case_digest(format, case), evidence(case, budget))
    };
    let ended = parallel::in_order(cases.iter(), jobs, find, |(input_sha256, evidence)| {
        progress.advance(1);
        let number = claims.len() + 1;
        let mut files = evidence.iter().flat_map(|(_, files)| files);
        if let Err(error) =
            files.try_for_each(|(extension, text)| folder.add(&file_name(number, extension), text))
        {
            return ControlFlow::Break(error);
        }
        let answer = evidence.map(|(yes, _)| yes);
        claims.push(Claim {
            case: number,
            answer: answer.as_ref().ok().copied().into(),
            input_sha256,
        });
        outcome.record(answer);
        ControlFlow::Continue(())
    });
    if let ControlFlow::Break(error) = ended {
        return Err(error);
    }
    // An unfinished folder must not take the place of a finished one.
    if !(interrupt::requested() && out.exists()) {
        folder.finish(Proofs {
            encoding_version: ENCODING_VERSION,
            format: format.name().to_owned(),
            cases: claims,
        })?;
    }
    Ok(outcome)
}

fn evidence(case: &Case, budget: Budget) -> Result<Evidence, Unproved> {
    if interrupt::requested() {
        return Err(GaveUp::Interrupted.into());
    }
    let walked = |path: Vec<_>| match check_path(case, &path) {
        Ok(()) => Ok((true, vec![("path", write_cells(&path))])),
        Err(error) => Err(Unproved::Failed(error.to_string())),
    };
    if let Answer::Yes(path) = Engine::Auto.solve(case, &budget.with_work_limit(WORK_FOR_A_PATH)) {
        return walked(path);
    }
    let (bridge, query, limits) =
        (Bridge::new(&case.maze), oracle::query(case.question), oracle::patient_limits(budget));
    let sealed = || {
        let cut = reachable_cells(&case.maze);
        bridge.check_cut(&cut).ok().map(|()| (false, vec![("cut", write_cells(&cut))]))
    };
    if case.question == Question::AtAll {
        return sealed().ok_or_else(|| Unproved::Undecided("no path was found in time".to_owned()));
    }
    match drat(&bridge.graph, query, &limits) {
        Ok(Some(proof)) => {
            check_drat(&bridge.graph, query, &proof, &limits)?
                .map_err(|error| Unproved::Failed(error.to_string()))?;
            Ok((false, vec![("cnf", dimacs(&bridge.graph, query, &limits)?), ("drat", proof)]))
        }
        Ok(None) => match oracle::rule_on_one(case, &limits) {
            Ruling::Yes(path) => walked(path),
            Ruling::Unknown(reason) => Err(reason.into()),
            Ruling::No | Ruling::Rejected(_) => {
                Err(Unproved::Failed("the SAT solver contradicts itself".to_owned()))
            }
        },
        Err(reason) => sealed().ok_or(reason.into()),
    }
}
