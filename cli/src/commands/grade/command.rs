//! `grade`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use mazeproof_frontend::console;
use mazeproof_frontend::files::folder::{Kind, NewFolder};
use mazeproof_frontend::files::{Document, Target};
use mazeproof_frontend::flags::{JobsFlag, parse_seconds, print_result};
use mazeproof_frontend::format_flag::FormatFlag;
use mazeproof_frontend::status::Status;
use mazeproof_judge::{Access, Toolchain};
use mazeproof_problem::Progress;

use super::report::Report;
use super::{Class, Graded, Roster, Tests};
use crate::commands::suite::test_files;
use crate::program::flags::ToolchainFlags;
use crate::program::hunt::{Plan, Settings, TimeOuts};
use crate::program::limits::Limits;
use crate::program::recognition::ensure_all_recognised;
use crate::program::reference::{NOT_CERTIFIED, ReferenceFlag};

/// The report is kept ready in case the run is stopped by force. In a large class that takes a
/// while, so it is made anew only after this many times as long.
const REPORTS_APART: u32 = 20;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mazeproof grade class/\n  mazeproof grade class/ --format boj-2178 --tests tests/ --csv marks.csv --pages feedback\n\n\
                        On Linux each program reads only its own files and its toolchain, and writes only a scratch folder."
)]
pub(crate) struct Args {
    /// Programs, or a class: a folder or a zip file, as it was downloaded
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    format: FormatFlag,
    #[command(flatten)]
    reference: ReferenceFlag,
    /// Judge on the files NAME.in of this folder, and on nothing else
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Also write the table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write an index, and a page for each program that can be handed back
    #[arg(long, value_name = "DIR")]
    pages: Option<PathBuf>,
    /// Picks the tests. It is fixed, so that a class gets the same marks on every run
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// CPU time for one test [default: as for stress]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Resident memory [default: as for stress]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// As for stress, in each program
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, default_value = "0.5")]
    duration: Duration,
    #[command(flatten)]
    toolchain: ToolchainFlags,
    #[command(flatten)]
    jobs: JobsFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    mazeproof_frontend::signals::listen();
    let (roster, seed) = (Roster::of(&args.paths, &args.toolchain.allow.access())?, args.seed);
    let (sources, named) =
        (roster.sources(), args.paths.iter().chain(&args.tests).chain(&args.reference.path));
    let private: Vec<&Path> = named.map(AsRef::as_ref).chain([roster.scratch.path()]).collect();
    let access = Access::for_a_class(args.toolchain.allow.grants.clone(), &sources, &private);
    let toolchain = Toolchain { access: access.into(), ..args.toolchain.toolchain() };
    let test_files: Vec<PathBuf> = args.tests.iter().flat_map(|root| test_files(root)).collect();
    let files = args.paths.iter().filter(|path| path.is_file());
    let inputs = args
        .format
        .and_inputs(sources.iter().chain(files).chain(&test_files).chain(&args.reference.path));
    let others: Vec<&Path> = inputs.iter().copied().chain(args.pages.as_deref()).collect();
    let csv = args
        .csv
        .as_deref()
        .map(|path| Target::claim(path, Document::TABLE, &others))
        .transpose()?;
    if let Some((csv, pages)) = args.csv.as_ref().zip(args.pages.as_ref()) {
        anyhow::ensure!(
            !std::path::absolute(csv)?.starts_with(std::path::absolute(pages)?),
            "--csv must lie outside the folder of --pages, which is written whole"
        );
    }
    let folder = args
        .pages
        .as_deref()
        .map(|path| NewFolder::begin(path, Kind::Grades, &inputs))
        .transpose()?;
    let mut format = match &args.tests {
        Some(root) => Tests::format(root, args.format.given()?)?,
        None => args.format.or_bone()?,
    };
    let reference = args.reference.build(&mut format, &args.toolchain.allow.access())?;
    let reference = reference.as_deref();
    let given =
        args.tests.as_ref().map(|root| Tests::read(root, &format, reference)).transpose()?;
    if given.is_none() && args.format.format.is_none() {
        ensure_all_recognised(&sources, &toolchain, &format, args.jobs.count())?;
    }
    let (duration, time_outs) = (args.duration, TimeOuts::Believed);
    let plan = Plan::new(
        &format,
        reference.is_some(),
        Settings { seed, duration, jobs: 1, cases: None, time_outs },
    );
    let generated = || {
        std::thread::scope(|scope| {
            // Otherwise every thread would wait for the first that needs them.
            scope.spawn(|| plan.find_the_slow_cases());
            Tests::generated(&format, &plan, reference)
        })
    };
    let mut tests = given.map_or_else(generated, Ok)?;
    tests.warnings.extend(reference.map(|_| NOT_CERTIFIED.to_owned()));
    tests.warnings.extend(toolchain.access.what_is_missing());
    if !args.json {
        console::print(&format!("format {}, seed {seed}\n\n", format.name()))?;
    }
    let class = Class {
        format: &format,
        tests: &tests,
        toolchain: &toolchain,
        limits: Limits {
            stated_time: tests.time_limit.unwrap_or(format.time_limit()),
            time: args.time_limit,
            megabytes: args.memory_limit,
            must_finish: tests.are_given,
            ..Limits::of(&format)
        },
        programs: &roster.programs,
        plan: &plan,
        reference,
        jobs: args.jobs.count(),
    };
    let blank = Report { programs: &[], roster: &roster, tests: &tests, format: &format, seed };
    console::ProgressLine.begin("programs", Some(roster.programs.len() as u64));
    let mut next_report = Instant::now();
    let programs = class.grade(|programs| {
        console::ProgressLine.advance(1);
        // After a signal the rest come at once, and the whole report follows.
        if !mazeproof_problem::interrupt::requested() && Instant::now() >= next_report {
            let (began, report, json) = (Instant::now(), Report { programs, ..blank }, args.json);
            let (fields, text) =
                (serde_json::to_value(report.json()).unwrap_or_default(), report.text());
            mazeproof_frontend::signals::if_stopped_by_force(move || {
                drop(print_result(json, &fields, || text))
            });
            next_report = began + REPORTS_APART * began.elapsed();
        }
    });
    let report = Report { programs: &programs, ..blank };
    mazeproof_frontend::signals::forget_last_words();
    // The marks took long to make, so an output that fails does not cost the others.
    let written = [
        print_result(args.json, &report.json(), || report.text()),
        csv.map_or(Ok(()), |csv| csv.write(&report.csv()?)),
        folder.map_or(Ok(()), |folder| write_pages(&report, folder)),
    ];
    let failures: Vec<String> =
        written.into_iter().filter_map(Result::err).map(|error| format!("{error:#}")).collect();
    anyhow::ensure!(failures.is_empty(), failures.join("; "));
    Ok(Graded::status_of(&programs))
}

fn write_pages(report: &Report<'_>, mut folder: NewFolder) -> Result<()> {
    report.pages().into_iter().try_for_each(|(name, page)| folder.add(&name, page))?;
    folder.finish(report.heading())
}
