//! `grade` on a class as it is downloaded.
#![cfg(unix)]

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::desk::{Desk, texts};
use crate::tools::lacks;

const RIGHT: &[u8] = b"input()\nprint('YES')\n";
const WRONG: &[u8] = b"input()\nprint('NO')\n";

const MAIN_JAVA: &[u8] = b"public class Main {
    public static void main(String[] a) throws Exception { System.in.read(); Maze.say(); }
}";
const MAZE_JAVA: &[u8] =
    b"public class Maze { static void say() { System.out.println(Word.YES); } }";
const WORD_JAVA: &[u8] = b"enum Word { YES } // \xb9\xcc\xb7\xce \x81\\u";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("tests/1.in", "2 2 1\nSD\n..\n0 0 0\n");
    desk
}

/// The programs' rows and the CSV file. A folder and a zip of it must get the same marks.
fn graded(files: &[(&str, &[u8])]) -> (Vec<Value>, String) {
    let desk = desk();
    files.iter().for_each(|(name, bytes)| desk.write(&format!("class/{name}"), bytes));
    desk.write("class.zip", zipped(files));
    let before = desk.contents();
    let from_the_zip = desk.run("grade class.zip --tests tests --json").json();
    assert!(desk.contents() == before);
    let report = desk.run("grade class --tests tests --json --csv marks.csv").json();
    let (programs, others) = (&report["programs"], &from_the_zip["programs"]);
    assert_eq!(texts(programs, "verdict"), texts(others, "verdict"), "{report}\n{from_the_zip}");
    (programs.as_array().unwrap().clone(), desk.read("marks.csv"))
}

#[track_caller]
fn assert_rows(rows: &[Value], expected: &[(&str, &str, &str)]) {
    assert_eq!(rows.len(), expected.len(), "{rows:?}");
    for (row, (who, verdict, note)) in rows.iter().zip(expected) {
        let name = row["student"]["id"].as_str().or(row["program"].as_str()).unwrap();
        let said = format!("{}{}", row["notes"], row["warnings"]);
        assert!(name == *who && row["verdict"] == *verdict && said.contains(note), "{row}");
        assert!(!note.is_empty() || row["notes"] == serde_json::json!([]), "{row}");
    }
}

#[test]
fn moodle_gives_one_row_for_each_participant() {
    if lacks(&["python3"]) {
        return;
    }
    let own = zipped(&[("../../a.py", WRONG), ("__MACOSX/b.py", WRONG), ("hw\\a.py", RIGHT)]);
    let (rows, csv) = graded(&[
        ("Ann Lee_11_assignsubmission_file_/a.py", RIGHT),
        ("Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html", b""),
        ("Ann Lee_12_assignsubmission_file/work.zip", &own),
        ("Bob_13_assignsubmission_file_main.py", b"import word\ninput()\nprint(word.YES)"),
        ("Bob_13_assignsubmission_file_word.py", b"YES = 'YES' # \xc3\xd4\xb9\xac"),
        ("Cy_14_assignsubmission_file/report.pdf", b"%PDF"),
        ("Participant_15_assignsubmission_file/work.zip", b"no archive"),
    ]);
    assert_rows(
        &rows,
        &[
            ("Participant 11", "AC", ""),
            ("Participant 12", "AC", ""),
            ("Participant 13", "AC", ""),
            ("Participant 14", "UNKNOWN", ""),
            ("Participant 15", "UNKNOWN", ""),
        ],
    );
    assert!(csv.starts_with("Full name,Identifier,program,verdict,score,"), "{csv}");
    for words in ["\nAnn Lee,Participant 12,", "no source file was handed in", "cannot unpack"] {
        assert!(csv.contains(words), "{csv}");
    }
}

#[test]
fn canvas_has_its_renaming_undone() {
    if lacks(&["python3", "javac"]) {
        return;
    }
    let (rows, csv) = graded(&[
        ("annlee_41_9001_Main-1.java", MAIN_JAVA),
        ("annlee_41_9002_Maze-1.java", MAZE_JAVA),
        ("annlee_41_9003_Parts.java", WORD_JAVA),
        ("bob_LATE_42_10004_a-1.py", RIGHT),
        ("bob_LATE_42_9004_a.py", WRONG),
    ]);
    assert_rows(&rows, &[("41", "AC", ""), ("42", "AC", "version of a.py was taken")]);
    assert!(csv.starts_with("Student,ID,") && csv.contains("\nbob,42,") && csv.contains("late"));
}

