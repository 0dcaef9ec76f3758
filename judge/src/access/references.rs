//! What a source says of other files, and whether it is a program by itself.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::Path;

use crate::language::Language;
use crate::words::{JAVA_TYPES, bare_code, bare_python, has, names};

/// What tells a program from a helper, among the files of one author.
pub struct SourceFile {
    language: Language,
    text: String,
    references: BTreeSet<String>,
}

impl SourceFile {
    /// Nothing unless it can be read, and its name says its language.
    pub fn read(path: &Path) -> Option<Self> {
        let language = Language::of(path)?;
        Some(Self::of(String::from_utf8_lossy(&std::fs::read(path).ok()?).into_owned(), language))
    }

    pub(crate) fn of(text: String, language: Language) -> Self {
        let mut references = references(&text, language);
        if language == Language::Java {
            references.extend(names(&bare_code(&text)).map(str::to_owned));
        }
        Self { language, text, references }
    }

    /// Whether `path` is named like a file that some program could be made of, such as a header.
    pub fn may_be_at(path: &Path) -> bool {
        let is_code = |language| is_code(path, language);
        Language::of(path).is_some() || [Language::Cpp, Language::Pascal].into_iter().any(is_code)
    }

    /// Whether it could answer a case by itself.
    pub fn is_a_solution(&self) -> bool {
        is_a_solution(&self.text, self.language)
    }

    /// Whether it has none of the usual ways to read input.
    pub fn reads_nothing(&self) -> bool {
        const READERS: [&str; 8] =
            ["stdin", "scan", "getc", "gets", "read", "cin", "input", "rawinput"];
        let code = self.folded_code();
        !["open(", "system.in"].iter().any(|it| code.contains(it))
            && !names(&code).any(|word| READERS.iter().any(|it| word.starts_with(it)))
    }

    /// Whether it has `name`, in camel case or in snake case.
    pub fn names(&self, name: &str) -> bool {
        has(&self.folded_code(), &name.to_lowercase().replace('_', ""))
    }

    fn folded_code(&self) -> String {
        let bare = if self.language == Language::Python { bare_python } else { bare_code };
        bare(&self.text).to_lowercase().replace('_', "")
    }

    /// Whether it could be started at all. Any script can.
    pub fn has_a_start(&self) -> bool {
        matches!(self.language, Language::Python | Language::JavaScript) || self.is_a_solution()
    }

    /// The names, without folder or extension, of the files that it asks for.
    pub fn wanted(&self) -> impl Iterator<Item = &str> {
        self.references.iter().filter_map(|name| Path::new(name).file_stem()?.to_str())
    }
}

pub(crate) fn is_a_solution(text: &str, language: Language) -> bool {
    match language {
        Language::Python | Language::JavaScript => {
            ["input(", "stdin", "open(0", "Sync(0", "read(0"].iter().any(|it| text.contains(it))
        }
        Language::Pascal => !has(&text.to_lowercase(), "implementation"),
        _ => has(&bare_code(text), "main"),
    }
}

/// The types that Java `code` declares.
pub(super) fn declared_types(code: &str) -> BTreeSet<String> {
    let pairs = names(code).zip(names(code).skip(1));
    pairs.filter(|(word, _)| JAVA_TYPES.contains(word)).map(|(_, name)| name.to_owned()).collect()
}

pub(super) fn is_code(path: &Path, language: Language) -> bool {
    let is_known =
        |it: &OsStr| extensions(language).iter().any(|known| it.eq_ignore_ascii_case(known));
    path.extension().is_some_and(is_known)
}

pub(super) fn extensions(language: Language) -> &'static [&'static str] {
    match language {
        Language::C | Language::Cpp => &[
            "h", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp", "tpp", "tcc", "def", "c", "cc",
            "cpp", "cxx", "c++",
        ],
        Language::Rust => &["rs"],
        Language::Python => &["py"],
        Language::JavaScript => &["js", "cjs", "mjs"],
        Language::Pascal => &["pas", "pp", "inc"],
        Language::Java => &["java"],
        Language::Go => &[],
    }
}

/// The relative names by which `text` may mean other files.
pub(super) fn references(text: &str, language: Language) -> BTreeSet<String> {
    let with = |words: &'static [&str]| {
        text.lines().filter(move |line| words.iter().any(|word| has(line, word)))
    };
    let quoted = |words| with(words).flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
    let after = |words: &'static [&str]| {
        with(words)
            .flat_map(move |line| names(line).skip_while(move |name| !words.contains(name)).nth(1))
    };
    let lower = text.to_lowercase();
    let found: Vec<&str> = match language {
        Language::C | Language::Cpp => quoted(&["include", "define"]).collect(),
        Language::Rust => quoted(&["include", "path"]).chain(after(&["mod"])).collect(),
        Language::JavaScript => {
            let is_a_file = |name: &&str| name.starts_with("./") || name.starts_with("../");
            quoted(&["require", "import", "from"]).filter(is_a_file).collect()
        }
        Language::Python => {
            let plain = with(&["import"]).filter(|line| !has(line, "from") || line.contains(';'));
            let computed = quoted(&["import_module", "__import__"]).flat_map(names);
            plain.flat_map(names).chain(after(&["from"])).chain(computed).collect()
        }
        Language::Pascal => [text, &lower]
            .into_iter()
            .flat_map(|text| text.split([';', '}']))
            .filter(|part| has(&part.to_lowercase(), "uses") || part.contains("{$"))
            .flat_map(names)
            .collect(),
        Language::Java | Language::Go => Vec::new(),
    };
    let is_relative = |name: &&str| {
        // A maze's "." is no name.
        name.ends_with(|last: char| !"./\\".contains(last)) && !Path::new(name).has_root()
    };
    found.into_iter().filter(is_relative).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_may_name_a_file_is_a_reference() {
        for (language, text, expected) in [
            (Language::Cpp, "#include <a>\n# include \"../b.h\"\n#include \"/c.h\"", "../b.h"),
            (Language::Python, "from a.b import c\nx = __import__('d')\nprint('e')", "a d"),
            (Language::Rust, "pub mod a;\n#[path = \"b.rs\"]\npath.push(\"..\");", "a b.rs"),
            (Language::JavaScript, "require('./a'), require('fs'), Array.from('./')", "./a"),
            (Language::Pascal, "program p; uses a; begin b end.", "a uses"),
        ] {
            let found = Vec::from_iter(references(text, language));
            assert_eq!(found.join(" "), expected, "{text}");
        }
    }
}
