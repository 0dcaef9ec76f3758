//! What `oj test` of online-judge-tools reads: `test/NN.in` and `test/NN.out`.

use super::Layout;

pub(super) const LAYOUT: Layout = Layout {
    name: "oj",
    folders: ["test/", "test/"],
    answer_extension: "out",
    extras: |_, _| Ok(()),
};
