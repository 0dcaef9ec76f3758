//! `suite` and `suite --grade`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use mazeproof_export::{Form, Layout, Subtask};
use mazeproof_frontend::console;
use mazeproof_frontend::flags::{
    JobsFlag, Output, ReportFlags, SeedFlag, SizeFlags, one_of, parse_seconds,
};
use mazeproof_frontend::format_flag::FormatFlag;
use mazeproof_frontend::sizes::Sizes;
use mazeproof_frontend::status::Status;
use mazeproof_hard_cases::Tier;
use mazeproof_judge::Toolchain;
use mazeproof_problem::interrupt;

use super::report::{grade_page, grade_text, suite_page, suite_text};
use super::{Order, TIERS, build, grade, resized, test_files};
use crate::program::flags::{AllowFlag, warn_of_the_confinement};
use crate::program::recognition::ensure_all_recognised;
use crate::program::reference::ReferenceFlag;
use crate::program::refusal::Credit;

/// Grading should not change from run to run unless the user asks for that.
const GRADING_SEED: u64 = 1;

const MAX_POINTS: u32 = 1_000_000;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mazeproof suite --out tests --layout oj --wrong examples/wrong.cpp\n  mazeproof suite --out tests --layout hydro --subtask 30:rows=2..4,cols=2..4 --subtask 70\n  mazeproof suite --grade tests"
)]
pub(crate) struct Args {
    #[command(flatten)]
    action: Action,
    #[command(flatten)]
    format: FormatFlag,
    #[command(flatten)]
    seed: SeedFlag,
    /// The judge or tool to lay the tests out for
    #[arg(long, default_value = "plain", conflicts_with = "grade")]
    #[arg(value_parser = one_of(Layout::ALL, |layout| layout.name))]
    layout: Layout,
    /// A wrong program that the tests must kill; may be repeated
    #[arg(long, value_name = "PROGRAM", num_args = 1..)]
    wrong: Vec<PathBuf>,
    #[command(flatten)]
    reference: ReferenceFlag,
    #[command(flatten)]
    contest: ContestFlags,
    #[command(flatten)]
    allow: AllowFlag,
    #[command(flatten)]
    sizes: SuiteSizes,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    output: ReportFlags,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Action {
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Score the tests under this folder: NAME.in with NAME.ans or NAME.out
    #[arg(long, value_name = "DIR")]
    grade: Option<PathBuf>,
}

// The flags by which a setter fits a suite to a contest.
#[derive(clap::Args)]
#[group(conflicts_with = "grade", multiple = true)]
struct ContestFlags {
    /// Which right programs are quick enough: all, a textbook DFS, or only better ones
    #[arg(long, default_value = "judge", value_parser = one_of(&TIERS, |tier| tier.0))]
    tier: (&'static str, Tier),
    /// A right program that must pass; cases too slow for it are replaced; may be repeated
    #[arg(long, value_name = "PROGRAM", num_args = 1..)]
    accepted: Vec<PathBuf>,
    /// CPU time for one file, before the judge's allowance for a language [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = parse_time_limit)]
    time_limit: Option<Duration>,
    /// Points and narrower limits, such as 30:rows=2..4,cols=2..4 or just 70; may be repeated
    #[arg(long = "subtask", value_name = "SPEC", value_parser = parse_subtask)]
    subtasks: Vec<Subtask>,
}

// `--rows` and `--cols`, which other commands have too. A doc comment would head the command's help.
#[derive(clap::Args)]
#[group(conflicts_with = "grade", multiple = true, args = ["rows", "cols"])]
struct SuiteSizes {
    #[command(flatten)]
    flags: SizeFlags,
}

impl Args {
    fn programs(&self) -> impl Iterator<Item = &PathBuf> {
        self.wrong.iter().chain(&self.contest.accepted).chain(&self.reference.path)
    }

