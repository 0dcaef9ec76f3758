//! A suite in the layouts that judges and test tools expect.

mod checker;
mod cpp;
mod filing;
mod hydro;
mod icpc;
mod icpc_legacy;
mod layout;
mod luogu;
mod oj;
mod package;
mod plain;
mod problem_package;
mod promise;
mod statement;
mod unsupported;
mod yaml;

pub(crate) use filing::{Form, Outcome};
pub(crate) use layout::Layout;
pub(crate) use package::{Package, Submission, Subtask, Test};

impl Layout {
    pub(crate) const ALL: &[Self] = &[
        plain::LAYOUT,
        oj::LAYOUT,
        luogu::LAYOUT,
        hydro::LAYOUT,
        icpc_legacy::LAYOUT,
        icpc::LAYOUT,
    ];
}
