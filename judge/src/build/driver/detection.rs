//! Tells a function from a whole program, and from a source that is neither.

use crate::access::SourceFile;
use crate::interface::Signature;
use crate::language::Language;
use crate::words::{bare_code, bare_python, has, names};

/// What a source is, where a function is expected.
pub(crate) enum Shape {
    Function,
    /// It is run on standard input.
    Program,
    /// A function in a language that has no driver.
    Uncallable,
    /// With the message for the user.
    Neither(String),
}

pub(crate) fn shape(text: &str, language: Language, signature: &Signature) -> Shape {
    let (method, source) = (signature.method.as_str(), SourceFile::of(text.to_owned(), language));
    let code = match language {
        Language::Python => bare_python(text),
        Language::Cpp | Language::Java | Language::JavaScript => bare_code(text),
        _ => {
            let is_a_function = source.names(method) && source.reads_nothing();
            return if is_a_function { Shape::Uncallable } else { Shape::Program };
        }
    };
    let declares = |keywords: &[&str], name: &str| {
        let mut pairs = names(&code).zip(names(&code).skip(1));
        pairs.any(|(keyword, next)| keywords.contains(&keyword) && next == name)
            || code.lines().any(|it| it.split_once('=').is_some_and(|(to, _)| to.trim() == name))
    };
    let has_the_method = match language {
        Language::JavaScript => declares(&["var", "let", "const", "function"], method),
        Language::Python => declares(&["def"], method),
        _ => has(&code, method),
    };
    let lack = match language {
        Language::JavaScript if has_the_method => return Shape::Function,
        Language::JavaScript => format!("there is no function `{method}`"),
        _ if !declares(&["class", "struct"], "Solution") => {
            format!("there is no class `Solution` with a method `{method}`")
        }
        _ if has_the_method => return Shape::Function,
        _ => format!("the class `Solution` has no method `{method}`"),
    };
    // A script is a solution only if it reads.
    let is_a_script = matches!(language, Language::Python | Language::JavaScript);
    match source.is_a_solution() && (is_a_script || !source.reads_nothing()) {
        true => Shape::Program,
        false => Shape::Neither(format!("{lack}, which this problem calls\n")),
    }
}
