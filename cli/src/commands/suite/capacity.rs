//! Leaves out the tests that a judge has no room for, and keeps every kill.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use anyhow::{Result, ensure};
use mazeproof_export::Capacity;
use mazeproof_hard_cases::missing_limits;

use super::Order;
use super::selection::Entry;

/// Returns how many were left out. The others keep their order.
pub(super) fn trim(order: &Order, entries: &mut Vec<Entry>) -> Result<usize> {
    let Some(capacity) = order.layout.capacity(order.time_limit) else { return Ok(0) };
    let size = |entry: &Entry| {
        entry.test.texts(&order.format).map(|(input, answer)| input.len() + answer.len())
    };
    let sizes = entries.iter().map(size).collect::<Result<Vec<_>>>()?;
    let bytes = |kept: &BTreeSet<usize>| kept.iter().map(|&at| sizes[at]).sum::<usize>();

    let mut kept = (0..entries.len()).filter(|&at| at == 0 || entries[at].is_needed).collect();
    let duties = |entry: &Entry| {
        entry.record.kills.iter().cloned().chain([format!("subtask {}", entry.subtask)]).collect()
    };
    let killers = set_cover(entries.iter().map(duties).collect(), &kept);
    kept.extend(killers);
    ensure_room(order, capacity, kept.len(), bytes(&kept))?;

    let all_limits = BTreeSet::from_iter(missing_limits(&order.format, &[]));
    let limits = |entry: &Entry| {
        let missing = missing_limits(&order.format, &Vec::from_iter(&entry.test.problems));
        &all_limits - &BTreeSet::from_iter(missing)
    };
    let at_limits = set_cover(entries.iter().map(limits).collect(), &kept);
    // Real programs often fail only on large input, where no planted fault points.
    let mut largest: Vec<usize> = (0..entries.len()).collect();
    largest.sort_by_key(|&at| Reverse(sizes[at]));
    let others = by_turns(entries).into_iter().zip(largest).flat_map(<[usize; 2]>::from);
    for at in at_limits.into_iter().chain(others) {
        if kept.len() < capacity.tests && bytes(&kept) + sizes[at] <= capacity.bytes {
            kept.insert(at);
        }
    }

    let mut is_kept = (0..).map(|at| kept.contains(&at));
    entries.retain(|_| is_kept.next() == Some(true));
    Ok(sizes.len() - entries.len())
}

fn ensure_room(order: &Order, capacity: Capacity, tests: usize, bytes: usize) -> Result<()> {
    let (layout, seconds) = (order.layout.name, order.time_limit.as_secs_f64());
    ensure!(
        tests <= capacity.tests,
        "{layout} refuses more than {} tests of {seconds} s, and it takes {tests} to kill the same \
         wrong programs in every subtask; lower --time-limit, or choose another layout",
        capacity.tests
    );
    ensure!(
        bytes <= capacity.bytes,
        "{layout} refuses more than {} bytes of tests, and it takes {bytes} to kill the same wrong \
         programs; ask for smaller mazes with --rows and --cols",
        capacity.bytes
    );
    Ok(())
}

/// The sets to add to those `chosen`, so that they hold every element. Greedy; the first of equals wins.
fn set_cover(sets: Vec<BTreeSet<String>>, chosen: &BTreeSet<usize>) -> Vec<usize> {
    let mut held: BTreeSet<&String> = chosen.iter().flat_map(|&at| &sets[at]).collect();
    let next = || {
        let gain = |at: usize| sets[at].iter().filter(|it| !held.contains(it)).count();
        let best = (0..sets.len()).rev().max_by_key(|&at| gain(at)).filter(|&at| gain(at) > 0)?;
        held.extend(&sets[best]);
        Some(best)
    };
    std::iter::from_fn(next).collect()
}

