//! Gathers the evidence, and ranks the lines.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Component, Path};

use anyhow::Result;
use mazeproof_audit::watch::Walk;
use mazeproof_judge::Program;
use mazeproof_judge::instrument::{EditKind, Vocabulary};
use mazeproof_problem::{Solution, Value};

use super::fix::fresh_plan;
use super::ranking::{Evidence, best_lines, ranked, weight};
use super::repair::Repaired;
use super::search::{Fix, Repair, Search};
use super::survey::Survey;
use super::tables::Misstep;
use super::{coverage, flow, forcing, tables, trace};
use crate::program::covering::source_of;
use crate::program::hunt::trial::cells_of;
use crate::program::hunt::{Failure, HuntResult, Plan, probes};
use crate::program::judging::Judge;
use crate::program::reference::Reference;
use crate::program::suspect_line::{Sureness, SuspectLine};

/// Past the ends, walls and floor come keys and portals by the dozen.
const MAX_SYMBOLS: usize = 6;
const LONGEST_ANSWER: usize = 80;

/// If a long program had more edits than its copy could hold, so many lines get all of theirs.
const LINES_TO_FOCUS_ON: usize = 8;

/// A program that overruns on no more cells than this is in an endless loop or lacks a mark, which one
/// edit may mend. On more it is slow, and every edit would be as slow to try. The first is for backtracking.
const MAX_CELLS_OF_AN_OVERRUN: [usize; 2] = [16, 100];

/// On a failure so large only a few edits can be tried, and a copy with thousands would be too slow.
/// Most likely a number has outgrown its room.
const CELLS_FOR_FEW_RUNS: usize = 20_000;

/// What is known of the cause of a failure.
#[derive(Default)]
pub(crate) struct Diagnosis {
    /// Best first.
    pub(crate) lines: Vec<SuspectLine>,
    pub(crate) fix: Option<Fix>,
    /// What the program took for a path, if it said yes wrongly.
    pub(crate) walk: Option<Walk>,
    pub(crate) misstep: Option<Misstep>,
    pub(crate) has_stopped_short: bool,
    /// The lines of the program.
    pub(crate) source: Vec<String>,
}

impl Diagnosis {
    /// A sentence, if more might have been found.
    pub(crate) fn caveat(&self) -> Option<&'static str> {
        let words = "The search for the faulty line stopped before it had tried every edit.";
        self.has_stopped_short.then_some(words)
    }

    /// Only what the hunt itself found.
    pub(crate) fn of_the_hunt(outcome: &HuntResult) -> Self {
        Self { lines: outcome.lines.clone(), ..Self::default() }
    }

    /// The same, with the source to show it in if the program has failed.
    pub(crate) fn in_the_source(outcome: &HuntResult, program: &Program) -> Self {
        let lines = outcome.failure.iter().flat_map(|_| program.lines());
        Self { source: lines.map(str::to_owned).collect(), ..Self::of_the_hunt(outcome) }
    }
}

/// `path` is the source file, as the user named it.
pub(crate) fn diagnose(
    judge: Judge<'_>,
    path: &Path,
    outcome: &HuntResult,
    plan: &Plan<'_>,
) -> Result<Diagnosis> {
    gather(judge, Some(&name_in_a_diff(path)), outcome, plan)
}

/// Only the lines that are more than a guess. Only the likelier edits are tried and none is hunted,
/// which saves most of the time.
pub(crate) fn diagnose_briefly(
    judge: Judge<'_>,
    outcome: &HuntResult,
    plan: &Plan<'_>,
) -> Result<Diagnosis> {
    let mut diagnosis = gather(judge, None, outcome, plan)?;
    diagnosis.lines.retain(|it| it.sureness != Sureness::Guess);
    Ok(diagnosis)
}

