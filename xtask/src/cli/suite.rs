//! `suite` and `suite --grade`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::flags::{FormatFlag, JobsFlag, ReportFlags, SeedFlag, find_named};
use crate::export::Layout;
use crate::jobs::suite::{Order, build, grade};
use crate::report::suite::{grade_page, grade_text, suite_page, suite_text};
use crate::status::Status;
use crate::{console, interrupt};

/// Grading should not change from run to run unless the user asks for that.
const GRADING_SEED: u64 = 1;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mazeproof suite --out tests --layout oj --wrong examples/wrong.cpp\n  mazeproof suite --grade tests"
)]
pub(super) struct Args {
    #[command(flatten)]
    action: Action,
    #[command(flatten)]
    format: FormatFlag,
    #[command(flatten)]
    seed: SeedFlag,
    /// The judge or tool to lay the tests out for
    #[arg(long, default_value = "plain", conflicts_with = "grade", value_parser = layout_parser())]
    layout: Layout,
    /// A wrong program that the tests must kill; may be repeated
    #[arg(long, value_name = "PROGRAM", num_args = 1..)]
    wrong: Vec<PathBuf>,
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

fn layout_parser() -> impl TypedValueParser<Value = Layout> {
    PossibleValuesParser::new(Layout::ALL.iter().map(|layout| layout.name))
        .try_map(|name| find_named(Layout::ALL, |layout| layout.name, &name))
}

pub(super) fn run(args: Args) -> Result<Status> {
    interrupt::listen();
    let ended = match &args.action.out {
        Some(out) => run_build(&args, out),
        None => run_grade(&args, args.action.grade.as_deref().unwrap_or(Path::new("."))),
    };
    if ended.is_err() && interrupt::requested() {
        console::note("interrupted; nothing was written");
        return Ok(Status::Undecided);
    }
    ended
}

fn run_build(args: &Args, out: &Path) -> Result<Status> {
    let (format, seed) = (args.format.or_bone()?, args.seed.or_random());
    let order = Order {
        format,
        seed,
        layout: args.layout,
        wrong: args.wrong.clone(),
        out: out.to_owned(),
        jobs: args.jobs.count(),
    };
    let suite = build(&order)?;
    let is_plain = |name: &std::ffi::OsStr| {
        name.as_encoded_bytes()
            .iter()
            .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    if args.layout.wants_a_plain_name() && !out.file_name().is_some_and(is_plain) {
        console::warning("the ICPC tools want a folder name of lower-case letters and digits only");
    }
    args.output.show(&suite, || suite_text(&suite, out), || Ok(suite_page(&suite)))?;
    Ok(suite.status())
}

fn run_grade(args: &Args, folder: &Path) -> Result<Status> {
    let grade = grade(
        folder,
        args.format.given()?,
        &args.wrong,
        args.seed.seed.unwrap_or(GRADING_SEED),
        args.jobs.count(),
    )?;
    args.output.show(&grade, || grade_text(&grade), || Ok(grade_page(&grade)))?;
    Ok(grade.status())
}
