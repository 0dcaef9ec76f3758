//! Hydro's test data: `NN.in`, `NN.out` and the limits in `config.yaml`.

use super::Layout;

pub(super) const LAYOUT: Layout = Layout {
    name: "hydro",
    folders: ["", ""],
    answer_extension: "out",
    extras: |_, folder| folder.add("config.yaml", "time: 1s\nmemory: 256m\n"),
};
