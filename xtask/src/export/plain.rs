//! `NN.in` and `NN.ans`, side by side.

use super::Layout;

pub(super) const LAYOUT: Layout =
    Layout { name: "plain", folders: ["", ""], answer_extension: "ans", extras: |_, _| Ok(()) };
