//! What a program prints and how it exits, and the formats that it may be asked in.

use super::{FLOOR, assert_warns, script, text};
use crate::desk::Desk;

const ONE_LARGE_CASE: &str = r##"
version = 1
name = "large"
question = "at-all"
header = ["rows", "cols"]
framing = "single"
symbols = { start = "s", door = "g", wall = "#", floor = "." }
verdicts = { yes = "Yes", no = "No" }
limits = { rows = [1, 500], cols = [1, 500] }
"##;

#[test]
fn a_right_program_is_accepted_and_told_that_this_is_no_proof() {
    let desk = Desk::new();
    let said = script(&desk, "solve", &format!("{FLOOR} --report r.html"))
        .exits(0)
        .says("no proof")
        .stdout;
    assert!(said.lines().count() < 8 && !said.contains("smallest"), "{said}");
    assert!(desk.read("r.html").contains("Coverage"));
    assert!(!desk.path("mazeproof-out").exists());
}

#[test]
fn each_way_of_printing_or_exiting_badly_is_found_on_one_case() {
    for (body, verdict, cause) in [
        ("solve; echo NO", "WA", "more lines"),
        ("solve | sed '$d'", "WA", "no line"),
        ("printf 'Enter the maze: '; solve", "WA", "neither verdict"),
        ("solve | tr A-Z a-z", "WA", "only letter case differs"),
        ("solve | sed 's/^/ /'", "WA", "only blanks differ"),
        ("printf '\\377\\376\\n'", "WA", "neither verdict"),
        ("exec >&- 2>&-", "WA", "no line"),
        ("solve; exit 7", "RE", "status 7"),
    ] {
        let report = script(&Desk::new(), body, "--json").exits(1).json();
        assert_eq!(report["verdict"], verdict, "{body}");
        assert_eq!(report["input"], "2 2 1\nSD\n..\n0 0 0\n", "{body}");
        assert_eq!(report["suspects"].to_string(), "[]", "{body}");
        assert!(text(&report, "message").contains(cause), "{body}: {report}");
    }
}

#[test]
fn a_program_that_stops_after_one_case_needs_two() {
    script(&Desk::new(), "solve | sed 1q", "")
        .exits(1)
        .says("It fails on the 2nd case of this input; each case passes alone");
}

#[test]
fn a_bug_is_named_only_if_it_matches() {
    let suspects = |body| script(&Desk::new(), body, "--json").exits(1).json()["suspects"].clone();
    assert_eq!(suspects("solve | sed s/YES/NO/")[0], "never-yes");
    assert_eq!(suspects("solve | sed 's/YES/no/; s/NO/YES/; s/no/NO/'").to_string(), "[]");
}

#[test]
fn a_failure_that_comes_and_goes_is_shrunk_and_said_to() {
    let desk = Desk::new();
    desk.write("runs", "0\n");
    let every_fifth_run = "read n < runs; echo $((n + 1)) > runs; [ $((n % 5)) != 3 ] && solve";
    script(&desk, every_fifth_run, "--allow write:runs")
        .exits(1)
        .says("RE: the program exited with status 1")
        .says("comes and goes");
}

#[test]
fn breaking_on_an_untidy_file_is_only_a_warning() {
    let strict =
        "cat > in; grep -q -e '[^0-9.XSD]$' -e '^$' in || { grep -q '^0 0 0' in && solve in; }";
    let report = script(&Desk::new(), strict, &format!("{FLOOR} --json")).exits(0).json();
    for oddity in ["CRLF", "trailing spaces", "blank lines", "terminator"] {
        assert_warns(&report, oddity);
    }
}

#[test]
fn markup_and_escapes_stay_text() {
    let (desk, body) = (
        Desk::new(),
        r"read line; printf '<script>\033[2J\302\233'; printf '</pre><b>\033]0;x\007' >&2",
    );
    for flags in ["--report r.html", "--json"] {
        let ran = script(&desk, body, flags).exits(1).says("<script>");
        assert!(!(ran.stdout + &ran.stderr).contains(['\x1b', '\x07', '\u{9b}']));
    }
    let page = desk.read("r.html");
    assert!(page.contains("&lt;script&gt;") && page.contains("<polyline"));
    assert!(!page.contains("<script") && !page.contains("<b>") && !page.contains('\x1b'));
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_format_of_one_case_gets_one_case_a_file() {
    let desk = Desk::new();
    desk.write("large.toml", ONE_LARGE_CASE);
    let flags = "--format large.toml --json --duration";
    let right = "cat > in; [ $(grep -c ' ' in) = 1 ] && solve in --format large.toml";
    assert_eq!(script(&desk, right, &format!("{flags} 0.001")).exits(0).json()["verdict"], "AC");
    let narrow = "cat > in; grep -q '.\\{200\\}' in && echo No || solve in --format large.toml";
    let report = script(&desk, narrow, &format!("{flags} 10")).exits(1).json();
    assert_eq!((&report["expected"], &report["certified"]), (&"Yes\n".into(), &true.into()));
    desk.run(&format!("validate --format large.toml {}", text(&report, "saved"))).exits(0);
}

#[test]
fn bad_usage_is_no_verdict() {
    let desk = Desk::new();
    desk.write("notes.txt", "");
    desk.write("a.cpp", "");
    for (arguments, complaint) in [
        ("", "required"),
        ("a.cpp --cmd ./a", "cannot be used with"),
        ("missing.cpp", "cannot read missing.cpp"),
        ("notes.txt", "cannot tell the language"),
        ("--cmd ''", "empty"),
        ("--cmd \"'a\"", "cannot split"),
        ("--cmd ./missing", "cannot run"),
        ("--cmd true --sanitize", "C or C++"),
    ] {
        desk.run(&format!("stress {arguments}")).exits(2).says(complaint);
    }
    let without_tools = desk.command("stress a.cpp").env("PATH", "").output().unwrap();
    crate::desk::Ran::from(without_tools).exits(2).says("`g++` is not on the PATH");
}

#[test]
fn a_hunt_that_was_cut_short_says_so() {
    let report = script(&Desk::new(), "solve", "--cases 5000 --json").exits(0).json();
    assert_eq!((&report["cases"], &report["complete"]), (&5000.into(), &false.into()));
    let wrong = script(&Desk::new(), "echo NO", "--duration 600 --json").exits(1).json();
    assert_eq!(wrong["complete"], true);
}
