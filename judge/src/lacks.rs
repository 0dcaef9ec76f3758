//! What a right program may count on and this machine may lack. It is no fault of the program, which
//! then gets no verdict.

use crate::language::Language;
use crate::packages::{GO, NODE, PYTHON, missing};
use crate::program::{Program, Source};
use crate::verdict::JudgeVerdict;
use crate::words::{bare_python, has};

/// Words that all stand in a tool's message, what is then lacking, and the remedy.
type Symptom = (&'static [&'static str], &'static str, &'static str);

/// LeetCode defines these names without an import.
const NAMES_OF_THE_SITE: [Symptom; 2] = [
    (&["NameError: name 'Sorted"], "sortedcontainers", PYTHON.remedy),
    (&["Error: _ is not defined"], "lodash", NODE.remedy),
];

/// These came with versions 1.21 and 1.22.
const OF_A_LATER_GO: [Symptom; 5] = [
    (&["undefined: min\n"], "min", GO.remedy),
    (&["undefined: max\n"], "max", GO.remedy),
    (&["undefined: clear\n"], "clear", GO.remedy),
    (&["cannot range over", "of type int)"], "for range n", GO.remedy),
    (&["cannot range over", "int constant"], "for range n", GO.remedy),
];

/// What only Python 2 has, and what Python 3 says where a program counts on the rest of it.
const NAMES_OF_PYTHON_2: [&str; 6] =
    ["xrange", "raw_input", "iteritems", "itervalues", "iterkeys", "has_key"];
const ERRORS_OF_PYTHON_2: [&str; 8] = [
    "call to 'print'",
    "'range'",
    "'map'",
    "'filter'",
    "'zip'",
    "'dict_keys'",
    "'dict_values'",
    "'dict_items'",
];

impl Source {
    /// LeetCode's template for Python 2 derives the class from `object`. Most such solutions run as
    /// Python 3, and the driver gives them `xrange`.
    fn lack_of_python_2(&self, message: &str) -> Option<String> {
        let (code, is_called) = (bare_python(&self.text), self.recipe.function.is_some());
        let is_python_2 =
            code.contains("Solution(object)") || NAMES_OF_PYTHON_2.iter().any(|it| has(&code, it));
        let has_stumbled = ERRORS_OF_PYTHON_2.iter().any(|it| message.contains(it))
            || NAMES_OF_PYTHON_2.iter().any(|it| message.contains(&format!("'{it}'")));
        let remedy = match (has_stumbled, is_called) {
            (true, false) => "name that interpreter with --compiler",
            (true, true) => "write it in Python 3",
            (false, true) if code.replace("//", "").contains('/') => {
                "write `//` where `/` should round down, or else drop `(object)` and `xrange`"
            }
            _ => return None,
        };
        let cause = "the program seems to be in Python 2 and fails as Python 3";
        is_python_2.then(|| format!("{cause}, so it cannot be judged: {remedy}"))
    }
}

impl Program {
    /// Why a bad `verdict` says nothing of the program. `message` is what its build or its run has
    /// printed on standard error.
    pub fn lack_behind(&self, verdict: JudgeVerdict, message: &str) -> Option<String> {
        let has_stopped = [JudgeVerdict::Re, JudgeVerdict::Ce].contains(&verdict);
        let missing = has_stopped.then(|| self.missing_package(message)).flatten();
        let python = self
            .source
            .as_ref()
            .filter(|it| it.recipe.language == Language::Python && verdict != JudgeVerdict::Ac);
        missing.or_else(|| python?.lack_of_python_2(message))
    }

    /// A puzzle is solved on the author's own machine, which may have any package.
    fn missing_package(&self, message: &str) -> Option<String> {
        let is_called = self.source.as_ref().is_some_and(|it| it.recipe.function.is_some());
        let missing = missing(message)
            .find(|(name, packages)| !self.inputs.is_empty() || packages.judges_have(name))
            .map(|(name, packages)| (name, packages.remedy));
        let shows = |it: &&Symptom| it.0.iter().all(|words| message.contains(words));
        let mut symptoms = NAMES_OF_THE_SITE.iter().filter(|_| is_called).chain(&OF_A_LATER_GO);
        let (name, remedy) = missing.or_else(|| symptoms.find(shows).map(|it| (it.1, it.2)))?;
        Some(format!(
            "the program needs `{name}`, which was not found here, so it cannot be judged: {remedy}"
        ))
    }
}
