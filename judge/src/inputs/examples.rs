//! The user's own copies of a puzzle's example, which a program may check itself on.

use std::path::Path;

use crate::access::Access;

const MAX_BYTES: u64 = 16 << 10;

/// Rows and columns. A smaller block of digits could be a list of answers.
const LEAST_SIDE: usize = 4;

/// The file that `source` means by `name`. It must be a grid of `symbols`, so that nothing else of the
/// user's is read. In a class it must also lie beside the source.
pub(super) fn read(name: &str, source: &Path, symbols: &[u8], access: &Access) -> Option<Vec<u8>> {
    let source = dunce::canonicalize(source).ok()?;
    let read = |start: &Path| {
        let path = dunce::canonicalize(start.join(name)).ok()?;
        let is_small = path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_BYTES);
        let is_its_own = access.class.is_empty() || path.parent() == source.parent();
        (is_small && is_its_own)
            .then(|| std::fs::read(path).ok())?
            .filter(|it| is_a_grid(it, symbols))
    };
    source.ancestors().skip(1).take(3).chain([Path::new(".")]).find_map(read)
}

fn is_a_grid(bytes: &[u8], symbols: &[u8]) -> bool {
    let rows: Vec<&[u8]> =
        bytes.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()).collect();
    let fits = |row: &&[u8]| {
        row.len() == rows[0].len().max(LEAST_SIDE) && row.iter().all(|it| symbols.contains(it))
    };
    rows.len() >= LEAST_SIDE && rows.iter().all(fits)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_grid_of_the_problems_symbols_is_an_example() {
        let is_a_grid = |text: &str| super::is_a_grid(text.as_bytes(), b"123456789");
        assert!(is_a_grid("1163\r\n1381\r\n2136\r\n3694"));
        for other in [
            "",
            "315\n",
            "116\n138\n213\n369\n",
            "1163\n1381\n2136\n36941\n",
            "1163\n1381\n2136\npass\n",
        ] {
            assert!(!is_a_grid(other), "{other}");
        }
    }
}
