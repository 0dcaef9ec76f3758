//! What a right program may count on and this machine may lack. It is no fault of the program, which
//! then gets no verdict.

use crate::program::Program;

const FOR_PYTHON: &str = "install that package and import it";
const FOR_NODE: &str =
    "install that package, and set NODE_PATH to the full path of its node_modules";
const FOR_RUST: &str = "add that crate to a Cargo project, run `cargo build --release`, and give the \
     executable under target/release in place of the source";
const FOR_C: &str = "name the folder that has it with --flags -IDIR";
const FOR_JAVA: &str = "name the jar or the folder that has it with --flags '-cp PATH'";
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
    boost Eigen gmp.h gmpxx.h ext bits/extc++.h \
    javafx.util \
    github.com golang.org gonum.org slices maps cmp iter";

/// What a runtime says of a name that LeetCode defines, the package that has it, and the remedy.
const NAMES_OF_THE_SITE: [(&str, &str, &str); 2] = [
    ("NameError: name 'Sorted", "sortedcontainers", FOR_PYTHON),
    ("Error: _ is not defined", "lodash", FOR_NODE),
];

/// Go has had these built in since version 1.21.
const NAMES_OF_A_LATER_GO: [(&str, &str, &str); 3] = [
    ("undefined: min\n", "min", FOR_GO),
    ("undefined: max\n", "max", FOR_GO),
    ("undefined: clear\n", "clear", FOR_GO),
];

impl Program {
    /// Why the program cannot be judged, if `message` shows that. It is what a failed build or a crash
    /// has printed. A puzzle is solved on the author's own machine, which may have any package.
    pub fn lack_behind(&self, message: &str) -> Option<String> {
        let is_called = self.source.as_ref().is_some_and(|it| it.recipe.function.is_some());
        let may_be_used = |name: &str| {
            let is_in = |package| package == name || name.split('/').next() == Some(package);
            !self.inputs.is_empty() || PACKAGES_OF_JUDGES.split(' ').any(is_in)
        };
        let missing = MISSING.iter().find_map(|&(before, after, remedy)| {
            let (name, _) = message.rsplit_once(before)?.1.lines().next()?.split_once(after)?;
            may_be_used(name).then_some((name, remedy))
        });
        let mut names = NAMES_OF_THE_SITE.iter().filter(|_| is_called).chain(&NAMES_OF_A_LATER_GO);
        let (name, remedy) =
            missing.or_else(|| names.find(|it| message.contains(it.0)).map(|it| (it.1, it.2)))?;
        Some(format!(
            "the program needs `{name}`, which was not found here, so it cannot be judged: {remedy}"
        ))
    }
}