#[test]
fn blackboard_has_its_last_attempt_taken() {
    if lacks(&["python3"]) {
        return;
    }
    let (rows, csv) = graded(&[
        ("HW_1_a_lee_attempt_2026-01-02-09-00-00.txt", b"Name: Ann Lee (a_lee)\r\n"),
        ("HW_1_a_lee_attempt_2026-01-02-09-00-00_z.py", WRONG),
        ("HW_1_a_lee_attempt_2026-01-03-08-00-00.txt", b"Name: Ann Lee (a_lee)\r\n"),
        ("HW_1_a_lee_attempt_2026-01-03-08-00-00_a.py", RIGHT),
        ("HW_1_007_attempt_2026-01-02-09-00-00_a.py", WRONG),
    ]);
    assert_rows(&rows, &[("007", "WA", ""), ("a_lee", "AC", "last of 2 attempts")]);
    assert!(csv.contains("\nAnn Lee,a_lee,") && csv.contains("\n'007,007,"), "{csv}");
}

#[test]
fn a_repository_is_built_from_its_own_files() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let main = b"#include <cstdio>\n#include \"maze.h\"\nint main() { getchar(); puts(word()); }";
    let (rows, _) = graded(&[
        ("hw-1-submissions/hw-1-ann-l/.git/hook.py", WRONG),
        ("hw-1-submissions/hw-1-ann-l/include/maze.h", b"const char *word();"),
        ("hw-1-submissions/hw-1-ann-l/src/main.cpp", main),
        (
            "hw-1-submissions/hw-1-ann-l/src/w.cpp",
            b"// \x81\\\nconst char *word() { return \"YES\"; }",
        ),
        ("hw-1-submissions/hw-1-ann-l/tests/check.cpp", b"int main() {}"),
        ("hw-1-submissions/hw-1-bob/go.py", b"import reader\nprint('YES')"),
        ("hw-1-submissions/hw-1-bob/reader.py", b"input()"),
        ("hw-1-submissions/hw-1-bob/test_go.py", b"import go\ninput()"),
    ]);
    assert_rows(&rows, &[("ann-l", "AC", ""), ("bob", "AC", "")]);
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_folder_is_one_student_and_says_which_program_was_taken() {
    if lacks(&["python3", "javac"]) {
        return;
    }
    let (rows, _) = graded(&[
        ("Main.java", MAIN_JAVA),
        ("Maze.java", MAZE_JAVA),
        ("Word.java", WORD_JAVA),
        ("ann/v10.py", RIGHT),
        ("ann/v9.py", WRONG),
        ("hw_2024_1015_bob.py", RIGHT),
        ("hw_2024_1015_cy.py", WRONG),
    ]);
    assert_rows(
        &rows,
        &[
            ("class/Main.java", "AC", ""),
            ("class/ann/v10.py", "AC", "v10.py was taken, and not v9.py"),
            ("class/hw_2024_1015_bob.py", "AC", ""),
            ("class/hw_2024_1015_cy.py", "WA", ""),
        ],
    );
}

#[test]
fn a_loose_file_in_an_archive_gets_nothing_from_a_classmates_folder() {
    if lacks(&["python3"]) {
        return;
    }
    let (rows, _) = graded(&[
        ("ann/main.py", b"import word\ninput()\nprint(word.YES)"),
        ("ann/word.py", b"YES = 'YES'"),
        ("bob.py", b"from ann import word\ninput()\nprint(word.YES)"),
    ]);
    assert_rows(&rows, &[("class/ann/main.py", "AC", ""), ("class/bob.py", "RE", "")]);
}

#[test]
fn an_archive_past_its_limits_is_refused_and_nothing_is_left() {
    let desk = desk();
    desk.write("temp/.keep", "");
    desk.write("broken.zip", "no archive");
    desk.write("huge.zip", zipped(&[("ann.py", &vec![b'#'; 5 << 20]), ("bob.py", RIGHT)]));
    for (name, words) in
        [("broken.zip", "cannot unpack broken.zip"), ("huge.zip", "ann.py has over 4 MB")]
    {
        let mut command = desk.command(&format!("grade {name} --tests tests"));
        crate::desk::Ran::from(command.env("TMPDIR", desk.path("temp")).output().unwrap())
            .exits(2)
            .says(words);
    }
    assert_eq!(std::fs::read_dir(desk.path("temp")).unwrap().count(), 1);
}
