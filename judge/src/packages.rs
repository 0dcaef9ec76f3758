//! The package that a compiler or an interpreter says it does not have, and how to supply it.

/// How the packages of one language are missed and supplied.
pub(crate) struct Packages {
    /// What its tools say before and after the name of one that they do not have.
    messages: &'static [(&'static str, &'static str)],
    /// Those that judges are known for. Any other missing name is more likely a slip.
    of_judges: &'static str,
    pub(crate) remedy: &'static str,
}

pub(crate) const PYTHON: Packages = Packages {
    messages: &[("ModuleNotFoundError: No module named '", "'")],
    of_judges: "numpy scipy networkx numba sortedcontainers atcoder acl_cpp more_itertools sympy \
        mpmath gmpy2 bitarray pandas polars sklearn shapely ortools pulp z3 Cython cython cffi regex",
    remedy: "install that package and import it, or name a Python that has it with --compiler",
};

pub(crate) const NODE: Packages = Packages {
    messages: &[("Cannot find module '", "'"), ("Cannot find package '", "'")],
    of_judges: "lodash @datastructures-js ac-library-js data-structure-typed immutable mathjs tstl",
    remedy: "install that package, and set NODE_PATH to the full path of its node_modules",
};

const RUST: Packages = Packages {
    messages: &[
        ("unlinked crate `", "`"),
        ("undeclared crate or module `", "`"),
        ("find crate for `", "`"),
        ("missing crate `", "`"),
    ],
    of_judges: "proconio itertools ac_library petgraph superslice num num_integer num_traits rand \
        pathfinding nalgebra ndarray maplit lazy_static once_cell rustc_hash fixedbitset indexmap \
        ordered_float regex smallvec text_io whiteread",
    remedy: "add that crate to a Cargo project, run `cargo build --release`, and give the \
        executable under target/release in place of the source",
};

const C: Packages = Packages {
    messages: &[("fatal error: ", ": No such file"), ("fatal error: '", "' file not found")],
    of_judges: "atcoder boost Eigen gmp.h gmpxx.h ext bits/extc++.h print format expected mdspan \
        flat_map flat_set generator",
    remedy: "name the folder that has it with --flags -IDIR",
};

const JAVA: Packages = Packages {
    messages: &[("error: package ", " does not exist")],
    of_judges: "javafx.util ac_library",
    remedy: "build it yourself, and start it with --cmd",
};

pub(crate) const GO: Packages = Packages {
    messages: &[("cannot find package \"", "\"")],
    of_judges: "github.com golang.org gonum.org slices maps cmp iter",
    remedy: "build it with a Go that has it, and give the executable in place of the source",
};

impl Packages {
    pub(crate) fn judges_have(&self, name: &str) -> bool {
        self.of_judges.split(' ').any(|it| it == name || name.split('/').next() == Some(it))
    }
}

/// The names that `message` misses. A command has no known language, so all are tried.
pub(crate) fn missing(message: &str) -> impl Iterator<Item = (&str, &'static Packages)> {
    [&PYTHON, &NODE, &RUST, &C, &JAVA, &GO].into_iter().flat_map(move |packages| {
        packages.messages.iter().filter_map(move |&(before, after)| {
            Some((message.rsplit_once(before)?.1.lines().next()?.split_once(after)?.0, packages))
        })
    })
}
