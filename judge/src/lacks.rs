//! What a right program may count on and this machine may lack. It is no fault of the program, which
//! then gets no verdict.

use crate::language::Language;
use crate::program::{Program, Source};
use crate::verdict::JudgeVerdict;
use crate::words::{bare_python, has};

const FOR_PYTHON: &str = "install that package and import it";
const FOR_NODE: &str =
    "install that package, and set NODE_PATH to the full path of its node_modules";
const FOR_RUST: &str = "add that crate to a Cargo project, run `cargo build --release`, and give the \
     executable under target/release in place of the source";
const FOR_C: &str = "name the folder that has it with --flags -IDIR";
const FOR_JAVA: &str = "build it yourself, and start it with --cmd";
const FOR_GO: &str =
    "build it with a Go that has it, and give the executable in place of the source";

/// What tools say before and after the name of a package that they do not have, and the remedy.
const MISSING: [(&str, &str, &str); 11] = [
    ("ModuleNotFoundError: No module named '", "'", FOR_PYTHON),
    ("Cannot find module '", "'", FOR_NODE),
    ("Cannot find package '", "'", FOR_NODE),
    ("unlinked crate `", "`", FOR_RUST),
    ("undeclared crate or module `", "`", FOR_RUST),
    ("find crate for `", "`", FOR_RUST),
    ("missing crate `", "`", FOR_RUST),
    ("fatal error: ", ": No such file", FOR_C),
    ("fatal error: '", "' file not found", FOR_C),
    ("error: package ", " does not exist", FOR_JAVA),
    ("cannot find package \"", "\"", FOR_GO),
];

/// Those that judges are known for, by language. Any other missing name is more likely a slip.
const PACKAGES_OF_JUDGES: &str = "numpy scipy networkx numba sortedcontainers atcoder acl_cpp \
    more_itertools sympy mpmath gmpy2 bitarray pandas polars sklearn shapely ortools pulp z3 \
    Cython cython cffi \
    lodash @datastructures-js ac-library-js data-structure-typed immutable mathjs tstl \
    proconio itertools ac_library petgraph superslice num num_integer num_traits rand pathfinding \
    nalgebra ndarray maplit lazy_static once_cell rustc_hash fixedbitset indexmap ordered_float \
    regex smallvec text_io whiteread \
    boost Eigen gmp.h gmpxx.h ext bits/extc++.h print format expected mdspan flat_map flat_set generator \
    javafx.util \
    github.com golang.org gonum.org slices maps cmp iter";

/// Words that all stand in a tool's message, what is then lacking, and the remedy.
type Symptom = (&'static [&'static str], &'static str, &'static str);

/// LeetCode defines these names without an import.
const NAMES_OF_THE_SITE: [Symptom; 2] = [
    (&["NameError: name 'Sorted"], "sortedcontainers", FOR_PYTHON),
    (&["Error: _ is not defined"], "lodash", FOR_NODE),
];

/// These came with versions 1.21 and 1.22.
const OF_A_LATER_GO: [Symptom; 5] = [
    (&["undefined: min\n"], "min", FOR_GO),
    (&["undefined: max\n"], "max", FOR_GO),
    (&["undefined: clear\n"], "clear", FOR_GO),
    (&["cannot range over", "of type int)"], "for range n", FOR_GO),
    (&["cannot range over", "int constant"], "for range n", FOR_GO),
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
        let python = self
            .source
            .as_ref()
            .filter(|it| it.recipe.language == Language::Python && verdict != JudgeVerdict::Ac);
        self.missing_package(message)
            .filter(|_| has_stopped)
            .or_else(|| python?.lack_of_python_2(message))
    }

    /// A puzzle is solved on the author's own machine, which may have any package.
    fn missing_package(&self, message: &str) -> Option<String> {
        let is_called = self.source.as_ref().is_some_and(|it| it.recipe.function.is_some());
        let may_be_used = |name: &str| {
            let is_in = |package| package == name || name.split('/').next() == Some(package);
            !self.inputs.is_empty() || PACKAGES_OF_JUDGES.split(' ').any(is_in)
        };
        let missing = MISSING.iter().find_map(|&(before, after, remedy)| {
            let (name, _) = message.rsplit_once(before)?.1.lines().next()?.split_once(after)?;
            may_be_used(name).then_some((name, remedy))
        });
        let shows = |it: &&Symptom| it.0.iter().all(|words| message.contains(words));
        let mut symptoms = NAMES_OF_THE_SITE.iter().filter(|_| is_called).chain(&OF_A_LATER_GO);
        let (name, remedy) = missing.or_else(|| symptoms.find(shows).map(|it| (it.1, it.2)))?;
        Some(format!(
            "the program needs `{name}`, which was not found here, so it cannot be judged: {remedy}"
        ))
    }
}
