//! Small files of our own for what only some judges' compilers have. One is used only if the source
//! or the compiler's message calls for it, so it never hides something of the user's.

use super::java_names;
use crate::language::Language;
use crate::words::{TYPES_OF_MAIN, bare_code, has, names};

pub(super) struct StandIn {
    pub(super) name: &'static str,
    need: Need,
    pub(super) text: &'static str,
}

enum Need {
    /// One of these headers is missing. The text is saved under each name.
    Header(&'static [&'static str]),
    /// The compiler stumbles over one of these. The text is included before the source.
    Name(&'static [&'static str]),
    /// A C++ compiler says that one of these, which spaces separate, is not declared. One that a program
    /// may use for a variable ends in `(` or `<`, so that a mistake about that variable keeps its plain error.
    Undeclared(&'static str),
    /// The source has a global of this name, and so has our C library.
    Taken(&'static str),
    /// Clang refuses what GCC only warns of.
    TypeOfMain,
    /// The source may build without it, and would then go wrong.
    InC(fn(&str) -> bool),
    InJava(fn(&str) -> bool),
    /// The source is of Java 25, and the compiler has refused it.
    OlderJava,
}

const fn stand_in(name: &'static str, need: Need, text: &'static str) -> StandIn {
    StandIn { name, need, text }
}

/// Older libraries and Microsoft's include these headers from others.
macro_rules! left_out {
    ($header:literal, $names:literal) => {
        stand_in(
            concat!("a missing `#include <", $header, ">`"),
            Need::Undeclared($names),
            concat!("#include <", $header, ">\n"),
        )
    };
}

/// How GCC and Clang say that a name is not declared, or is declared and not defined.
const UNDECLARED: [&str; 12] = [
    "not declared",
    "not a member of",
    "does not name a type",
    "no arguments to",
    "undeclared identifier",
    "no member named",
    "unknown type name",
    "no template named",
    "incomplete type",
    "undefined template",
    // GCC quotes the call whose types it cannot deduce.
    "tuple(",
    "deduction of template arguments",
];

/// A launcher for a `main` that is not public and static, or takes no arguments.
pub(super) const NEW_MAIN: StandIn = stand_in(
    "Java 25's `main`",
    Need::InJava(java_names::has_only_a_new_main),
    include_str!("MazeproofLauncher.java"),
);

/// The class `IO`, and for a file whose methods stand outside any class, that class.
pub(super) const JAVA_25: StandIn =
    stand_in("Java 25's compact source files", Need::OlderJava, include_str!("IO.java"));

const ALL: &[StandIn] = &[
    stand_in("bits/stdc++.h", Need::Header(&["bits/stdc++.h"]), include_str!("stdc++.h")),
    stand_in(
        "iostream.h",
        Need::Header(&["iostream.h", "fstream.h", "iomanip.h"]),
        include_str!("iostream.h"),
    ),
    stand_in(
        "stdafx.h",
        Need::Header(&["stdafx.h", "StdAfx.h", "pch.h", "tchar.h"]),
        include_str!("stdafx.h"),
    ),
    stand_in("conio.h", Need::Header(&["conio.h"]), include_str!("conio.h")),
    stand_in("windows.h", Need::Header(&["windows.h", "Windows.h"]), include_str!("windows.h")),
    stand_in("malloc.h", Need::Header(&["malloc.h"]), "#include <stdlib.h>\n"),
    stand_in("`gets`", Need::Name(&["gets", "gets_s"]), include_str!("gets.h")),
    stand_in(
        "`scanf_s`",
        Need::Name(&["scanf_s", "sscanf_s", "fscanf_s", "printf_s"]),
        include_str!("scanf_s.h"),
    ),
    stand_in("`__int64`", Need::Name(&["__int64", "_int64"]), include_str!("int64.h")),
    stand_in("`%I64d`", Need::InC(has_microsofts_format), include_str!("i64_format.h")),
    stand_in("`void main`", Need::InC(has_void_main), include_str!("void_main.h")),
    stand_in("a `main` without a type", Need::TypeOfMain, "#define main int main\n"),
    left_out!(
        "cstring",
        "memset memcpy memmove memcmp strlen strcpy strncpy strcmp strncmp strcat strchr strstr strtok"
    ),
    left_out!(
        "cstdio",
        "scanf printf sscanf sprintf fprintf puts fgets getchar putchar freopen stdin EOF"
    ),
    left_out!("cstdlib", "abs malloc calloc realloc qsort atoi system free( exit( rand("),
    left_out!("cmath", "sqrt pow fabs ceil hypot floor( log( sin( cos( acos("),
    left_out!("cctype", "isalpha isdigit isupper islower toupper tolower"),
    left_out!("climits", "INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX"),
    left_out!(
        "cstdint",
        "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT32_MAX INT64_MAX"
    ),
    left_out!(
        "algorithm",
        "sort reverse min_element max_element lower_bound upper_bound fill( find( unique("
    ),
    left_out!("limits", "numeric_limits"),
    left_out!("tuple", "tuple make_tuple tie("),
    left_out!("array", "array<"),
    left_out!("functional", "function<"),
    left_out!("numeric", "accumulate iota"),
    left_out!("memory", "unique_ptr shared_ptr make_unique make_shared"),
    left_out!("iterator", "istream_iterator ostream_iterator back_inserter"),
    stand_in(
        "a C library without `index`",
        Need::Taken("index"),
        "#include <string.h>\n#include <strings.h>\n#define index mazeproof_index\n",
    ),
    NEW_MAIN,
    JAVA_25,
];

/// The last `main` counts: an earlier one may be switched off by the preprocessor.
fn type_of_main(source: &str) -> Option<&'static str> {
    let code = bare_code(source);
    let words: Vec<&str> = names(&code).collect();
    let mains = words.windows(2).filter(|pair| ["main", "_tmain"].contains(&pair[1]));
    mains.rev().find_map(|pair| TYPES_OF_MAIN.into_iter().find(|&it| it == pair[0]))
}

