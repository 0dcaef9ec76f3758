//! `stress`: build the program, hunt, save the failure and report.

pub(super) mod report;

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use mazeproof_frontend::console;
use mazeproof_frontend::files::Scratch;
use mazeproof_frontend::files::saved::Store;
use mazeproof_frontend::flags::{JobsFlag, ReportFlags, SeedFlag, parse_seconds, print_result};
use mazeproof_frontend::format_flag::FormatFlag;
use mazeproof_frontend::formats::ensure_answerable;
use mazeproof_frontend::status::Status;
use mazeproof_judge::Build;
use mazeproof_problem::{Format, Progress, interrupt};

use self::report::Report;
use crate::program::building;
use crate::program::diagnosis::{Diagnosis, diagnose};
use crate::program::flags::ToolchainFlags;
use crate::program::hunt::{
    Coverage, DEFAULT_DURATION, HuntResult, Plan, Settings, TimeOuts, save, stress,
};
use crate::program::judging::Judge;
use crate::program::limits::{Limits, ProgramSource};
use crate::program::recognition::{ensure_no_functions, ensure_recognised};
use crate::program::reference::{Reference, ReferenceFlag};

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("subject").required(true),
    after_help = "Examples:\n  mazeproof stress my.cpp\n  mazeproof stress my.py --format hdu-1429\n  mazeproof stress --cmd 'node bfs.js' --format escape\n\n\
                  On Linux the program reads only its own files and its toolchain, and writes only a scratch folder."
)]
pub(super) struct Args {
    /// A source file in C, C++, Rust, Java, Python, Go, JavaScript or Pascal, or an executable
    #[arg(value_name = "PROGRAM", group = "subject")]
    program: Option<PathBuf>,
    /// A command to run in its place, split into words as a shell would
    #[arg(long, value_name = "COMMAND", group = "subject", conflicts_with_all = ["compiler", "flags"])]
    cmd: Option<String>,
    #[command(flatten)]
    toolchain: ToolchainFlags,
    #[command(flatten)]
    format: FormatFlag,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    reference: ReferenceFlag,
    /// CPU time for one file, in any language [default: what the problem's judge gives the language;
    /// five times that with --sanitize]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Resident memory; the stack may take most of it [default: what the problem's judge gives the
    /// language]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Build C and C++ with AddressSanitizer and UBSan
    #[arg(long)]
    sanitize: bool,
    /// Beyond the cases that always run, try as many as should take this much CPU time [default: 20]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    duration: Option<Duration>,
    /// Stop after this many cases; with fewer than always run, the verdict is UNKNOWN
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    cases: Option<u64>,
    /// Stop at the failure: do not look for the faulty line, or for a fix
    #[arg(long)]
    no_diagnosis: bool,
    /// Where failures are saved, and replayed from
    #[arg(long, value_name = "DIR", default_value = "mazeproof-out")]
    out: PathBuf,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    output: ReportFlags,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let (mut format, seed) = (args.format.or_bone()?, args.seed.or_random());
    if args.reference.path.is_none() {
        ensure_answerable(&format)?;
    }
    if args.format.format.is_none() {
        ensure_no_functions(args.program.as_slice(), &format)?;
    }
    let output = args.output.claim(
        &args.format.and_inputs(args.program.iter().chain(&args.reference.path).chain([&args.out])),
    )?;
    let store = Store::open(&args.out, "stress", "saved failure")?;
    mazeproof_frontend::signals::listen();
    let settings = Settings {
        seed,
        duration: args.duration.unwrap_or(DEFAULT_DURATION),
        cases: args.cases,
        jobs: args.jobs.count(),
        time_outs: TimeOuts::Shrunk,
    };
    prepare_last_words(&args, &format, seed, &Coverage::default());
    let built = Built::new(&args, &mut format);
    let plan = Plan::new(&format, args.reference.path.is_some(), settings);
    let examined =
        built.and_then(|built| Ok((examine(&args, &built, &format, &plan, &store)?, Some(built))));
    let (mut outcome, built) = match examined {
        Err(_) if interrupt::requested() => (HuntResult::default().interrupted(), None),
        examined => examined?,
    };
    outcome.warnings.extend(args.toolchain.allow.access().what_is_missing());
    // A failure is shown even if it cannot be saved.
    let failure = outcome.failure.as_ref().filter(|failure| failure.has_a_counterexample());
    let saved = failure.map(|failure| save(failure, &format, seed, &store));
    let saved = saved.transpose();
    let saved_as = saved.as_ref().ok().and_then(Option::as_deref);
    let (diagnosis, program) = (&Diagnosis::of_the_hunt(&outcome), &args.name());
    let report = Report { outcome: &outcome, diagnosis, program, format: &format, seed, saved_as };
    show_before_the_diagnosis(&report, output.json)?;
    let judge = built.as_ref().and_then(|built| built.judge(&format));
    let diagnosed = match judge.zip(args.program.as_deref()) {
        Some((judge, path)) if !args.no_diagnosis => Some(diagnose(judge, path, &outcome, &plan)),
        _ => None,
    };
    let report = Report {
        diagnosis: diagnosed.as_ref().and_then(|it| it.as_ref().ok()).unwrap_or(diagnosis),
        ..report
    };
    output.show(&report.json(), || report.diagnosis_text(), || Ok(report.page()))?;
    if let Some(Err(error)) = diagnosed.filter(|_| !interrupt::requested()) {
        console::warning(&format!("the search for the faulty line stopped: {error:#}"));
    }
    saved.map(|_| outcome.status())
}