    fn warn(&self, denials: &[String]) {
        if self.programs().next().is_some() {
            warn_of_the_confinement(&self.allow.access(), denials);
        }
    }
}

/// The same range as a description may give.
fn parse_time_limit(text: &str) -> Result<Duration, String> {
    let is_allowed = |time: &Duration| (0.01..=600.0).contains(&time.as_secs_f64());
    let time = parse_seconds(text).ok().filter(is_allowed);
    time.ok_or_else(|| "expected 0.01 to 600 seconds".to_owned())
}

fn parse_subtask(text: &str) -> Result<Subtask, String> {
    let limit = |text: &str| {
        let (name, range) = text.split_once('=')?;
        let (low, high) =
            range.split_once("..=").or(range.split_once("..")).unwrap_or((range, range));
        let range = low.trim().parse().ok()?..=high.trim().parse::<u64>().ok()?;
        (!range.is_empty()).then(|| (name.trim().to_owned(), range))
    };
    let (points, limits) = text.split_once(':').unwrap_or((text, ""));
    let points = points.trim().parse().ok().filter(|points| (1..=MAX_POINTS).contains(points));
    let limits =
        limits.split(',').filter(|it| !it.trim().is_empty()).map(limit).collect::<Option<_>>();
    points.zip(limits).map(|(points, limits)| Subtask { points, limits }).ok_or_else(|| {
        format!("expected POINTS or POINTS:NAME=A..B,NAME=A..B, such as 30:rows=2..4,cols=2..4, with 1 to {MAX_POINTS} points")
    })
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let folder = args.action.out.as_ref().or(args.action.grade.as_ref());
    let folder = folder.context("give --out or --grade")?;
    let mut others = args.format.and_inputs(args.programs().chain([folder]));
    let tests = args.action.grade.iter().filter(|_| args.output.has_page());
    let tests: Vec<PathBuf> = tests.flat_map(|root| test_files(root)).collect();
    others.extend(tests.iter().map(PathBuf::as_path));
    let output = args.output.claim(&others)?;
    mazeproof_frontend::signals::listen();
    let run = if args.action.out.is_some() { run_build } else { run_grade };
    Ok(run(&args, folder, &output)?.unwrap_or_else(|| {
        console::note("interrupted; nothing was written");
        Status::Undecided
    }))
}

/// Nothing if `job` failed because it was interrupted.
fn unless_interrupted<T>(job: Result<T>) -> Result<Option<T>> {
    match job {
        Err(_) if interrupt::requested() => Ok(None),
        job => job.map(Some),
    }
}

fn run_build(args: &Args, out: &Path, output: &Output) -> Result<Option<Status>> {
    let (contest, sizes) = (&args.contest, Sizes::from(args.sizes.flags.clone()));
    if args.format.format.is_none() {
        // A wrong program may be broken in any way, but each accepted one must speak for itself.
        let all: Vec<PathBuf> = args.programs().cloned().collect();
        let (toolchain, default) = (Toolchain::usual(&args.allow.access()), args.format.or_bone()?);
        for programs in contest.accepted.chunks(1).chain([&all[..]]) {
            ensure_all_recognised(programs, &toolchain, &default, args.jobs.count())?;
        }
    }
    let mut format = resized(&args.format.or_bone()?, &sizes)?;
    let Some(reference) =
        unless_interrupted(args.reference.build(&mut format, &args.allow.access()))?
    else {
        return Ok(None);
    };
    let order = Order {
        reference: reference.map(|it| it.with_credit(Credit::RoundNumbers).into()),
        time_limit: contest.time_limit.unwrap_or(format.time_limit()),
        format,
        seed: args.seed.or_random(),
        tier: contest.tier,
        subtasks: contest.subtasks.clone(),
        accepted: contest.accepted.clone(),
        layout: args.layout,
        wrong: args.wrong.clone(),
        access: args.allow.access(),
        inputs: args.format.and_inputs(args.programs()).into_iter().map(Path::to_owned).collect(),
        out: out.to_owned(),
        jobs: args.jobs.count(),
    };
    let Some(suite) = unless_interrupted(build(&order, &console::ProgressLine))? else {
        return Ok(None);
    };
    let is_plain = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    let has_plain_name =
        out.file_name().is_some_and(|it| it.as_encoded_bytes().iter().all(is_plain));
    if args.layout.form().is_some() && !has_plain_name {
        console::warning("the ICPC tools want a folder name of lower-case letters and digits only");
    }
    if args.layout.form() == Some(Form::Of2025) && !contest.subtasks.is_empty() {
        console::warning(
            "BAPCtools takes no scores, so the subtasks are groups without points; icpc-legacy has points",
        );
    }
    args.warn(&suite.denials);
    output.show(&suite, || suite_text(&suite, out), || Ok(suite_page(&suite)))?;
    Ok(Some(suite.status()))
}

fn run_grade(args: &Args, folder: &Path, output: &Output) -> Result<Option<Status>> {
    let (format, access) = (args.format.given()?, args.allow.access());
    let (seed, jobs) = (args.seed.seed.unwrap_or(GRADING_SEED), args.jobs.count());
    let grade = grade(
        folder,
        format,
        (&args.wrong, &args.reference),
        &access,
        seed,
        jobs,
        &console::ProgressLine,
    );
    let Some(grade) = unless_interrupted(grade)? else { return Ok(None) };
    args.warn(&grade.denials);
    output.show(&grade, || grade_text(&grade), || Ok(grade_page(&grade)))?;
    Ok(Some(grade.status()))
}
