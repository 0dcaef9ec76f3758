//! One judge's problem, as its description gives it.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use mazeproof_schema::Allowances;

use crate::{
    Allowance, Amount, Ask, Axis, Bounds, Formula, Framing, Item, Judge, Layout, MAX_CELLS,
    Promise, QuestionKind, Rules, Runtime, Span, Wording,
};

/// An input layout, rules of movement, a question, output wording, limits and promises. Clones
/// share their data.
#[derive(Clone, PartialEq, Eq)]
pub struct Format(Arc<(Parts, Option<PlainQuestion>)>);

pub(super) type PlainQuestion = (QuestionKind, Option<Amount>);

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Parts {
    pub(super) name: String,
    pub(super) title: Option<String>,
    pub(super) aliases: Vec<String>,
    pub(super) layout: Layout,
    pub(super) rules: Rules,
    pub(super) wording: Wording,
    pub(super) bounds: Bounds,
    pub(super) promises: Vec<Promise>,
    pub(super) time_limit: Duration,
    pub(super) megabytes: u32,
    pub(super) judge: Option<String>,
    pub(super) allowances: Allowances,
    pub(super) source: Option<String>,
    pub(super) description: String,
    pub(super) dictionary: Vec<String>,
}

impl Format {
    pub(super) fn new(parts: Parts) -> Self {
        let plain = parts.rules.plain_question();
        Self(Arc::new((parts, plain)))
    }

    fn parts(&self) -> &Parts {
        &self.0.0
    }

    /// [`Rules::plain_question`], worked out once.
    pub fn plain_question(&self) -> Option<PlainQuestion> {
        self.0.1
    }

    /// Letters, digits, `-` and `_` only, so it is safe in a file name.
    pub fn name(&self) -> &str {
        &self.parts().name
    }

    /// One line for people; the name if the description has no title.
    pub fn title(&self) -> &str {
        self.parts().title.as_deref().unwrap_or(self.name())
    }

    /// Other names of the same problem.
    pub fn aliases(&self) -> &[String] {
        &self.parts().aliases
    }

    /// The TOML text that this format was made from.
    pub fn description(&self) -> &str {
        &self.parts().description
    }

    /// What the input looks like.
    pub fn layout(&self) -> &Layout {
        &self.parts().layout
    }

    /// How a file says where its cases end.
    pub fn framing(&self) -> &Framing {
        &self.parts().layout.framing
    }

    /// How to move, and what is asked.
    pub fn rules(&self) -> &Rules {
        &self.parts().rules
    }

    /// What the output looks like.
    pub fn wording(&self) -> &Wording {
        &self.parts().wording
    }

    /// The limits on the input.
    pub fn bounds(&self) -> &Bounds {
        &self.parts().bounds
    }

    /// What holds in every legal case.
    pub fn promises(&self) -> &[Promise] {
        &self.parts().promises
    }

    /// The time that a compiled program has for one file.
    pub fn time_limit(&self) -> Duration {
        self.parts().time_limit
    }

    /// The memory that a compiled program has.
    pub fn megabytes(&self) -> u32 {
        self.parts().megabytes
    }

    /// The name of its judge, one of [`Judge::all`].
    pub fn judge_name(&self) -> Option<&str> {
        self.parts().judge.as_deref()
    }

    /// What a program on `runtime` gets beyond the time and the memory.
    pub fn allowance(&self, runtime: Runtime) -> Allowance {
        self.parts().allowances.resolve(self.site(), runtime)
    }

    /// Whether its judge sets no limits, so that the time and the memory are only ours.
    pub fn is_untimed(&self) -> bool {
        self.site().is_some_and(|judge| judge.is_untimed)
    }

    /// Whether its judge builds C and C++ with sanitizers.
    pub fn has_sanitizers(&self) -> bool {
        self.site().is_some_and(|judge| judge.has_sanitizers)
    }

