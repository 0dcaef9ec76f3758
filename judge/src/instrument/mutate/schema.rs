//! The copy that holds every edit, in each language.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::edit::{Edit, Role, Unit};
use crate::Language;
use crate::instrument::Source;
use crate::instrument::splice::Splices;
use crate::words::names;

/// Its lines are numbered past those of any copy, so that an error in it blames no edit by chance.
const C_RUNTIME: &str = concat!(
    "#line 100000000\n",
    include_str!("../runtime/libc.h"),
    include_str!("../runtime/switch.h")
);
const JAVA_RUNTIME: &str = include_str!("../runtime/MazeproofSwitch.java");
const PYTHON_RUNTIME: &str = include_str!("../runtime/switch.py");
const JAVASCRIPT_RUNTIME: &str = include_str!("../runtime/switch.js");

/// It begins the line of each variant, so that a compiler's message points at those that it refuses.
const LABEL: &str = "/*mazeproof ";

/// GCC's time and memory grow with the square of a chain of `?:`, so a longer one is nested in groups.
const LONGEST_CHAIN: usize = 12;

/// A copy with a switch.
pub struct Mutants {
    /// Its source.
    pub bytes: Vec<u8>,
    /// The number of the edit on each line that holds one.
    numbers: BTreeMap<usize, usize>,
}

impl Mutants {
    /// The numbers of the edits that a compiler's `message` blames.
    pub fn refused(&self, message: &str) -> BTreeSet<usize> {
        let marks = ["error", "required from", "in expansion of macro", ".js:"];
        let errors = message.lines().filter(|it| marks.iter().any(|mark| it.contains(mark)));
        let lines = errors.filter_map(|it| it.split(':').find_map(|part| part.parse().ok()));
        lines.filter_map(|line| self.numbers.get(&line).copied()).collect()
    }
}

impl Source {
    /// A copy in which edit number `k` is `edits[k - 1]`. Python's holds the source in hexadecimal, where a
    /// build cannot rewrite it, and so needs [`as_copied`](crate::Program::as_copied).
    pub fn mutants(&self, edits: &[Edit], as_copied: impl Fn(&str) -> String) -> Mutants {
        if self.language == Language::Python {
            let bytes = self.python_mutants(edits, &as_copied(&self.original)).into();
            return Mutants { bytes, numbers: BTreeMap::new() };
        }
        let text = self.compiled_mutants(edits);
        let number = |line: &str| line.strip_prefix(LABEL)?.split('*').next()?.parse().ok();
        let numbers =
            (1..).zip(text.lines()).filter_map(|(at, line)| Some((at, number(line)?))).collect();
        let whole = match self.language {
            Language::Java => format!("{text}\n{JAVA_RUNTIME}"),
            Language::JavaScript => format!("{text}\n{JAVASCRIPT_RUNTIME}"),
            _ => format!("{C_RUNTIME}#line 1\n{text}"),
        };
        Mutants { bytes: self.encode(&whole), numbers }
    }

    /// What stands before each name of the runtime.
    pub(super) fn prefix(&self) -> &'static str {
        if self.language == Language::Java { "MazeproofSwitch." } else { "mp_" }
    }

    /// Python needs no switch: the copy makes the edit, and runs the result.
    fn python_mutants(&self, edits: &[Edit], source: &str) -> String {
        let in_hex = |text: &str| {
            self.encode(text).iter().map(|byte| format!("{byte:02x}")).collect::<String>()
        };
        let offset =
            |at: usize| if self.is_utf8 { at } else { self.original[..at].chars().count() };
        let mut table = String::new();
        // The first is made in every run.
        let always = self.without_the_unused(edits);
        for replacements in [&always].into_iter().chain(edits.iter().map(|it| &it.replacements)) {
            for (span, text) in replacements {
                let _ =
                    write!(table, "{},{},{} ", offset(span.start), offset(span.end), in_hex(text));
            }
            table += ";";
        }
        // They must not count against the fuel, and a warm host loads those that its program names.
        let imports = self.root().children().filter_map(|it| {
            let rest = it.text().strip_prefix("import ").or(it.text().strip_prefix("from "))?;
            let module = names(rest).next().filter(|it| it.is_ascii() && *it != "__future__")?;
            Some(format!("if is_installed('{module}'): import {module}\n"))
        });
        let imports: String = imports.collect();
        let source = in_hex(source);
        format!("{PYTHON_RUNTIME}\n{imports}main('{source}', '{table}')\n")
    }

    fn compiled_mutants(&self, edits: &[Edit]) -> String {
        let mut units: Vec<(&Unit, usize, Vec<_>)> = Vec::new();
        for (number, edit) in (1..).zip(edits) {
            let Some((unit, variant)) = &edit.variant else { continue };
            let place = units.iter().position(|(other, ..)| *other == unit).unwrap_or_else(|| {
                units.push((unit, edit.runs_on, Vec::new()));
                units.len() - 1
            });
            units[place].2.push((number, self.inlined(variant)));
        }
        let (mut splices, is_java) = (Splices::default(), self.language == Language::Java);
        if is_java {
            self.relax_flow_checks(&mut splices);
        }
        let prefix = self.prefix();
        for (unit, line, variants) in units {
            let truth = if unit.role == Role::Condition && !is_java { "!!" } else { "" };
            let choice = |(number, variant): &(usize, String)| {
                let (label, is_on) =
                    (format!("\n{LABEL}{number}*/"), format!("{prefix}on[{number}]"));
                match unit.role {
                    Role::Statement => format!("{label} if ({is_on}) {{ {variant} }} else\n"),
                    _ => format!("{label} {is_on} ? {truth}({variant}) :\n"),
                }
            };
            let chain =
                |variants: &[(usize, String)]| variants.iter().map(choice).collect::<String>();
            // Each group ends in the original, so that a variant of the wrong type is blamed on its own line.
            let group = |variants: &[(usize, String)]| {
                let switches = variants.iter().map(|(number, _)| format!("{prefix}on[{number}]"));
                let original = self.inlined(&self.tree.text[unit.span.clone()]);
                let any = Vec::from_iter(switches).join(" | ");
                format!("({any}) ? ({}{truth}({original})) :\n", chain(variants))
            };
            let is_long = unit.role != Role::Statement && variants.len() > LONGEST_CHAIN;
            let choices = match is_long && self.language.is_c_or_cpp() {
                true => variants.chunks(LONGEST_CHAIN).map(group).collect(),
                false => chain(&variants),
            };
            let step = format!("{prefix}step({line})");
            match unit.role {
                Role::Statement if unit.span.is_empty() => {
                    splices.insert(unit.span.start, format!(";{{ {step}; {choices}{{}} }}"))
                }
                Role::Statement => {
                    splices.wrap(unit.span.clone(), format!("{{ {step}; {choices}"), " }")
                }
                _ if is_java => {
                    splices.wrap(unit.span.clone(), format!("({step} && {choices}("), "))")
                }
                _ => splices.wrap(unit.span.clone(), format!("({step}, {choices}{truth}("), "))"),
            }
        }
        splices.apply(&self.tree.text)
    }

    /// `text` on one line, so that a message names its variant. In JavaScript a line break may end a statement.
    fn inlined(&self, text: &str) -> String {
        if self.language == Language::JavaScript {
            return text.to_owned();
        }
        let code = |line| {
            if text.contains('\n') {
                str::split(line, "//").next().unwrap_or_default()
            } else {
                line
            }
        };
        text.lines().map(code).collect::<Vec<_>>().join(" ")
    }
}