/// A reader gets the failure at once. A script gets one object, even if the diagnosis is stopped.
fn show_before_the_diagnosis(report: &Report<'_>, json: bool) -> Result<()> {
    if json {
        let so_far = serde_json::to_value(report.json())?;
        mazeproof_frontend::signals::if_stopped_by_force(move || {
            drop(console::print_json(&so_far))
        });
        return Ok(());
    }
    mazeproof_frontend::signals::forget_last_words();
    print_result(json, &report.json(), || report.text())
}

impl Args {
    fn name(&self) -> String {
        let file = self.program.as_ref().map(|path| path.to_string_lossy().into_owned());
        self.cmd.clone().or(file).unwrap_or_default()
    }
}

fn prepare_last_words(args: &Args, format: &Format, seed: u64, coverage: &Coverage) {
    let outcome = HuntResult::interrupted_after(coverage);
    let (format, json, program) = (format.clone(), args.output.json, args.name());
    mazeproof_frontend::signals::if_stopped_by_force(move || {
        let report = Report {
            outcome: &outcome,
            diagnosis: &Diagnosis::default(),
            program: &program,
            format: &format,
            seed,
            saved_as: None,
        };
        let _ = print_result(json, &report.json(), || report.text());
    });
}

/// The program on trial and its reference, each with the folder that it needs.
struct Built {
    program: (Build, Scratch),
    reference: Option<Arc<Reference>>,
}

impl Built {
    fn new(args: &Args, format: &mut Format) -> Result<Self> {
        let toolchain = args.toolchain.toolchain();
        let reference = args.reference.build(format, &toolchain.access)?;
        let stated = Limits::of(format);
        let limits = Limits {
            time: args.time_limit,
            megabytes: args.memory_limit,
            sanitize: args.sanitize,
            ..stated
        };
        let file = args.program.as_deref().map(ProgramSource::File);
        let source = args.cmd.as_deref().map(ProgramSource::Command).or(file);
        Ok(Self {
            program: building::build(source.context("no program is given")?, &toolchain, limits)?,
            reference,
        })
    }

    /// Nothing if the program did not build.
    fn judge<'a>(&'a self, format: &'a Format) -> Option<Judge<'a>> {
        let Build::Ready(program) = &self.program.0 else { return None };
        Some(Judge { program, format, reference: self.reference.as_deref() })
    }
}

fn examine(
    args: &Args,
    built: &Built,
    format: &Format,
    plan: &Plan<'_>,
    store: &Store,
) -> Result<HuntResult> {
    let settings = plan.settings;
    if let Some(judge) = built.judge(format).filter(|_| args.format.format.is_none()) {
        // A reference is known to be right, so it tells best which problem is meant.
        ensure_recognised(
            judge.reference.map_or(judge.program, |it| &it.program),
            format,
            settings.jobs,
        )?;
    }
    if !args.output.json {
        console::print(&format!("seed {}\n\n", settings.seed))?;
    }
    if let Build::Failed(failure) = &built.program.0 {
        return Ok(HuntResult::not_built(failure));
    }
    console::ProgressLine.begin("cases", None);
    let shown = Cell::new(0);
    stress(built.judge(format).context("the program was not built")?, plan, store, &|coverage| {
        console::ProgressLine.advance(coverage.cases - shown.replace(coverage.cases));
        prepare_last_words(args, format, settings.seed, coverage);
    })
}