    fn site(&self) -> Option<&'static Judge> {
        Judge::all().get(self.judge_name()?)
    }

    /// Where its limits come from.
    pub fn source(&self) -> Option<&str> {
        self.parts().source.as_deref()
    }

    /// The same format, description text included, with other limits on the rows and columns.
    /// A size that the input does not give stays fixed, and a square's side gets what both ranges
    /// allow. Nothing if a range is empty, holds 0, or allows more than [`MAX_CELLS`] cells.
    pub fn with_sizes(
        &self,
        mut rows: RangeInclusive<usize>,
        mut cols: RangeInclusive<usize>,
    ) -> Option<Self> {
        let mut parts = self.parts().clone();
        if parts.layout.is_square() {
            rows = *rows.start().max(cols.start())..=*rows.end().min(cols.end());
            cols = rows.clone();
        }
        let bounds = &mut parts.bounds;
        for (axis, limit, range) in
            [(Axis::Row, &mut bounds.rows, rows), (Axis::Col, &mut bounds.cols, cols)]
        {
            if range.is_empty() || range.contains(&0) {
                return None;
            }
            if parts.layout.gives_size(axis) {
                *limit = range;
            }
        }
        let fits = *bounds.cells.end() < MAX_CELLS || bounds.largest().cell_count() <= MAX_CELLS;
        fits.then(|| Self::new(parts))
    }

    /// The same format, description text included, with other limits on named number `index`.
    #[must_use]
    pub fn with_span(&self, index: usize, span: RangeInclusive<u64>) -> Self {
        let mut parts = self.parts().clone();
        let [low, high] = [span.start(), span.end()]
            .map(|&end| Formula { terms: vec![(end.try_into().unwrap_or(i64::MAX), Vec::new())] });
        if let Some(number) = parts.bounds.numbers.get_mut(index) {
            number.span = Span { low, high };
        }
        Self::new(parts)
    }

    /// The same format, for judging a program with these [`Self::answer_labels`].
    #[must_use]
    pub fn with_answer_labels(&self, answer_labels: &[String]) -> Self {
        if answer_labels.is_empty() {
            return self.clone();
        }
        let mut parts = self.parts().clone();
        parts.wording.answer_labels.extend_from_slice(answer_labels);
        Self::new(parts)
    }

    /// Words that a rule of its own may look for in the grid.
    pub fn dictionary(&self) -> &[String] {
        &self.parts().dictionary
    }

    /// The same format, with that [`Self::dictionary`].
    #[must_use]
    pub fn with_dictionary(&self, dictionary: Vec<String>) -> Self {
        Self::new(Parts { dictionary, ..self.parts().clone() })
    }

    /// What messages call `item`.
    pub(super) fn noun(&self, item: Item) -> String {
        match item {
            Item::Size(axis) => format!("the number of {}s", axis.noun()),
            Item::Side => "the side".to_owned(),
            Item::Start(axis) => format!("the start's {}", axis.noun()),
            Item::Door(axis) => format!("the door's {}", axis.noun()),
            Item::Number(index) => {
                let time = match self.rules().ask {
                    Ask::Exactly(length) => Some(length),
                    _ => self.rules().deadline,
                };
                if time.is_some_and(|time| time.number == Some(index)) {
                    "the time".to_owned()
                } else if self.layout().listed_count() == Some(index) {
                    format!("the number of {}s", self.layout().listed_noun())
                } else {
                    format!("`{}`", self.bounds().numbers[index].name)
                }
            }
        }
    }

    /// Where the input has no grid: the symbol of the cells that it lists, and that of the others.
    pub fn listed_and_unlisted(&self) -> [u8; 2] {
        let floor = self.rules().floor();
        let wall = self.rules().wall().unwrap_or(floor);
        if self.layout().lists_floor() { [floor, wall] } else { [wall, floor] }
    }

    /// How the input shows these symbols, for a message.
    pub fn spelled(&self, symbols: impl IntoIterator<Item = u8>) -> String {
        symbols.into_iter().map(|symbol| self.layout().spelling(symbol)).collect()
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Format").field(&self.name()).finish()
    }
}
