//! The rules and the question, as C++ constants.

use mazeproof_problem::{
    Amount, Ask, Bounds, Expression, Kind, Move, Offset, Operand, Rules, Tile, Total, Visit,
};

use super::literal::{character, index, integer, list, offset};

pub(super) fn rule_constants(rules: &Rules, bounds: &Bounds) -> String {
    let spread = if rules.has(Kind::Fire) { &rules.fire.spread[..] } else { &[] };
    let step = |step: &Move| list([offset(step.offset), step.cost.to_string(), index(step.spends)]);
    format!(
        "// The rules.
constexpr Tile TILES[] = {};
constexpr Move MOVES[] = {};
const std::vector<Amount> BUDGETS = {};
constexpr int BREAK_BUDGET = {}, TURN_BUDGET = {};
constexpr unsigned TURN_COST = {}, JUMP_COST = {};
constexpr bool COUNT_START = {}, WALLED_START_FAILS = {};
constexpr Amount FUSE = {}, DEADLINE = {};
const std::vector<Place> FIRE_SPREAD = {};
constexpr unsigned FIRE_DELAY = {};
constexpr bool FIRE_SPARES_DOORS = {};
constexpr bool COUNTS_TURNS = {}, MAY_TURN_BACK = {};
constexpr unsigned TURN_BACK_COST = {};
constexpr Place HEADING = {};
constexpr int SHORTEST_RUN = {}, LONGEST_RUN = {};
constexpr bool KEEPS_GREATEST = {}, VISITS_KEYS = {}, VISITS_CELLS = {};
constexpr bool HAS_MOVE_IF = {}, HAS_MOVE_COST = {};
namespace arithmetic {{
{}{}}}

// The question.
{}",
        list(rules.tiles.iter().map(tile)),
        list(rules.moves.iter().map(step)),
        list(rules.budgets.iter().map(|&budget| amount(Some(budget)))),
        index(rules.breaks),
        index(rules.turns),
        rules.turn_cost,
        rules.jump_cost,
        rules.count_start,
        rules.walled_start_fails,
        amount(rules.fuse),
        amount(rules.deadline),
        list(spread.iter().copied().map(offset)),
        rules.fire.delay,
        rules.fire.spares_doors,
        rules.minds_turns(),
        rules.turn_back.is_some(),
        rules.turn_back.unwrap_or(0),
        offset(rules.heading.unwrap_or(Offset::new(0, 0, 0))),
        rules.straight.map_or(1, |[fewest, _]| fewest),
        index(rules.straight.map(|[_, most]| most.into())),
        rules.total == Total::Max,
        rules.visit == Some(Visit::Keys),
        rules.visit == Some(Visit::Cells),
        rules.move_if.is_some(),
        rules.move_cost.is_some(),
        function("move_if", &rules.move_if),
        function("move_cost", &rules.move_cost),
        question(rules, bounds),
    )
}

fn function(name: &str, expression: &Option<Expression>) -> String {
    let Some(expression) = expression else {
        return format!("Wide {name}(Wide, Wide, Wide, Wide, const long long*) {{ return 0; }}\n");
    };
    let body = expression.written(&|operand| match operand {
        Operand::Constant(constant) => format!("Wide({constant})"),
        Operand::From => "from".to_owned(),
        Operand::To => "to".to_owned(),
        Operand::Down => "down".to_owned(),
        Operand::Right => "right".to_owned(),
        Operand::Number(index) => format!("Wide(numbers[{index}])"),
    });
    format!(
        "Wide {name}(Wide from, Wide to, Wide down, Wide right, const long long* numbers) {{\n  (void)from, (void)to, (void)down, (void)right, (void)numbers;\n  return {body};\n}}\n"
    )
}

fn question(rules: &Rules, bounds: &Bounds) -> String {
    let survey = |question: &str, unreachable: i64, wall: i64| {
        format!(
            "constexpr Question QUESTION = {question};
constexpr long long ADD = {}, UNREACHED_ENTRY = {}, WALL_ENTRY = {};\n",
            rules.add,
            integer(unreachable),
            integer(wall)
        )
    };
    let paths = |length| {
        format!(
            "constexpr Amount LENGTH = {};\nconstexpr bool WANTS_LONGEST = {};\nconstexpr long long ADD = {};\n",
            amount(length),
            rules.ask == Ask::Longest,
            rules.add
        )
    };
    match rules.ask {
        Ask::Least | Ask::Reachable => format!("constexpr long long ADD = {};\n", rules.add),
        Ask::Exactly(length) => {
            let cells = bounds.most_cells();
            let longest = highest(length, bounds).and_then(|most| most.max(0).try_into().ok());
            format!(
                "constexpr Amount LENGTH = {};\nconstexpr int LONGEST_PATH = {};\n",
                amount(Some(length)),
                cells.min(longest.unwrap_or(cells))
            )
        }
        Ask::Paths(length) => paths(length),
        Ask::Longest => paths(None),
        Ask::Regions(census) => {
            let name = ["REGION_COUNT", "LARGEST_REGION", "COUNT_AND_LARGEST", "REGION_SIZES"]
                [census as usize];
            format!("constexpr Census CENSUS = {name};\n")
        }
        Ask::Area => survey("AREA", 0, 0),
        Ask::Distances { unreachable, wall } => survey("DISTANCES", unreachable, wall),
        Ask::Farthest => survey("FARTHEST", 0, 0),
        Ask::Fill => survey("FILL", 0, 0),
        Ask::Reference => unreachable!("it is refused with the statement"),
    }
}

/// The most that `amount` can be, unless that depends on the size.
fn highest(amount: Amount, bounds: &Bounds) -> Option<i64> {
    let high = |index: usize| bounds.numbers.get(index)?.span.high.constant();
    Some(amount.plus.saturating_add(amount.number.map_or(Some(0), high)?))
}

fn amount(amount: Option<Amount>) -> String {
    amount.map_or("UNLIMITED".to_owned(), |it| list([index(it.number), integer(it.plus)]))
}

fn tile(tile: &Tile) -> String {
    let (kind, key) = match tile.kind {
        Kind::Floor | Kind::Other => ("FLOOR", None),
        Kind::Start => ("START", None),
        Kind::Door => ("DOOR", None),
        Kind::Wall => ("WALL", None),
        Kind::Breakable => ("BREAKABLE", None),
        Kind::Key => ("KEY", Some(tile.symbol)),
        Kind::Lock { key } => ("LOCK", Some(key)),
        Kind::Portal => ("PORTAL", None),
        Kind::OptionalPortal => ("OPTIONAL_PORTAL", None),
        Kind::Lift => ("LIFT", None),
        Kind::Refill => ("REFILL", None),
        Kind::Fire => ("FIRE", None),
    };
    let key = key.map_or("0".to_owned(), character);
    list([
        character(tile.symbol),
        kind.to_owned(),
        tile.cost.to_string(),
        key,
        tile.height.to_string(),
    ])
}
