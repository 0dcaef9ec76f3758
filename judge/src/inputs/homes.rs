//! A puzzle's program may name its input by a path in its author's home. Its copy names a relative path
//! instead, where the case can be put.

use std::path::Path;

use super::names::{QUOTES, has_a_data_extension, is_an_output};

/// Any other literal that begins with a slash may be the end of a path, as in `__dirname + "/input.txt"`.
const HOMES: [&str; 5] = ["/home/", "/Users/", "/root/", "/mnt/", "/workspaces/"];

/// The first slash moves to the second, so that every byte after it keeps its place. A file that the user
/// has `granted` stays the user's.
pub(crate) fn away_from_home(source: &str, granted: &[&Path]) -> String {
    let relative = |piece: &str| {
        let name = piece.strip_suffix(QUOTES).unwrap_or_default();
        let is_an_input = HOMES.iter().any(|home| name.starts_with(home))
            && has_a_data_extension(name)
            && !is_an_output(name)
            && !granted.iter().any(|path| Path::new(name).starts_with(path));
        if is_an_input { piece[1..].replacen('/', "//", 1) } else { piece.to_owned() }
    };
    source.split_inclusive(QUOTES).map(relative).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_input_in_a_home_becomes_relative() {
        let changed = |text| away_from_home(text, &[Path::new("/home/me/tables")]);
        assert_eq!(changed("open(f'/Users/迷/{day}.in')\r\n"), "open(f'Users//迷/{day}.in')\r\n");
        for other in [
            "read(__dirname + '/input.txt')",
            "#include \"/home/me/grid.h\"",
            "open('/home/me/output.txt', 'w')",
            "open('/home/me/tables/a.csv')",
        ] {
            assert_eq!(changed(other), other);
        }
    }
}