/// A fix is sought only if there is a `name` for its diff.
fn gather(
    judge: Judge<'_>,
    name: Option<&str>,
    outcome: &HuntResult,
    plan: &Plan<'_>,
) -> Result<Diagnosis> {
    let mut diagnosis = Diagnosis::in_the_source(outcome, judge.program);
    let failure = outcome.failure.as_ref().filter(|failure| can_be_mended(failure));
    let Some((source, failure)) = source_of(judge.program).zip(failure) else {
        return Ok(diagnosis);
    };
    let reference = judge.reference.map(Reference::for_experiments);
    let judge = Judge { reference: reference.as_ref(), ..judge };
    let (probes, settings) = (&probes::for_a_diagnosis(failure, plan), plan.settings);
    let (source, vocabulary) = (&source, &vocabulary(judge, failure));
    let (plan, few) = (&fresh_plan(judge, settings), &few_symbols(vocabulary));
    let (traced, survey) = std::thread::scope(|scope| {
        let tracing = scope.spawn(|| {
            let traced = trace::evidence(judge, source, failure, probes);
            // The other thread spends this time waiting for a compiler.
            name.inspect(|_| plan.prepare());
            traced
        });
        let mut edits = source.edits(few, None);
        edits.retain(|it| {
            name.is_some() || it.kind <= EditKind::Stranger || it.kind == EditKind::Forced
        });
        edits.retain(|it| {
            cells_of(&failure.problems) < CELLS_FOR_FEW_RUNS
                || matches!(it.kind, EditKind::Widen | EditKind::Reduce)
        });
        let survey = Survey::new(judge, (source, edits), (failure, probes), settings);
        (tracing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), survey)
    });
    let (trace::Evidence { lines: cuts, has_odd_moves, walk }, survey) = (traced?, survey?);
    let mut warnings = source.warnings(vocabulary);
    warnings.retain(|&(line, _)| survey.as_ref().is_none_or(|it| it.failing[0].runs(line)));
    let crashes = outcome.lines.iter().map(|it| (it.line, it.why.clone())).collect();
    let given = [(weight::CUT_PATH, cuts), (weight::CRASH, crashes), (weight::WARNING, warnings)];
    let mut evidence: Vec<Evidence> =
        given.into_iter().flat_map(|(weight, lines)| Evidence::all(weight, lines)).collect();
    let suspects = &evidence.iter().map(|it| it.line).collect::<Vec<_>>();
    if let Some(survey) = &survey {
        let repair =
            Repair { judge, source, survey, failure, probes, name, plan, suspects, has_odd_moves };
        let search = repair.search()?;
        let mut covered = coverage::evidence(survey);
        diagnosis.misstep = name.map(|_| tables::misstep(survey)).transpose()?.flatten();
        // The tables and forcing say less than an edit that mends everything does.
        let found = if search.is_over() || name.is_none() {
            search.outcome()
        } else {
            let missteps =
                diagnosis.misstep.iter().filter_map(|it| Some((it.line?, it.what.clone())));
            covered.extend(Evidence::all(weight::TABLES, missteps.collect()));
            search_further(search, few, &evidence, &mut covered)?
        };
        if !found.is_mended {
            covered.extend(flow::evidence(source, &found.evidence));
        }
        // A crash is often far from its cause, which an edit that mends most failures knows better.
        let best = found.evidence.iter().map(|it| it.weight).fold(0.0, f64::max);
        let is_a_crash = |it: &&mut Evidence| outcome.lines.iter().any(|crash| crash.why == it.why);
        evidence.iter_mut().filter(is_a_crash).for_each(|it| it.weight *= 1.0 - best / 2.0);
        covered.iter_mut().filter(|_| found.is_mended).for_each(|it| it.weight *= 1.0 - best / 2.0);
        evidence = [found.evidence, evidence, covered].into_iter().flatten().collect();
        (diagnosis.fix, diagnosis.has_stopped_short) = (found.fix, found.has_stopped_short);
    }
    Ok(Diagnosis { lines: ranked(&evidence, source), walk, ..diagnosis })
}

/// Tries the edits that the first copy had no room for on the best lines so far, and then on those that
/// forcing adds to `covered`. Such an edit is likelier than two edits are, so the last resorts wait.
fn search_further(
    first: Search<'_>,
    few: &Vocabulary,
    given: &[Evidence],
    covered: &mut Vec<Evidence>,
) -> Result<Repaired> {
    let (repair, partial, mut done) = (first.repair, first.evidence(), Vec::new());
    let copies = [false, true].map(|forces| (forces, OnceCell::new()));
    let mut searches = vec![first];
    for (forces, copy) in &copies {
        if searches.iter().any(Search::is_over) {
            break;
        } else if *forces {
            covered.extend(forcing::evidence(repair.survey)?);
        }
        let mut lines =
            best_lines([given, &partial, covered].into_iter().flatten(), LINES_TO_FOCUS_ON);
        lines.retain(|line| !done.contains(line));
        if let Some(survey) =
            repair.survey.focused(repair.judge.program, (repair.source, few), &lines)?
        {
            searches.push(Repair { survey: copy.get_or_init(|| survey), ..repair }.search()?);
            done.extend(lines);
        }
    }
    for place in 0..searches.len() {
        if !searches.iter().any(Search::is_over) {
            searches[place].try_the_last_resorts()?;
        }
    }
    Ok(searches.into_iter().map(Search::outcome).reduce(Repaired::with).unwrap_or_default())
}

fn vocabulary(judge: Judge<'_>, failure: &Failure) -> Vocabulary {
    let rules = judge.format.rules();
    let mut symbols: Vec<char> = rules.tiles.iter().map(|tile| tile.symbol.into()).collect();
    symbols.sort_by_key(|&symbol| symbol != char::from(rules.floor()));
    let first = &failure.problems[..failure.problems.len().min(1)];
    let written = [Value::Yes, Value::No]
        .map(|it| judge.format.write_answers(first, &[Solution::from(it)]).unwrap_or_default());
    let lines = written.iter().chain([&failure.expected]).filter_map(|it| it.lines().next());
    let is_a_word =
        |it: &&str| it.len() <= LONGEST_ANSWER && (*it == "-1" || it.parse::<i64>().is_err());
    let answers: BTreeSet<&str> = lines.filter(is_a_word).collect();
    let answers = answers.into_iter().map(str::to_owned).collect();
    Vocabulary { symbols, answers, has_several_cases: judge.format.bounds().cases > 1 }
}

fn few_symbols(all: &Vocabulary) -> Vocabulary {
    Vocabulary { symbols: all.symbols.iter().copied().take(MAX_SYMBOLS).collect(), ..all.clone() }
}

/// One run must be enough to tell whether an edit helps.
fn can_be_mended(failure: &Failure) -> bool {
    let overran = failure.judgement.verdict.is_an_overrun();
    let backtracks = failure.problems.iter().any(|it| it.format().rules().ask.is_about_paths());
    !failure.never_reads
        && !failure.repeats.come_and_go()
        && (!overran
            || cells_of(&failure.problems) <= MAX_CELLS_OF_AN_OVERRUN[usize::from(!backtracks)])
}

/// `patch` refuses a name that leaves the current folder.
fn name_in_a_diff(path: &Path) -> String {
    let stays =
        path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let name = if stays { path.as_os_str() } else { path.file_name().unwrap_or_default() };
    name.to_string_lossy().replace(['\n', '\r', '\t'], "?")
}
