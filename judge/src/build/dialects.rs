//! The other versions of each language, in the order in which they are tried.

use crate::language::Language;

#[derive(PartialEq, Eq)]
pub(super) struct Dialect {
    /// Follows "builds only as".
    pub(super) name: &'static str,
    pub(super) flags: &'static [&'static str],
}

const fn dialect(name: &'static str, flags: &'static [&'static str]) -> Dialect {
    Dialect { name, flags }
}

/// Judges' usual default comes first. The newest go by the names that they had as drafts, which
/// more compilers know.
const CPP: &[Dialect] = &[
    dialect("C++14", &["-std=gnu++14"]),
    dialect("C++11", &["-std=gnu++11"]),
    dialect("C++98", &["-std=gnu++98"]),
    dialect("C++17", &["-std=gnu++17"]),
    dialect("C++20", &["-std=gnu++20"]),
    dialect("C++23", &["-std=gnu++2b"]),
    dialect("C++26", &["-std=gnu++2c"]),
];

/// Recent compilers refuse what older ones only warned of. C89 would take that too, but it leaves
/// the exit status to chance if `main` has no `return`.
const LENIENT_C: &[&str] = &[
    "-std=gnu11",
    "-Wno-error=implicit-int",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-fgnu89-inline",
];

const C: &[Dialect] = &[
    dialect("C11, with the leniency of older compilers", LENIENT_C),
    dialect("C23", &["-std=gnu2x"]),
    dialect("C89", &["-std=gnu89"]),
];

const RUST: &[Dialect] = &[
    dialect("Rust 2024", &["--edition=2024"]),
    dialect("Rust 2018", &["--edition=2018"]),
    dialect("Rust 2015", &["--edition=2015"]),
];

const PASCAL: &[Dialect] = &[
    dialect("Object Pascal", &["-Mobjfpc"]),
    dialect("Delphi", &["-Mdelphi"]),
    dialect("Turbo Pascal", &["-Mtp"]),
];

pub(super) const ES_MODULE: Dialect = dialect("an ES module", &[]);

/// How a flag begins by which the user has chosen a version.
const CHOICES: [&str; 5] = ["-std=", "--std", "-ansi", "--edition", "-M"];

pub(super) fn is_chosen_in(flags: &[String], language: Language) -> bool {
    let applies = |choice: &&&str| (**choice == "-M") == (language == Language::Pascal);
    CHOICES.iter().filter(applies).any(|choice| flags.iter().any(|flag| flag.starts_with(choice)))
}

pub(super) fn of(language: Language) -> &'static [Dialect] {
    match language {
        Language::C => C,
        Language::Cpp => CPP,
        Language::Rust => RUST,
        Language::Pascal => PASCAL,
        Language::JavaScript => &[ES_MODULE],
        Language::Java | Language::Python | Language::Go => &[],
    }
}
