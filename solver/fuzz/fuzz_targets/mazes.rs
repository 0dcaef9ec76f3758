//! The reader and the validator never panic, and agree with the writer.
#![no_main]

use mazeproof_solver::Case;
use mazeproof_solver::format::{Document, Format};

fn read(bytes: &[u8], format: Option<&Format>) -> Option<(Format, Vec<Case>)> {
    let document = Document::new(bytes.to_vec(), format).ok()?;
    Some((document.format().clone(), document.cases().collect::<Result<_, _>>().ok()?))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for given in Format::built_in().iter().map(Some).chain([None]) {
        let found = read(bytes, given);
        if let Some((format, cases)) = found.as_ref().filter(|(_, cases)| !cases.is_empty()) {
            assert_eq!(read(format.write(cases).as_bytes(), None), found);
        }
        if given.is_some_and(|format| format.validate(bytes).is_empty()) {
            let (format, cases) = found.expect("a valid file can be read");
            assert_eq!(format.write(&cases).as_bytes(), bytes);
        }
    }
});