/// One entry for each purpose in each subtask, then a second one for each, and so on. The slow files,
/// which come last in a suite, come first in each round.
fn by_turns(entries: &[Entry]) -> Vec<usize> {
    let (mut turns, mut order) = (HashMap::new(), Vec::new());
    for (at, entry) in entries.iter().enumerate() {
        let turn = turns.entry((entry.subtask, &entry.record.purpose)).or_insert(0);
        *turn += 1;
        order.push((*turn, Reverse(at)));
    }
    order.sort_unstable();
    order.into_iter().map(|(_, Reverse(at))| at).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use mazeproof_export::Layout;
    use mazeproof_problem::{BuiltIn, Format, Silent};

    use super::super::TIERS;
    use super::super::build::lay_out;
    use super::super::selection::Selection;
    use super::*;

    /// Little memory, one case in a file, and a checker. `.ci/exports` tries every problem.
    const SAMPLE: [&str; 3] = ["hdu-2102", "boj-1194", "luogu-p1443"];

    type Files = BTreeMap<String, Vec<u8>>;

    /// The number after the first `key` in a file.
    fn number(files: &Files, name: &str, key: &str) -> Option<f64> {
        let (_, rest) = str::from_utf8(&files[name]).unwrap().split_once(key)?;
        rest.split(|it: char| !it.is_ascii_digit() && it != '.').next()?.parse().ok()
    }

    fn bytes(files: &Files) -> usize {
        files.values().map(Vec::len).sum()
    }

    fn check_hydro(format: &Format, files: &Files) {
        let setting = |key| number(files, "config.yaml", key);
        let tests = files.keys().filter(|name| name.ends_with(".in")).count();
        let (seconds, java_rate) = (setting("time: ").unwrap(), setting("java: ").unwrap_or(2.0));
        assert_eq!(seconds, format.time_limit().as_secs_f64());
        assert!(java_rate >= 1.0 && seconds * java_rate * tests as f64 <= 60.0, "{tests} tests");
        assert_eq!(setting("memory: "), Some(format.megabytes().min(512).into()));
        // The manifest is one more.
        assert!(files.len() + 1 < 100 && bytes(files) < 256 << 20);
    }

    fn check_luogu(_: &Format, files: &Files) {
        let zip = &files["tests.zip"];
        assert!(zip.len() <= 50_000_000 && bytes(files) - zip.len() <= 100_000_000);
        const DEFLATE: u8 = 8;
        assert_eq!(zip[8], DEFLATE);
    }

    fn check_domjudge(format: &Format, files: &Files) {
        let memory = number(files, "problem.yaml", "memory: ").unwrap();
        assert!(memory - 128.0 >= 128.0 && memory >= format.megabytes().into());
        let seconds = number(files, "problem.yaml", "time_limit: ")
            .or_else(|| number(files, "domjudge-problem.ini", "timelimit="));
        assert_eq!(seconds, Some(format.time_limit().as_secs_f64()));
    }

    fn order(format: &Format, layout: &str) -> Order {
        Order {
            access: Default::default(),
            format: format.clone(),
            seed: 1,
            layout: *Layout::ALL.iter().find(|it| it.name == layout).unwrap(),
            tier: TIERS[1],
            time_limit: format.time_limit(),
            subtasks: Vec::new(),
            accepted: Vec::new(),
            reference: None,
            wrong: Vec::new(),
            inputs: Vec::new(),
            out: Default::default(),
            jobs: 1,
        }
    }

    #[test]
    fn each_default_export_fits_its_importer_and_keeps_every_kill() {
        let wants_all = std::env::var_os("MAZEPROOF_EVERY_EXPORT").is_some();
        for problem in BuiltIn::all().iter().filter(|it| wants_all || SAMPLE.contains(&it.name())) {
            let format = problem.format();
            let parts = std::slice::from_ref(format);
            let whole = Selection::make(&order(format, "plain"), parts, &[], &Silent).unwrap();
            let achievements = |entries: &[Entry]| {
                let cases: Vec<_> = entries.iter().flat_map(|it| &it.test.problems).collect();
                let kills = entries.iter().flat_map(|it| it.record.kills.clone());
                (BTreeSet::from_iter(kills), missing_limits(format, &cases))
            };
            for (layout, check) in [
                ("hydro", check_hydro as fn(&Format, &Files)),
                ("luogu", check_luogu),
                ("icpc-legacy", check_domjudge),
                ("icpc", check_domjudge),
            ] {
                let (order, mut entries) = (order(format, layout), whole.entries.clone());
                trim(&order, &mut entries).unwrap();
                let kept = achievements(&entries);
                let (name, tests, kills) = (problem.name(), entries.len(), kept.0.len());
                println!("{name} for {layout}: {tests} tests, {kills} kills");
                assert_eq!(kept, achievements(&whole.entries));
                let mut files = Files::new();
                let add = |name: &str, contents: &[u8]| {
                    files.insert(name.to_owned(), contents.to_owned());
                    Ok(())
                };
                lay_out(&order, entries, Vec::new(), add).unwrap();
                check(format, &files);
            }
        }
    }
}
