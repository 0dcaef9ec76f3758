//! A description never panics, and a format that it gives reads what it writes.
#![no_main]

use mazeproof_solver::Case;
use mazeproof_solver::format::{Document, Format};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(format) = Format::from_description(text) else { return };
    let case = Case { maze: "S.X/..D".parse().unwrap(), question: format.question().with_steps(3) };
    let cases = vec![case; format.limits().cases.min(2)];
    let written = format.write(&cases);
    format.validate(written.as_bytes());
    let document = Document::new(written.into_bytes(), Some(&format)).unwrap();
    assert_eq!(document.cases().collect::<Result<Vec<_>, _>>(), Ok(cases));
});
