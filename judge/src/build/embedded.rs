//! A puzzle's program may have its compiler read the input. Its copy reads each case at run time
//! instead, so that one build serves for all. Every line keeps its number.

use std::path::Path;

use crate::inputs::{USUAL_NAME, embeds_the_input};
use crate::words::places;

/// Nothing if `source`, the file at `path`, embeds no input.
pub(super) fn in_rust(source: &str, path: &Path) -> Option<String> {
    let (embeds, mut constants) = (embeds_the_input(source, path), Vec::new());
    let mut lines: Vec<String> = source.split('\n').map(str::to_owned).collect();
    let mut embedding = lines.iter_mut().filter(|line| embeds(line)).peekable();
    embedding.peek()?;
    for line in embedding {
        *line = line
            .replace("include_str!", "crate::mazeproof_text")
            .replace("include_bytes!", "crate::mazeproof_bytes");
        if let Some((name, function)) = as_a_function(line) {
            constants.push(name);
            *line = function;
        }
    }
    for line in lines.iter_mut().filter(|line| !line.trim_start().starts_with("use ")) {
        for name in &constants {
            // Unit tests often have a constant of the same name.
            let is_a_use = |&at: &usize| !line[at + name.len()..].starts_with(':');
            for at in places(line, name).filter(is_a_use).collect::<Vec<_>>().into_iter().rev() {
                line.insert_str(at + name.len(), "()");
            }
        }
    }
    Some(format!(
        "{}\nfn mazeproof_bytes(_: &str) -> &'static [u8] {{ mazeproof_text(\"\").as_bytes() }}
fn mazeproof_text(_: &str) -> &'static str {{
    Box::leak(::std::fs::read_to_string({USUAL_NAME:?}).unwrap().into_boxed_str())
}}\n",
        lines.join("\n")
    ))
}

/// The name of the constant that `line` defines, and a function in its place. The function's brackets
/// come with those of the calls.
fn as_a_function(line: &str) -> Option<(String, String)> {
    let (before, rest) = line.split_once("const ").or_else(|| line.split_once("static "))?;
    let (name, rest) = rest.split_once(':').filter(|_| !before.contains('&'))?;
    let (kind, value) = rest.split_once('=').filter(|(kind, _)| kind.trim().starts_with('&'))?;

    // The length of an array would be that of one input.
    let kind = if kind.contains("[u8") { "[u8]" } else { "str" };
    let (name, value) = (name.trim(), value.split_once(';')?.0);
    Some((name.to_owned(), format!("{before}fn {name} -> &'static {kind} {{{value} }}")))
}

/// The source, and a second one that it needs. Nothing if it embeds no input in a string or in bytes.
pub(super) fn in_go(source: &str, path: &Path) -> Option<[String; 2]> {
    let (embeds, mut has_changed) = (embeds_the_input(source, path), false);
    let mut lines: Vec<String> = source.split('\n').map(str::to_owned).collect();
    for at in 1..lines.len() {
        let declared = lines[at].split("//").next().unwrap_or_default().trim_end();
        let kind = ["string", "[]byte"].into_iter().find(|kind| declared.ends_with(kind));
        if let Some(kind) = kind.filter(|_| embeds(&lines[at - 1])) {
            lines[at] = format!("{declared} = {kind}(mazeproofBytes())");
            lines[at - 1].clear();
            has_changed = true;
        }
    }
    let reader = format!(
        "package main\nimport \"os\"
func mazeproofBytes() []byte {{ bytes, _ := os.ReadFile({USUAL_NAME:?}); return bytes }}\n"
    );
    has_changed.then(|| [lines.join("\n"), reader])
}