fn has_void_main(source: &str) -> bool {
    type_of_main(source) == Some("void")
}

fn has_microsofts_format(source: &str) -> bool {
    let chooses_for_itself = ["_WIN32", "WIN32"].iter().any(|name| has(source, name));
    let is_in_a_literal =
        |line: &str| line.split("//").next().is_some_and(|it| it.contains("%I64"));
    !cfg!(windows) && !chooses_for_itself && source.lines().any(is_in_a_literal)
}

impl StandIn {
    pub(super) fn headers(&self) -> &'static [&'static str] {
        if let Need::Header(names) = self.need { names } else { &[] }
    }
}

/// Those that `source` needs from the start.
pub(super) fn for_source(source: &str, language: Language) -> Vec<&'static StandIn> {
    let is_needed = |stand_in: &&StandIn| match stand_in.need {
        Need::InC(shows) => language.is_c_or_cpp() && shows(source),
        Need::InJava(shows) => language == Language::Java && shows(source),
        _ => false,
    };
    ALL.iter().filter(is_needed).collect()
}

/// Those that a compiler's `message` about `source` calls for.
pub(super) fn for_message(
    message: &str,
    source: &str,
    language: Language,
) -> Vec<&'static StandIn> {
    let is_missing = |header: &&str| {
        let forms = [format!(" {header}: No such file"), format!("'{header}' file not found")];
        forms.iter().any(|form| message.contains(form))
    };
    // An unknown type may show only in the line that the compiler quotes.
    let lines = Vec::from_iter(message.lines().filter_map(|it| it.split("did you mean").next()));
    let stumbles_over = |name: &&str| lines.iter().any(|line| has(line, name));
    let errors = Vec::from_iter(lines.iter().filter_map(|it| Some(it.split_once("error: ")?.1)));
    let says = |marks: &[&str], name: &str| {
        errors.iter().any(|error| has(error, name) && marks.iter().any(|mark| error.contains(mark)))
    };
    let is_needed = |stand_in: &&StandIn| match stand_in.need {
        Need::Undeclared(names) => {
            let lacks = |name: &str| {
                says(&UNDECLARED, name.trim_end_matches(['(', '<'])) && source.contains(name)
            };
            language == Language::Cpp && names.split(' ').any(lacks)
        }
        Need::Taken(name) => language.is_c_or_cpp() && says(&["as different kind of"], name),
        Need::Header(headers) => language.is_c_or_cpp() && headers.iter().any(is_missing),
        Need::Name(names) => language.is_c_or_cpp() && names.iter().any(stumbles_over),
        Need::TypeOfMain => {
            message.contains("requires a type specifier") && type_of_main(source).is_none()
        }
        Need::OlderJava => {
            language == Language::Java
                && (java_names::is_compact(source)
                    || message.contains("variable IO")
                    || source.contains(java_names::MODULE_IMPORT))
        }
        Need::InC(_) | Need::InJava(_) => false,
    };
    ALL.iter().filter(is_needed).collect()
}
